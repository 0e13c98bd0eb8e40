use std::array;

use super::locked_sets::{self, Nine, members, nine_where};
use super::{Findings, GO_ON, Search};
use crate::logic::{Pattern, Position};
use crate::puzzle::{CellSet, Digit, DigitSet, House};

type Line = fn(u8) -> House;

/// `SIZE` parallel lines whose places for a digit lie in `SIZE` crossing lines.
pub fn fish<const SIZE: usize>(position: &Position, found: &mut Findings) -> Search {
    const DIRECTIONS: [(Line, Line); 2] =
        [(House::Row, House::Column), (House::Column, House::Row)];
    for digit in Digit::all() {
        let places = position.places(digit);
        for (base, cover) in DIRECTIONS {
            let crossings = array::from_fn(|line| {
                nine_where(|place| places.contains(base(line as u8).cell(place)))
            });
            locked_sets::for_each(&crossings, SIZE, &mut |bases, covers| {
                let others = cells(cover, covers) - cells(base, bases);
                found.eliminate(
                    position.candidates().within(others, DigitSet::only(digit)),
                    || Pattern::Fish {
                        digit,
                        bases: lines(base, bases).collect(),
                        covers: lines(cover, covers).collect(),
                    },
                )
            })?;
        }
    }
    GO_ON
}

fn lines(line: Line, numbers: Nine) -> impl Iterator<Item = House> {
    members(numbers).map(move |number| line(number as u8))
}

fn cells(line: Line, numbers: Nine) -> CellSet {
    lines(line, numbers).map(House::cells).collect()
}
