//! An import as it is stored while its player is asked whether it may replace another game.
//!
//! Its lines are the puzzle, the player's digits, their notes, their corner marks, and the purpose.

use itertools::Itertools;

use crate::puzzle::format::{Paste, Workings, marks};
use crate::puzzle::{CandidateSet, DigitSet, Grid, Puzzle};
use crate::view::Purpose;

const FOR_A_HINT: &str = "hint";

pub struct PendingImport {
    pub paste: Paste,
    pub purpose: Purpose,
}

impl PendingImport {
    pub fn write(&self) -> String {
        let Paste { puzzle, workings } = &self.paste;

        let cells = puzzle.layout().cells();
        let write_marks = |marks: CandidateSet| cells.iter().map(|cell| marks.at(cell)).join(",");
        let purpose = match self.purpose {
            Purpose::Play => "",
            Purpose::Hint => FOR_A_HINT,
        };

        [
            puzzle.to_string(),
            workings.digits.to_string(),
            write_marks(workings.notes),
            write_marks(workings.corners),
            purpose.into(),
        ]
        .join("\n")
    }

    /// A line that is missing holds nothing.
    pub fn read(text: &str) -> Option<Self> {
        let line = |index| text.lines().nth(index).unwrap_or_default();

        let puzzle: Puzzle = line(0).parse().ok()?;
        let layout = puzzle.layout();
        let read_marks = |line: &str| marks(layout, line.split(',').filter_map(DigitSet::parse));

        let workings = Workings {
            digits: Grid::parse_in(layout, line(1)).unwrap_or(Grid::empty(layout)),
            notes: read_marks(line(2)),
            corners: read_marks(line(3)),
        };

        Some(Self {
            paste: Paste::new(puzzle, workings),
            purpose: match line(4) {
                FOR_A_HINT => Purpose::Hint,
                _ => Purpose::Play,
            },
        })
    }
}

/// Buttons hold this, so it must be the same in every release.
pub fn checksum(text: &str) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(text.as_bytes());
    crc.sum()
}
