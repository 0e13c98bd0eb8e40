//! The game's rules, on small puzzles that are made for each case.

mod annotations;
mod hints;
mod keypad;
mod minis;
mod moves;
mod notes;
mod practice;
mod seats;
mod sums;
mod teamwork;
mod timer;
mod typing;

use super::*;
use crate::puzzle::{Cage, Candidate, Cell, CellSet, Digit, DigitSet, Grid, Layout, Puzzle};
use crate::testing::{banked, cell, digit, digits, game, second, solution};

/// A solved grid whose rows are 123456789, turned by 0, 3, 6, 1, 4, 7, 2, 5 and 8 places.
fn pattern() -> Grid {
    let answer = |cell: Cell| {
        let turn = cell.row() * 3 + cell.row() / 3;
        let digit = Digit::new((turn + cell.column()) % 9 + 1).unwrap();
        Candidate::new(cell, digit)
    };

    Grid::with_entries(Layout::Full, Layout::Full.cells().iter().map(answer))
}

/// A Killer of [`pattern`] with the given cages, such as `r1c1 r1c2`, and one for each other cell.
fn killer(cages: &[&str]) -> Game {
    let mut areas: Vec<CellSet> = cages
        .iter()
        .map(|names| names.split(' ').map(cell).collect())
        .collect();
    let uncaged = Layout::Full.cells() - areas.iter().copied().collect();
    areas.extend(uncaged.iter().map(CellSet::only));

    let cage = |cells| Cage {
        cells,
        sum: pattern().sum_in(cells) as u8,
    };
    let puzzle = Puzzle::killer(
        areas.into_iter().map(cage).collect(),
        Grid::empty(Layout::Full),
    )
    .unwrap();

    Game::new(Board::new(puzzle, pattern()))
}

fn entering(moves: &str) -> Action {
    Action::Enter(typed::parse(Layout::Full, moves).unwrap())
}

/// Shorthand for what must succeed, when the time does not matter.
impl Game {
    fn does(&mut self, action: Action) -> Event {
        self.apply(&action, second(0)).unwrap()
    }

    fn taps(&mut self, key: Key) {
        self.press(key, second(0)).unwrap();
    }

    fn types(&mut self, moves: &str) {
        self.does(entering(moves));
    }

    fn entries(&self) -> &Entries {
        &self.board().state().entries
    }

    fn notes(&self, name: &str) -> DigitSet {
        self.entries().visible_notes().at(cell(name))
    }

    fn cursor(&self) -> Cell {
        self.seat().keypad.cursor
    }
}
