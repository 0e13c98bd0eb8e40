//! The parts of the grid that a step is about, for a picture to highlight.
//!
//! This says what matters and never how it looks. `highlight.rs` picks the focus of each pattern.

use super::Position;
use crate::puzzle::{CandidateSet, CellSet, DigitSet, House};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Focus {
    /// The houses or cages in which the reasoning happens.
    pub units: Vec<CellSet>,
    /// The cells of the pattern.
    pub cells: CellSet,
    /// The candidates that make the pattern.
    pub candidates: CandidateSet,
    /// Where a pattern has two sides, the other side's candidates.
    pub opposites: CandidateSet,
}

impl Focus {
    /// Marks `cells`, but none of their candidates.
    pub(super) fn on_cells(cells: CellSet) -> Self {
        Self {
            cells,
            ..Self::default()
        }
    }

    /// Marks `cells`, and their candidates that are among `digits`.
    pub(super) fn on_candidates(position: &Position, cells: CellSet, digits: DigitSet) -> Self {
        Self {
            candidates: position.candidates().within(cells, digits),
            ..Self::on_cells(cells)
        }
    }

    /// Marks two groups of candidates differently, along with the cells of both.
    pub(super) fn on_two_sides(candidates: CandidateSet, opposites: CandidateSet) -> Self {
        Self {
            candidates,
            opposites,
            ..Self::on_cells(candidates.cells() | opposites.cells())
        }
    }

    /// Adds an area in which the reasoning happens.
    pub(super) fn in_unit(mut self, unit: CellSet) -> Self {
        self.units.push(unit);
        self
    }

    /// Adds each of `houses` as a unit.
    pub(super) fn in_houses(mut self, houses: impl IntoIterator<Item = House>) -> Self {
        self.units.extend(houses.into_iter().map(House::cells));
        self
    }
}
