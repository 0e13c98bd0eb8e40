//! Reads `cases.txt`. Anything malformed in it panics, so a case cannot be skipped by accident.

use std::collections::BTreeSet;

use itertools::Itertools;

use crate::logic::{Position, Technique};
use crate::puzzle::{CandidateSet, Digit, DigitSet, Grid, Layout, Puzzle};
use crate::testing::{digit, digits};

const CASES: &str = include_str!("cases.txt");

pub struct Case {
    pub technique: Technique,
    /// The conclusion of every step that the technique should find.
    pub answers: BTreeSet<String>,
    puzzle: Puzzle,
    marks: Vec<CaseMark>,
}

/// What a case's grid shows in one cell.
#[derive(Clone, Copy)]
enum CaseMark {
    Placed(Digit),
    Candidates(DigitSet),
}

pub fn all() -> impl Iterator<Item = Case> {
    // The first paragraph describes the format.
    CASES.split("\n\n").skip(1).map(Case::parse)
}

impl Case {
    fn parse(paragraph: &str) -> Self {
        let mut lines = paragraph.lines().filter(|line| !line.starts_with('#'));

        let technique = Technique::from_id(lines.next().unwrap()).unwrap();
        let puzzle = lines.next().unwrap().parse().unwrap();

        let mut marks = Vec::new();
        let mut answers = BTreeSet::new();
        for line in lines {
            if line.starts_with('|') {
                let words = line.split_whitespace().filter(|&word| word != "|");
                marks.extend(words.map(CaseMark::parse));
            } else if !line.starts_with('+') {
                answers.insert(line.to_owned());
            }
        }

        Self {
            technique,
            answers,
            puzzle,
            marks,
        }
    }

    /// The position that has exactly the digits and the candidates of the case's grid.
    pub fn position(&self) -> Position<'_> {
        let mut grid = Grid::empty(Layout::Full);
        let mut shown = CandidateSet::EMPTY;
        let mut absent = CandidateSet::EMPTY;

        for (cell, &mark) in Layout::Full.cells().iter().zip_eq(&self.marks) {
            match mark {
                CaseMark::Placed(digit) => grid[cell] = Some(digit),
                CaseMark::Candidates(digits) => {
                    shown.insert(cell, digits);
                    absent.insert(cell, Layout::Full.digits() - digits);
                }
            }
        }

        let mut position = Position::new(&self.puzzle, &grid);
        position.eliminate(&absent);

        let id = self.technique.id();
        assert_eq!(
            *position.candidates(),
            shown,
            "{id} shows an impossible candidate"
        );

        position
    }
}

impl CaseMark {
    /// Reads `=5` as a placed digit, and `125` as candidates.
    fn parse(word: &str) -> Self {
        match word.strip_prefix('=') {
            Some(value) => Self::Placed(digit(value.parse().unwrap())),
            None => Self::Candidates(digits(word)),
        }
    }
}
