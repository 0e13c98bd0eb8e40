//! The cages that cross the edge of a region, and the ways of accounting for them.
//!
//! A crossing cage has blanks both inside and outside. If its sum is counted, its blanks outside
//! become outies. If it is left out, its blanks inside become innies. Each choice is a [`Split`].

use super::regions::{self, Region};
use super::split::Split;
use crate::logic::Position;
use crate::puzzle::{Cage, CellSet};

/// No rung takes more leftover cells than this, and each crossing cage leaves at least one.
const MOST_CROSSING: usize = 4;

/// What stands in the unused part of [`Border::crossing`].
const NO_CAGE: Cage = Cage {
    cells: CellSet::EMPTY,
    sum: 0,
};

/// A choice of crossing cages, in which bit `n` says that the `n`th one is counted.
type CountedCages = u8;

const NONE_COUNTED: CountedCages = 0;
const ALL_COUNTED: CountedCages = CountedCages::MAX;

/// A region and the cages that cross its edge.
#[derive(Clone, Copy)]
pub struct Border {
    region: &'static Region,
    /// The cages' remainders. This is an array because a search builds a border for every region.
    crossing: [Cage; MOST_CROSSING],
    crossing_count: usize,
    /// The region's blanks that no sum covers. They are innies in every split.
    loose: CellSet,
    /// What those, and the crossing cages' blanks inside the region, add up to.
    inside_sum: i32,
}

/// The borders that from one to `most_crossing` cages cross, of regions of up to `most_houses`
/// houses.
pub fn borders(
    position: &Position,
    most_crossing: usize,
    most_houses: usize,
) -> impl Iterator<Item = Border> {
    regions::up_to(position.layout(), most_houses)
        .filter_map(move |region| Border::of(region, most_crossing, position))
}

impl Border {
    /// The region's border, unless it leaves nothing over or more than `most_crossing` cages cross it.
    fn of(region: &'static Region, most_crossing: usize, position: &Position) -> Option<Self> {
        let mut crossing = [NO_CAGE; MOST_CROSSING];
        let mut crossing_count = 0;
        let mut enclosed_sum = 0;
        let mut loose = region.cells & position.blanks();

        let touching = position
            .remainders()
            .filter(|cage| cage.cells.intersects(region.cells));

        for cage in touching {
            loose -= cage.cells;

            if cage.cells.is_subset(region.cells) {
                enclosed_sum += i32::from(cage.sum);
            } else if crossing_count < most_crossing {
                crossing[crossing_count] = cage;
                crossing_count += 1;
            } else {
                return None;
            }
        }

        // With no sum to go by, the rule says no more than that a house holds each digit.
        if crossing_count == 0 && (loose.is_empty() || enclosed_sum == 0) {
            return None;
        }

        let placed_sum = position.grid().sum_in(region.cells - position.blanks());

        Some(Self {
            region,
            crossing,
            crossing_count,
            loose,
            inside_sum: region.sum() - enclosed_sum - placed_sum,
        })
    }

    /// The split that counts no crossing cage, and so leaves only innies.
    pub fn all_innies(&self) -> Split {
        self.split(NONE_COUNTED)
    }

    /// The split that counts every crossing cage, if that leaves only outies.
    pub fn all_outies(&self) -> Option<Split> {
        self.loose.is_empty().then(|| self.split(ALL_COUNTED))
    }

    pub fn one_sided_splits(&self) -> impl Iterator<Item = Split> {
        [Some(self.all_innies()), self.all_outies()]
            .into_iter()
            .flatten()
    }

    /// The splits that leave both innies and outies.
    pub fn mixed_splits(&self) -> impl Iterator<Item = Split> {
        // Every number between no bits set and all bits set counts some cages but not others.
        let every_cage: CountedCages = (1 << self.crossing_count) - 1;
        let end = if self.loose.is_empty() {
            every_cage
        } else {
            every_cage + 1
        };

        (1..end).map(|counted| self.split(counted))
    }

    fn split(&self, counted: CountedCages) -> Split {
        let mut split = Split {
            region: self.region,
            innies: self.loose,
            outies: CellSet::EMPTY,
            difference: self.inside_sum,
        };

        for (index, cage) in self.crossing[..self.crossing_count].iter().enumerate() {
            let is_counted = (counted >> index) & 1 == 1;

            if is_counted {
                split.outies |= cage.cells - self.region.cells;
                split.difference -= i32::from(cage.sum);
            } else {
                split.innies |= cage.cells & self.region.cells;
            }
        }

        split
    }
}
