//! Patterns that would give a classic two solutions, and so cannot come about.
//!
//! They are sound only for a puzzle that has one solution and no cages, since a cage's sum can tell
//! the two would-be solutions apart. The rectangle in the examples is r1c1, r1c4, r2c1 and r2c4.

use itertools::Itertools;

use super::findings::{Findings, KEEP_SEARCHING, Search};
use super::rectangles::{self, Rectangle};
use crate::logic::{Pattern, Position, RectangleUse};
use crate::puzzle::{Candidate, CandidateSet, Cell, CellSet, House};

/// The most cells that join the roof in a type 3. A larger subset is too hard for a person to see.
const MOST_PARTNERS: usize = 4;

/// Unique rectangle, type 1: only one corner has extra candidates, so it takes one of them.
///
/// Here r2c4 loses 1 and 2:
///
/// ```text
///     c1     c4
/// r1  {1,2}  {1,2}
/// r2  {1,2}  {1,2,5,6}
/// ```
pub fn one_corner(position: &Position, found: &mut Findings) -> Search {
    for rectangle in rectangles::with_roof_size(1, position) {
        let Rectangle { roof, digits, .. } = rectangle;
        let eliminations = position.candidates().within(roof, digits);

        found.eliminate(eliminations, || rectangle.pattern(RectangleUse::OneCorner))?;
    }

    KEEP_SEARCHING
}

/// Unique rectangle, type 2: two corners have the same one extra candidate, so one of them takes
/// it.
///
/// Here r2c1 or r2c4 is 5, so the rest of row 2 loses 5:
///
/// ```text
///     c1       c4
/// r1  {1,2}    {1,2}
/// r2  {1,2,5}  {1,2,5}
/// ```
pub fn shared_extra(position: &Position, found: &mut Findings) -> Search {
    for rectangle in rectangles::with_roof_size(2, position) {
        let Some(extra) = rectangle.extras(position).single() else {
            continue;
        };

        let eliminations = position.seeing_all(rectangle.roof, extra);
        let used = RectangleUse::SharedExtra(extra);

        found.eliminate(eliminations, || rectangle.pattern(used))?;
    }

    KEEP_SEARCHING
}

/// Unique rectangle, type 3: the extra candidates of two corners act as one cell of a naked subset.
///
/// Here r2c1 or r2c4 is 5 or 6, and r2c8 is the other. So the rest of row 2 loses 5 and 6:
///
/// ```text
///     c1       c4       c8
/// r1  {1,2}    {1,2}
/// r2  {1,2,5}  {1,2,6}  {5,6}
/// ```
pub fn subset(position: &Position, found: &mut Findings) -> Search {
    for rectangle in rectangles::with_roof_size(2, position) {
        for house in position.layout().shared_houses(rectangle.roof) {
            subsets_in(house, rectangle, position, found)?;
        }
    }

    KEEP_SEARCHING
}

/// Tries each group of the house's other blanks as the roof's partners, smallest first.
fn subsets_in(
    house: House,
    rectangle: Rectangle,
    position: &Position,
    found: &mut Findings,
) -> Search {
    let extras = rectangle.extras(position);
    let other_blanks = position.blanks_in(house) - rectangle.roof;
    let groups = (1..=MOST_PARTNERS).flat_map(|size| other_blanks.iter().combinations(size));

    for partners in groups.map(CellSet::from_iter) {
        let digits = extras | position.in_cells(partners);

        // The roof counts as one cell, since only one of its corners is sure to take an extra.
        let is_subset = digits.len() == partners.len() + 1;
        if !is_subset || digits.intersects(rectangle.digits) {
            continue;
        }

        let seeing_subset = position.puzzle().common_peers(partners | rectangle.roof);
        let eliminations = position.candidates().within(seeing_subset, digits);
        let used = RectangleUse::Subset {
            house,
            partners,
            digits,
        };

        found.eliminate(eliminations, || rectangle.pattern(used))?;
    }

    KEEP_SEARCHING
}

