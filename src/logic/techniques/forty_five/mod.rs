//! The rule of 45: every house adds up to 45, so a region of whole houses has a known sum. In a
//! Mini it is the rule of 21.
//!
//! Comparing that with the cages that nearly cover the region says something about the blanks that
//! are left over. *Innies* are in the region but in none of those cages. *Outies* are in those
//! cages but outside the region.
//!
//! `MOST_CELLS` limits the leftover cells, and `MOST_HOUSES` the size of the region. Both rise with
//! the level.

mod border;
mod fillings;
mod regions;
mod split;

use itertools::Itertools;

use super::findings::{Findings, KEEP_SEARCHING, Search};
use super::open_sets;
use crate::logic::{Leftovers, Position, SumUse};
use crate::puzzle::{Cage, Digit};
use border::borders;
pub(super) use fillings::Equation;
use split::Split;

/// The most open sets that a person is asked to weigh for a hidden cage, at any level.
const MOST_SETS: usize = 6;

/// Innies: the cages inside a region cover all of it but one blank.
///
/// If cages of 12, 15 and 11 cover exactly r1c1 to r1c8, then r1c9 is 45 − 38 = 7. With several
/// houses, if cages that make 84 cover exactly rows 1 and 2 but for r2c9, then r2c9 is 90 − 84 = 6.
pub fn lone_innie<const MOST_HOUSES: usize>(position: &Position, found: &mut Findings) -> Search {
    for border in borders(position, 1, MOST_HOUSES) {
        place_lone_cell(border.all_innies(), position, found)?;
    }

    KEEP_SEARCHING
}

/// Outies: the cages that cover a region stick out of it by one blank.
///
/// If cages of 12, 15 and 22 cover exactly row 1 and r2c9, then r2c9 is 49 − 45 = 4. With several
/// houses, if cages that make 93 cover exactly rows 1 and 2 and r3c9, then r3c9 is 93 − 90 = 3.
pub fn lone_outie<const MOST_HOUSES: usize>(position: &Position, found: &mut Findings) -> Search {
    for border in borders(position, 1, MOST_HOUSES) {
        if let Some(split) = border.all_outies() {
            place_lone_cell(split, position, found)?;
        }
    }

    KEEP_SEARCHING
}

/// Hidden cage: the innies, or the outies, all see each other, and so behave as a cage.
///
/// If cages that make 41 cover exactly r1c1 to r1c7, then r1c8 and r1c9 add up to 4. They share a
/// row, so they are 1+3, and lose every other digit.
pub fn hidden_cage<const MOST_CELLS: usize, const MOST_HOUSES: usize>(
    position: &Position,
    found: &mut Findings,
) -> Search {
    for border in borders(position, MOST_CELLS, MOST_HOUSES) {
        for split in border.one_sided_splits() {
            let cells = split.cells();

            if (2..=MOST_CELLS).contains(&cells.len())
                && position.puzzle().all_see_each_other(cells)
                && let Ok(sum) = u8::try_from(split.one_sided_sum())
            {
                let cage = Cage { cells, sum };
                let pattern = |used| split.pattern(used, position);

                open_sets::eliminate_misfits(cage, MOST_SETS, position, found, pattern)?;
                open_sets::use_needed_digits(cage, MOST_SETS, position, found, pattern)?;
            }
        }
    }

    KEEP_SEARCHING
}

/// Leftover sum: the innies, or the outies, have a known sum, though they may repeat a digit.
///
/// Say r1c6 and r4c9 stick out of box 3, and add up to 16. If they do not see each other, they are
/// 7+9, 8+8 or 9+7. So both lose the digits from 1 to 6.
pub fn leftover_sum<const MOST_CELLS: usize, const MOST_HOUSES: usize>(
    position: &Position,
    found: &mut Findings,
) -> Search {
    for border in borders(position, MOST_CELLS, MOST_HOUSES) {
        for split in border.one_sided_splits() {
            if split.cells().len() <= MOST_CELLS {
                try_every_filling(split, position, found)?;
            }
        }
    }

    KEEP_SEARCHING
}

/// Innie-outie difference: there are both innies and outies, and the gap between their sums is
/// known.
///
/// Say cages that make 52 cover box 1 but for r3c3, and stick out at r1c4. Then r1c4 − r3c3 is
/// 52 − 45 = 7. So r3c3 keeps only 1 and 2, and r1c4 keeps only 8 and 9.
pub fn difference<const MOST_CELLS: usize, const MOST_HOUSES: usize>(
    position: &Position,
    found: &mut Findings,
) -> Search {
    for border in borders(position, MOST_CELLS, MOST_HOUSES) {
        for split in border.mixed_splits() {
            if split.cells().len() <= MOST_CELLS {
                try_every_filling(split, position, found)?;
            }
        }
    }

    KEEP_SEARCHING
}

/// Every sum of up to four cells that the rule gives, with the smallest first.
pub(super) fn small_sums(position: &Position) -> Vec<Leftovers> {
    const MOST_CELLS: usize = 4;
    const MOST_HOUSES: usize = 5;

    let mut splits = Vec::new();
    for border in borders(position, MOST_CELLS, MOST_HOUSES) {
        splits.extend(border.one_sided_splits().chain(border.mixed_splits()));
    }

    splits
        .into_iter()
        .filter(|split| split.cells().len() <= MOST_CELLS)
        .sorted_by_key(|split| split.cells().len())
        .unique_by(Split::cells)
        .map(|split| split.leftovers(position))
        .collect()
}

/// If just one cell is left over, its digit is the sum.
fn place_lone_cell(split: Split, position: &Position, found: &mut Findings) -> Search {
    if let Some(cell) = split.cells().single()
        && let Some(digit) = Digit::new(split.one_sided_sum())
    {
        found.place(cell, digit, split.pattern(SumUse::LastCell, position))?;
    }

    KEEP_SEARCHING
}

/// Eliminates the candidates that no way of filling the leftover cells uses.
fn try_every_filling(split: Split, position: &Position, found: &mut Findings) -> Search {
    if found.passes_over(split.cells()) {
        return KEEP_SEARCHING;
    }
    if split.cells().len() == 1 {
        return place_lone_cell(split, position, found);
    }

    let unused = Equation::of(split, position).unused_candidates();

    found.eliminate(unused, || split.pattern(SumUse::Fillings, position))
}
