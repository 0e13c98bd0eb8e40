//! The innies and outies that one way of counting cages leaves, and what they add up to.
//!
//! A split is the cheap part of [`Leftovers`]. The rest is worked out only for a real step.

use super::regions::Region;
use crate::logic::{Leftovers, Pattern, Position, SumUse};
use crate::puzzle::CellSet;

#[derive(Clone, Copy)]
pub struct Split {
    pub region: &'static Region,
    pub innies: CellSet,
    pub outies: CellSet,
    /// The innies' sum minus the outies' sum.
    pub difference: i32,
}

impl Split {
    pub fn cells(&self) -> CellSet {
        self.innies | self.outies
    }

    /// What the cells add up to, provided that they are all innies or all outies.
    pub fn one_sided_sum(&self) -> i32 {
        self.difference.abs()
    }

    pub fn pattern(&self, used: SumUse, position: &Position) -> Pattern {
        let leftovers = self.leftovers(position);

        Pattern::FortyFive { leftovers, used }
    }

    pub fn leftovers(&self, position: &Position) -> Leftovers {
        Leftovers {
            houses: &self.region.houses,
            cages: self.counted_cages(position),
            innies: self.innies,
            outies: self.outies,
            difference: self.difference,
        }
    }

    /// All the cells of the cages whose printed sums a person would add up.
    ///
    /// A cage that reaches into the region only with filled cells is left out, since it is easier
    /// to read those digits off the grid.
    fn counted_cages(&self, position: &Position) -> CellSet {
        let region = self.region.cells;
        let mut counted = CellSet::EMPTY;

        for cage in position.puzzle().cages() {
            let is_enclosed = cage.cells.is_subset(region);
            let has_blanks_inside = (cage.cells & position.blanks()).intersects(region);
            let leaves_innies = cage.cells.intersects(self.innies);

            if (is_enclosed || has_blanks_inside) && !leaves_innies {
                counted |= cage.cells;
            }
        }

        counted
    }
}
