use super::{Findings, GO_ON, Search};
use crate::logic::{Pattern, Position};
use crate::puzzle::{Digit, DigitSet, House};

/// A box's places for a digit lie in one line.
pub fn pointing(position: &Position, found: &mut Findings) -> Search {
    locked_in(House::boxes(), position, found)
}

/// A line's places for a digit lie in one box.
pub fn claiming(position: &Position, found: &mut Findings) -> Search {
    locked_in(House::lines(), position, found)
}

fn locked_in(
    sources: impl Iterator<Item = House>,
    position: &Position,
    found: &mut Findings,
) -> Search {
    for source in sources {
        for digit in Digit::all() {
            let places = position.places_in(source, digit);
            if places.single().is_some() {
                continue;
            }
            for target in places.shared_houses().filter(|&target| target != source) {
                let others = position
                    .candidates()
                    .within(target.cells() - places, DigitSet::only(digit));
                found.eliminate(others, || Pattern::Intersection {
                    digit,
                    source,
                    target,
                })?;
            }
        }
    }
    GO_ON
}
