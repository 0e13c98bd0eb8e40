//! The rules that a grid of digits visibly breaks. Finding them needs no solution.

use itertools::Itertools;

use crate::puzzle::{Cage, CandidateSet, CellSet, Digit, Grid, House, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conflict {
    /// `digit` stands in all of `cells`, which share a house.
    InHouse {
        house: House,
        digit: Digit,
        cells: CellSet,
    },
    /// `digit` stands in all of `cells`, which share a cage.
    InCage {
        cage: Cage,
        digit: Digit,
        cells: CellSet,
    },
    /// A full cage adds up to `actual`, which is not its sum.
    WrongSum { cage: Cage, actual: i32 },
}

impl Conflict {
    pub fn cells(&self) -> CellSet {
        match self {
            Self::InHouse { cells, .. } | Self::InCage { cells, .. } => *cells,
            Self::WrongSum { cage, .. } => cage.cells,
        }
    }
}

/// Lists the repeats in houses, then those in cages, and then the wrong sums.
pub fn find(puzzle: &Puzzle, digits: &Grid) -> Vec<Conflict> {
    let placed: CandidateSet = digits.entries().collect();
    let mut repeats = Vec::new();

    for house in puzzle.layout().houses() {
        for (digit, cells) in repeats_in(house.cells(), &placed) {
            repeats.push(Conflict::InHouse {
                house,
                digit,
                cells,
            });
        }
    }

    for &cage in puzzle.drawn_cages() {
        for (digit, cells) in repeats_in(cage.cells, &placed) {
            repeats.push(Conflict::InCage { cage, digit, cells });
        }
    }

    // Two cells that clash in both a line and a box are one conflict.
    let mut conflicts = repeats.into_iter().unique_by(Conflict::cells).collect_vec();

    let filled = placed.cells();
    for &cage in puzzle
        .cages()
        .iter()
        .filter(|cage| cage.cells.is_subset(filled))
    {
        let actual = digits.sum_in(cage.cells);
        if actual != i32::from(cage.sum) {
            conflicts.push(Conflict::WrongSum { cage, actual });
        }
    }

    conflicts
}

/// Each digit that stands more than once in `area`, with its cells there.
fn repeats_in(area: CellSet, placed: &CandidateSet) -> impl Iterator<Item = (Digit, CellSet)> {
    placed
        .digits()
        .iter()
        .map(move |digit| (digit, placed[digit] & area))
        .filter(|(_, cells)| cells.len() > 1)
}
