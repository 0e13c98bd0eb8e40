//! The parts of the grid that a step is about, for a picture to highlight.
//!
//! This says what matters and never how it looks. `highlight.rs` picks the focus of each pattern.

use super::{Pattern, Position, Step, SumUse};
use crate::puzzle::{CandidateSet, CellSet, DigitSet, House, Variant};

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

impl Step {
    /// The cells whose candidates a person needs to see in order to follow the step.
    pub fn cells_in_question(&self, focus: &Focus, position: &Position) -> CellSet {
        if needs_no_candidates(&self.pattern) {
            return CellSet::EMPTY;
        }

        let is_classic = position.puzzle().variant() == Variant::Classic;
        let roams_the_grid = matches!(self.pattern, Pattern::Forcing { .. });
        if is_classic || roams_the_grid {
            return CellSet::ALL;
        }

        // A Killer's blanks have so many candidates that showing them all would bury the pattern.
        let involved = focus.cells | self.eliminations.cells();

        match self.pattern {
            // The region matters only for its sum.
            Pattern::FortyFive { .. } => involved,
            _ => involved | focus.units.iter().copied().collect(),
        }
    }
}

/// Whether the pattern is a single or a plain subtraction, which people find without notes.
fn needs_no_candidates(pattern: &Pattern) -> bool {
    match pattern {
        Pattern::LastInHouse(_) | Pattern::LastCandidate | Pattern::OnlyPlace(_) => true,
        Pattern::Cage { used, .. } | Pattern::FortyFive { used, .. } => *used == SumUse::LastCell,
        _ => false,
    }
}
