//! Patterns that would give a classic two solutions, and so cannot come about. Cages make them unsound.

use itertools::Itertools;

use super::{Findings, GO_ON, Search};
use crate::logic::{Pattern, Position, RectangleUse};
use crate::puzzle::{CandidateSet, Cell, CellSet, Digit, DigitSet, House};

/// Four blanks in two rows, two columns and two boxes, which all have `digits` as candidates.
#[derive(Clone, Copy)]
struct Rectangle {
    corners: CellSet,
    digits: DigitSet,
    /// The corners that have other candidates too.
    roof: CellSet,
}

impl Rectangle {
    fn conclude(
        self,
        eliminations: CandidateSet,
        used: RectangleUse,
        found: &mut Findings,
    ) -> Search {
        let Self {
            corners,
            digits,
            roof,
        } = self;
        found.eliminate(eliminations, || Pattern::Rectangle {
            corners,
            digits,
            roof,
            used,
        })
    }
}

/// Type 1: the only corner with other candidates must hold one of them.
pub fn one_corner(position: &Position, found: &mut Findings) -> Search {
    rectangles(position, 1).try_for_each(|rectangle| {
        let eliminations = position
            .candidates()
            .within(rectangle.roof, rectangle.digits);
        rectangle.conclude(eliminations, RectangleUse::OneCorner, found)
    })
}

/// Type 2: two corners have the same one extra digit, so one of them holds it.
pub fn shared_extra(position: &Position, found: &mut Findings) -> Search {
    for rectangle in rectangles(position, 2) {
        if let Some(extra) = (position.in_cells(rectangle.roof) - rectangle.digits).single() {
            rectangle.conclude(
                position.seeing_all(rectangle.roof, extra),
                RectangleUse::SharedExtra(extra),
                found,
            )?;
        }
    }
    GO_ON
}

/// Type 3: the extras of two corners act as one cell of a naked subset.
pub fn subset(position: &Position, found: &mut Findings) -> Search {
    const MOST_PARTNERS: usize = 4;
    for rectangle in rectangles(position, 2) {
        let extras = position.in_cells(rectangle.roof) - rectangle.digits;
        for house in rectangle.roof.shared_houses() {
            let others = (position.blanks() & house.cells()) - rectangle.roof;
            for partners in (1..=MOST_PARTNERS).flat_map(|size| others.iter().combinations(size)) {
                let partners = CellSet::from_iter(partners);
                let digits = extras | position.in_cells(partners);
                if digits.len() == partners.len() + 1 && !digits.intersects(rectangle.digits) {
                    let seeing = position.puzzle().common_peers(partners | rectangle.roof);
                    let used = RectangleUse::Subset {
                        house,
                        partners,
                        digits,
                    };
                    rectangle.conclude(
                        position.candidates().within(seeing, digits),
                        used,
                        found,
                    )?;
                }
            }
        }
    }
    GO_ON
}

/// Type 4: one of two corners must hold one of the digits, so neither can hold the other.
pub fn locked(position: &Position, found: &mut Findings) -> Search {
    for rectangle in rectangles(position, 2) {
        for house in rectangle.roof.shared_houses() {
            for digit in rectangle
                .digits
                .iter()
                .filter(|&digit| position.places_in(house, digit) == rectangle.roof)
            {
                let eliminations = position
                    .candidates()
                    .within(rectangle.roof, rectangle.digits.without(digit));
                rectangle.conclude(eliminations, RectangleUse::Locked { house, digit }, found)?;
            }
        }
    }
    GO_ON
}

/// But for one candidate, every blank has two digits and every digit two places in each house.
pub fn bug_plus_one(position: &Position, found: &mut Findings) -> Search {
    let odd_one = (position.blanks() - position.pair_cells()).single();
    let Some(cell) = odd_one.filter(|&cell| position.at(cell).len() == 3) else {
        return GO_ON;
    };
    for extra in position.at(cell).iter() {
        let places = |digit| {
            if digit == extra {
                position.places(digit).without(cell)
            } else {
                position.places(digit)
            }
        };
        let is_paired = |digit| {
            House::all().all(|house| matches!((places(digit) & house.cells()).len(), 0 | 2))
        };
        if Digit::all().all(is_paired) {
            found.place(cell, extra, Pattern::Bug)?;
        }
    }
    GO_ON
}

fn rectangles(position: &Position, roof_size: usize) -> impl Iterator<Item = Rectangle> {
    let pair_cells = position.pair_cells();
    let from_corner = move |corner: Cell| {
        let digits = position.at(corner);
        let holders = digits.iter().fold(CellSet::ALL, |holders, digit| {
            holders & position.places(digit)
        });
        (holders - corner.peers())
            .iter()
            .filter_map(move |opposite| {
                let across = Cell::at(corner.row(), opposite.column())?;
                let down = Cell::at(opposite.row(), corner.column())?;
                let corners = CellSet::from_iter([corner, across, down, opposite]);
                let in_two_boxes =
                    (across.block() == corner.block()) != (down.block() == corner.block());
                let is_first_bare_corner = (corners & pair_cells).first() == Some(corner);
                let rectangle = Rectangle {
                    corners,
                    digits,
                    roof: corners - pair_cells,
                };
                (in_two_boxes && is_first_bare_corner && corners.is_subset(holders))
                    .then_some(rectangle)
            })
    };
    pair_cells
        .iter()
        .flat_map(from_corner)
        .filter(move |rectangle| rectangle.roof.len() == roof_size)
}
