use super::{Findings, GO_ON, Search};
use crate::logic::{Pattern, Position};
use crate::puzzle::{Digit, House};

pub fn full_house(position: &Position, found: &mut Findings) -> Search {
    for house in House::all() {
        if let Some(cell) = (position.blanks() & house.cells()).single()
            && let Some(digit) = position.at(cell).single()
        {
            found.place(cell, digit, Pattern::LastInHouse(house))?;
        }
    }
    GO_ON
}

pub fn naked(position: &Position, found: &mut Findings) -> Search {
    for cell in position.blanks().iter() {
        if let Some(digit) = position.at(cell).single() {
            found.place(cell, digit, Pattern::LastCandidate)?;
        }
    }
    GO_ON
}

pub fn cross_hatching(position: &Position, found: &mut Findings) -> Search {
    only_place(House::boxes(), position, found)
}

pub fn hidden(position: &Position, found: &mut Findings) -> Search {
    only_place(House::lines(), position, found)
}

fn only_place(
    houses: impl Iterator<Item = House>,
    position: &Position,
    found: &mut Findings,
) -> Search {
    for house in houses {
        for digit in Digit::all() {
            if let Some(cell) = position.places_in(house, digit).single() {
                found.place(cell, digit, Pattern::OnlyPlace(house))?;
            }
        }
    }
    GO_ON
}
