//! The rules that the digits on the board visibly break.

use itertools::Itertools;

use super::Game;
use crate::puzzle::{Cage, CandidateSet, CellSet, Digit, Grid, House, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conflict {
    InHouse {
        house: House,
        digit: Digit,
        cells: CellSet,
    },
    InCage {
        cage: Cage,
        digit: Digit,
        cells: CellSet,
    },
    WrongSum {
        cage: Cage,
        actual: i32,
    },
}

impl Conflict {
    pub fn cells(&self) -> CellSet {
        match self {
            Self::InHouse { cells, .. } | Self::InCage { cells, .. } => *cells,
            Self::WrongSum { cage, .. } => cage.cells,
        }
    }
}

impl Game {
    /// Those of the last move come first.
    pub fn conflicts(&self) -> Vec<Conflict> {
        let mut conflicts = find(&self.puzzle, &self.state.board.digits());
        conflicts.sort_by_key(|conflict| {
            !self
                .state
                .last_move
                .is_some_and(|cell| conflict.cells().contains(cell))
        });
        conflicts
    }

    /// The cells that would be shown red if the board held `digits`.
    pub(super) fn visibly_wrong(&self, digits: &Grid) -> CellSet {
        let mistakes = digits
            .filled()
            .filter(|cell| self.state.show_mistakes && digits[cell] != self.solution[cell]);
        mistakes
            | find(&self.puzzle, digits)
                .iter()
                .map(Conflict::cells)
                .collect()
    }
}

fn find(puzzle: &Puzzle, digits: &Grid) -> Vec<Conflict> {
    let holders: CandidateSet = digits.entries().collect();
    let repeats = |area: CellSet| {
        Digit::all()
            .map(move |d| (d, holders[d] & area))
            .filter(|(_, cells)| cells.len() > 1)
    };
    let cages = puzzle.cages().iter().copied();
    let in_houses = House::all().flat_map(|house| {
        repeats(house.cells()).map(move |(digit, cells)| Conflict::InHouse {
            house,
            digit,
            cells,
        })
    });
    let in_cages = cages.clone().flat_map(|cage| {
        repeats(cage.cells).map(move |(digit, cells)| Conflict::InCage { cage, digit, cells })
    });
    let wrong_sums = cages
        .filter(|cage| {
            cage.cells.is_subset(holders.cells())
                && digits.sum_in(cage.cells) != i32::from(cage.sum)
        })
        .map(|cage| Conflict::WrongSum {
            cage,
            actual: digits.sum_in(cage.cells),
        });
    // Two cells that clash in both a line and a box are one conflict.
    in_houses
        .chain(in_cages)
        .unique_by(Conflict::cells)
        .chain(wrong_sums)
        .collect()
}