/// Unique rectangle, type 4: one of two corners must take one of the rectangle's digits, so neither
/// can take the other.
///
/// Say row 2 has no other place for 1. A 2 in either of its corners would put the 1 in the other
/// and complete the rectangle, so both lose 2:
///
/// ```text
///     c1       c4
/// r1  {1,2}    {1,2}
/// r2  {1,2,5}  {1,2,6}
/// ```
pub fn locked(position: &Position, found: &mut Findings) -> Search {
    for rectangle in rectangles::with_roof_size(2, position) {
        let Rectangle { roof, digits, .. } = rectangle;

        for house in position.layout().shared_houses(roof) {
            for digit in digits.iter() {
                let is_locked_in_roof = position.places_in(house, digit) == roof;
                if !is_locked_in_roof {
                    continue;
                }

                let eliminations = position.candidates().within(roof, digits.without(digit));
                let used = RectangleUse::Locked { house, digit };

                found.eliminate(eliminations, || rectangle.pattern(used))?;
            }
        }
    }

    KEEP_SEARCHING
}

/// Hidden rectangle: the corner opposite a pair cell shares one of the digits only with the
/// rectangle, in both its row and its column. So it cannot take the other.
///
/// Say row 2 and column 4 have no other place for 1. A 2 in r2c4 would put 1 in r2c1 and r1c4, and
/// then 2 in r1c1. So r2c4 loses 2:
///
/// ```text
///     c1       c4
/// r1  {1,2}    {1,2,7}
/// r2  {1,2,5}  {1,2,6}
/// ```
pub fn hidden(position: &Position, found: &mut Findings) -> Search {
    let rectangles = [2, 3].map(|size| rectangles::with_roof_size(size, position));

    for rectangle in rectangles.into_iter().flatten() {
        let Rectangle {
            corners,
            digits,
            roof,
        } = rectangle;
        let faces_pair_cell =
            |corner: Cell| !(corners - position.layout().peers(corner)).is_subset(roof);

        for corner in roof.filter(faces_pair_cell).iter() {
            let [row, column, _] = position.layout().houses_of(corner);
            let rest_of_lines = (row.cells() | column.cells()) - corners;
            let locked = digits.filter(|digit| !position.places(digit).intersects(rest_of_lines));

            for digit in locked.iter() {
                let eliminations = CandidateSet::of(CellSet::only(corner), digits.without(digit));
                let used = RectangleUse::Hidden { corner, digit };

                found.eliminate(eliminations, || rectangle.pattern(used))?;
            }
        }
    }

    KEEP_SEARCHING
}

/// BUG+1: one candidate is all that keeps the grid from being a "bivalue universal grave".
///
/// In a grave, every blank has two candidates, and every missing digit has two places in its house.
/// Such a grid never has exactly one solution, so the candidate that prevents it is true.
///
/// Say every blank is a pair cell but r6c8, which is `{3,5,7}`. The digit 3 has three places in
/// that cell's row, column and box, and every other count is two. Then r6c8 is 3.
pub fn bug_plus_one(position: &Position, found: &mut Findings) -> Search {
    let Some(cell) = (position.blanks() - position.pair_cells()).single() else {
        return KEEP_SEARCHING;
    };
    if position.at(cell).len() != 3 {
        return KEEP_SEARCHING;
    }

    for digit in position.at(cell).iter() {
        if is_grave_without(Candidate { cell, digit }, position) {
            found.place(cell, digit, Pattern::Bug)?;
        }
    }

    KEEP_SEARCHING
}

/// Whether, but for `extra`, every digit has two places or none in every house.
fn is_grave_without(extra: Candidate, position: &Position) -> bool {
    position.layout().digits().iter().all(|digit| {
        let mut places = position.places(digit);
        if digit == extra.digit {
            places = places.without(extra.cell);
        }

        position
            .layout()
            .houses()
            .all(|house| matches!((places & house.cells()).len(), 0 | 2))
    })
}
