//! What a solver has written in a puzzle, where its format keeps that apart from the clues.

use serde_json::Value;

use super::packing::{self, items};
use crate::puzzle::{CandidateSet, DigitSet, Grid, Layout, Puzzle};

/// A puzzle as somebody has left it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Paste {
    pub puzzle: Puzzle,
    pub workings: Workings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Workings {
    /// The solver's own digits, which may be wrong.
    pub digits: Grid,
    /// The candidates that they have left in each cell.
    pub notes: CandidateSet,
    /// Their marks in the corners of cells, which say where in a box a digit may go.
    pub corners: CandidateSet,
}

impl Workings {
    pub fn none(layout: Layout) -> Self {
        Self {
            digits: Grid::empty(layout),
            notes: CandidateSet::EMPTY,
            corners: CandidateSet::EMPTY,
        }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::none(self.digits.layout())
    }
}

impl Paste {
    /// Drops what could not be seen on the solver's board either: all that is under a clue or a digit.
    pub fn new(puzzle: Puzzle, workings: Workings) -> Self {
        let layout = puzzle.layout();
        let open = puzzle.givens().blanks();

        let own = workings
            .digits
            .entries()
            .filter(|it| open.contains(it.cell));
        let digits = Grid::with_entries(layout, own);
        let blanks = open - digits.filled();

        Self {
            puzzle,
            workings: Workings {
                digits,
                notes: workings.notes.within(blanks, layout.digits()),
                corners: workings.corners.within(blanks, layout.digits()),
            },
        }
    }
}

impl From<Puzzle> for Paste {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            workings: Workings::none(puzzle.layout()),
            puzzle,
        }
    }
}

/// The marks of every cell, from their sets in reading order.
pub fn marks(layout: Layout, sets: impl IntoIterator<Item = DigitSet>) -> CandidateSet {
    let mut marks = CandidateSet::EMPTY;
    for (cell, digits) in layout.cells_with(sets) {
        marks.insert(cell, digits);
    }

    marks
}

/// The marks that each cell of a JSON grid lists under `key`.
pub(super) fn listed_marks(layout: Layout, rows: &[Value], key: &str) -> CandidateSet {
    let digit = |mark| layout.digit(packing::number(mark)?);
    let cells = rows.iter().flat_map(items);

    marks(
        layout,
        cells.map(|cell| items(&cell[key]).iter().filter_map(digit).collect()),
    )
}
