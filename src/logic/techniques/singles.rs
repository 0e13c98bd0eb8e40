//! Singles: a cell that has one digit left, or a digit that has one cell left in a house.
//!
//! Every step here places a digit.

use super::findings::{Findings, KEEP_SEARCHING, Search};
use crate::logic::{Pattern, Position};
use crate::puzzle::House;

/// Full house: a house has one blank, which takes the digit that is missing.
///
/// This row lacks only a 7, so that goes in its blank:
///
/// ```text
/// 5 3 4 | 6 . 8 | 9 1 2
/// ```
pub fn full_house(position: &Position, found: &mut Findings) -> Search {
    for house in position.layout().houses() {
        if let Some(cell) = position.blanks_in(house).single()
            && let Some(digit) = position.at(cell).single()
        {
            found.place(cell, digit, Pattern::LastInHouse(house))?;
        }
    }

    KEEP_SEARCHING
}

/// Naked single: a blank has one candidate.
///
/// Say r5c5 has 1, 2 and 3 in its row, 4, 5 and 6 in its column, and 7 and 8 in its box. Then it is
/// 9.
pub fn naked(position: &Position, found: &mut Findings) -> Search {
    for cell in position.blanks().iter() {
        if let Some(digit) = position.at(cell).single() {
            found.place(cell, digit, Pattern::LastCandidate)?;
        }
    }

    KEEP_SEARCHING
}

/// Cross-hatching: a digit has one place in a box.
///
/// These 5s keep the first box's 5 out of rows 1 and 2, so it goes at the `*`:
///
/// ```text
/// . . . | 5 . . | . . .
/// . . . | . . . | . 5 .
/// * 2 8 | . . . | . . .
/// ```
pub fn cross_hatching(position: &Position, found: &mut Findings) -> Search {
    only_place_in(position.layout().boxes(), position, found)
}

/// Hidden single: a digit has one place in a line. People find this harder to see than in a box.
///
/// Say row 1 lacks a 4, and its blanks are r1c1, r1c5 and r1c9. If there are 4s at r5c1 and r8c5,
/// then r1c9 is 4.
pub fn hidden(position: &Position, found: &mut Findings) -> Search {
    only_place_in(position.layout().lines(), position, found)
}

fn only_place_in(
    houses: impl Iterator<Item = House>,
    position: &Position,
    found: &mut Findings,
) -> Search {
    for house in houses {
        for digit in position.layout().digits().iter() {
            if let Some(cell) = position.places_in(house, digit).single() {
                found.place(cell, digit, Pattern::OnlyPlace(house))?;
            }
        }
    }

    KEEP_SEARCHING
}
