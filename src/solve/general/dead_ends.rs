//! Remembers which cells were lately part of a dead end, so that the search can guess there first.
//!
//! This changes only how soon the search ends, never which solutions exist.

use crate::puzzle::{Cell, CellSet};

/// Each dead end weighs this much more than the last, which fades the old ones without a pass over
/// every cell. The weight doubles in about 700 dead ends.
const WEIGHT_GROWTH: f32 = 1.001;

/// At this weight all numbers are scaled down, well before an `f32` overflows near 3e38.
const RESCALE_AT: f32 = 1e20;

/// A rule that cannot be met.
pub struct DeadEnd {
    pub cells: CellSet,
}

pub struct DeadEndHistory {
    blame: [f32; 81],
    /// What the next dead end adds to the blame of each of its cells.
    weight: f32,
}

impl DeadEndHistory {
    /// Every cell starts with some blame, so that the first guesses go by the number of options.
    pub fn new() -> Self {
        Self {
            blame: [1.0; 81],
            weight: 1.0,
        }
    }

    /// How often, and how lately, the cell was part of a dead end.
    pub fn blame(&self, cell: Cell) -> f32 {
        self.blame[cell]
    }

    pub fn record(&mut self, dead_end: DeadEnd) {
        for cell in dead_end.cells.iter() {
            self.blame[cell] += self.weight;
        }

        self.weight *= WEIGHT_GROWTH;
        if self.weight > RESCALE_AT {
            self.rescale();
        }
    }

    fn rescale(&mut self) {
        for blame in &mut self.blame {
            *blame /= RESCALE_AT;
        }

        self.weight /= RESCALE_AT;
    }
}
