//! Fish: the X-Wing, the Swordfish and the Jellyfish, which are one idea at sizes 2, 3 and 4.
//!
//! The parallel lines that hold the pattern are its bases, and the crossing lines are its covers.

use std::array;

use itertools::Itertools;

use super::findings::{Findings, KEEP_SEARCHING, Search};
use super::index_set::IndexSet;
use super::locked_sets;
use crate::logic::{Pattern, Position};
use crate::puzzle::{CellSet, Digit, House};

/// Makes a row, or a column, from its index.
type LineKind = fn(u8) -> House;

/// The kind of the bases and the kind of the covers, both ways round.
const DIRECTIONS: [(LineKind, LineKind); 2] =
    [(House::Row, House::Column), (House::Column, House::Row)];

/// Fish: all of a digit's places in `SIZE` parallel lines lie in `SIZE` crossing lines.
///
/// Each base needs the digit, and each in a different cover. So the covers have the digit in the
/// bases, and nowhere else. These are all the places for 7 in some rows:
///
/// ```text
/// X-Wing                 Swordfish              Jellyfish
/// r2  . 7 . . 7 . . . .  r2  . 7 . . 7 . . . .  r2  . 7 . . 7 . . . .
/// r5  . 7 . . 7 . . . .  r5  . . . . 7 . . 7 .  r5  . . . . 7 . . 7 .
///                        r8  . 7 . . . . . 7 .  r8  . . . . . . . 7 7
///                                               r9  . 7 . . . . . . 7
/// ```
///
/// With the X-Wing, the other rows lose 7 in columns 2 and 5. With the Swordfish, they lose it in
/// columns 2, 5 and 8. With the Jellyfish, they lose it in columns 2, 5, 8 and 9.
pub fn fish<const SIZE: usize>(position: &Position, found: &mut Findings) -> Search {
    for digit in Digit::all() {
        let places = position.places(digit);

        for (base_kind, cover_kind) in DIRECTIONS {
            let covers_by_base = array::from_fn(|index| crossings(base_kind(index as u8), places));

            locked_sets::for_each(&covers_by_base, SIZE, &mut |locked| {
                let bases = locked.keys;
                let covers = locked.options;

                let rest_of_covers = cells(cover_kind, covers) - cells(base_kind, bases);
                let eliminations = position.candidates_for(digit, rest_of_covers);

                found.eliminate(eliminations, || Pattern::Fish {
                    digit,
                    bases: lines(base_kind, bases).collect(),
                    covers: lines(cover_kind, covers).collect(),
                    fins: CellSet::EMPTY,
                })
            })?;
        }
    }

    KEEP_SEARCHING
}

/// Finned fish: a fish, but for some further places in its bases. These fins all lie in one box.
///
/// Either a fin holds the digit, or the fish is real. So the covers lose it in the fins' box,
/// outside the bases. Here `f` is a fin, and `x` loses 7:
///
/// ```text
/// r1    x
/// r2  . 7 f | . 7 . | . . .
/// r3    x
/// r5  . 7 . | . 7 . | . . .
/// ```
///
/// The same holds with no 7 in r2c2, which is called sashimi.
pub fn finned<const SIZE: usize>(position: &Position, found: &mut Findings) -> Search {
    for digit in Digit::all() {
        let places = position.places(digit);

        for (base_kind, cover_kind) in DIRECTIONS {
            let has_choice = |line: &House| position.places_in(*line, digit).len() > 1;
            let usable = (0..9).map(base_kind).filter(has_choice);

            for bases in usable.array_combinations::<SIZE>() {
                let in_bases = places & House::cells_of(&bases);
                let is_crossed = |line: &House| line.cells().intersects(in_bases);
                let crossed = (0..9).map(cover_kind).filter(is_crossed);

                // One of a box's three lines must be a cover, so fins lie in at most two others.
                if crossed.clone().count() > SIZE + 2 {
                    continue;
                }

                for covers in crossed.array_combinations::<SIZE>() {
                    offer_if_finned(digit, &bases, &covers, position, found)?;
                }
            }
        }
    }

    KEEP_SEARCHING
}

fn offer_if_finned(
    digit: Digit,
    bases: &[House],
    covers: &[House],
    position: &Position,
    found: &mut Findings,
) -> Search {
    let base_cells = House::cells_of(bases);
    let cover_cells = House::cells_of(covers);

    let fins = (position.places(digit) & base_cells) - cover_cells;
    let Some(block) = fins.shared_houses().find(|house| !house.is_line()) else {
        return KEEP_SEARCHING;
    };

    let losing = (cover_cells - base_cells) & block.cells();

    found.eliminate(position.candidates_for(digit, losing), || Pattern::Fish {
        digit,
        bases: bases.to_vec(),
        covers: covers.to_vec(),
        fins,
    })
}

/// The indices of the lines that cross `line` at one of `places`.
fn crossings(line: House, places: CellSet) -> IndexSet {
    IndexSet::from_fn(|index| places.contains(line.cell(index)))
}

fn lines(kind: LineKind, indices: IndexSet) -> impl Iterator<Item = House> {
    indices.iter().map(move |index| kind(index as u8))
}

fn cells(kind: LineKind, indices: IndexSet) -> CellSet {
    lines(kind, indices).map(House::cells).collect()
}
