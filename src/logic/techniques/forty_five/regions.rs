//! The regions that the rule of 45 is tried on: runs of rows, runs of columns and patches of boxes.
//!
//! A region is all in one piece, and its houses do not overlap. The list is the same for every
//! puzzle, so it is made once.

use std::sync::LazyLock;

use itertools::Itertools;

use crate::puzzle::{CellSet, HOUSE_SUM, House};

/// No rung takes a region of more houses than this.
const MOST_LINES: usize = 5;

/// A larger patch has the same border as the four boxes or fewer that lie outside it.
const MOST_BOXES: usize = 4;

static REGIONS: LazyLock<Vec<Region>> = LazyLock::new(all_regions);

pub struct Region {
    pub houses: Vec<House>,
    pub cells: CellSet,
}

impl Region {
    fn new(houses: Vec<House>) -> Self {
        let cells = House::cells_of(&houses);

        Self { houses, cells }
    }

    /// What all the digits of the region add up to.
    pub fn sum(&self) -> i32 {
        self.houses.len() as i32 * i32::from(HOUSE_SUM)
    }

    fn is_in_one_piece(&self) -> bool {
        self.cells
            .first()
            .is_some_and(|cell| self.cells.patch_around(cell) == self.cells)
    }
}

/// The regions of up to `most_houses` houses, smallest first.
pub fn up_to(most_houses: usize) -> impl Iterator<Item = &'static Region> {
    REGIONS
        .iter()
        .take_while(move |region| region.houses.len() <= most_houses)
}

fn all_regions() -> Vec<Region> {
    let mut groups = Vec::new();

    for size in 1..=MOST_LINES {
        if size <= MOST_BOXES {
            groups.extend(House::boxes().combinations(size));
        }
        groups.extend(House::rows().combinations(size));
        groups.extend(House::columns().combinations(size));
    }

    groups
        .into_iter()
        .map(Region::new)
        .filter(Region::is_in_one_piece)
        .collect()
}
