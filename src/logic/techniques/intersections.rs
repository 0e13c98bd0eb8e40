//! Intersections: all of one house's places for a digit lie where it crosses another house.
//!
//! The digit then goes in that crossing, so the rest of the other house cannot have it. In the
//! examples, `7` is a place for 7, `.` is a cell that cannot be 7, and `x` is a cell that loses it.

use super::findings::{Findings, KEEP_SEARCHING, Search};
use crate::logic::{Pattern, Position};
use crate::puzzle::House;

/// Pointing: a box's places for a digit all lie in one line.
///
/// The first box has its 7 in row 1, so the rest of row 1 does not:
///
/// ```text
/// 7 . 7 | x x x | x x x
/// . . . |       |
/// . . . |       |
/// ```
pub fn pointing(position: &Position, found: &mut Findings) -> Search {
    intersections_of(position.layout().boxes(), position, found)
}

/// Claiming: a line's places for a digit all lie in one box.
///
/// Row 1 has its 7 in the first box, so the rest of that box does not:
///
/// ```text
/// 7 . 7 | . . . | . . .
/// x x x |       |
/// x x x |       |
/// ```
pub fn claiming(position: &Position, found: &mut Findings) -> Search {
    intersections_of(position.layout().lines(), position, found)
}

fn intersections_of(
    sources: impl Iterator<Item = House>,
    position: &Position,
    found: &mut Findings,
) -> Search {
    for source in sources {
        for digit in position.layout().digits().iter() {
            let places = position.places_in(source, digit);

            // A digit with one place is a single, which an easier technique deals with.
            if places.single().is_some() {
                continue;
            }

            let targets = position
                .layout()
                .shared_houses(places)
                .filter(|&house| house != source);
            for target in targets {
                let eliminations = position.candidates_for(digit, target.cells() - places);

                found.eliminate(eliminations, || Pattern::Intersection {
                    digit,
                    source,
                    target,
                })?;
            }
        }
    }

    KEEP_SEARCHING
}
