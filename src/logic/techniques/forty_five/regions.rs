//! The regions that the rule of 45 is tried on: runs of rows, runs of columns and patches of boxes.
//!
//! A region is all in one piece, and its houses do not overlap. The list is the same for every
//! puzzle of a layout, so it is made once.

use std::sync::LazyLock;

use itertools::Itertools;
use strum::IntoEnumIterator;

use crate::puzzle::{CellSet, House, Layout};

/// No rung takes a region of more houses than this.
const MOST_LINES: usize = 5;

/// A larger patch has the same border as the four boxes or fewer that lie outside it.
const MOST_BOXES: usize = 4;

static REGIONS: LazyLock<Vec<Vec<Region>>> =
    LazyLock::new(|| Layout::iter().map(all_regions).collect());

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
        self.houses.iter().map(|house| i32::from(house.sum())).sum()
    }

    fn is_in_one_piece(&self) -> bool {
        self.cells
            .first()
            .is_some_and(|cell| self.cells.patch_around(cell) == self.cells)
    }
}

/// The regions of up to `most_houses` houses, smallest first.
pub fn up_to(layout: Layout, most_houses: usize) -> impl Iterator<Item = &'static Region> {
    REGIONS[layout as usize]
        .iter()
        .take_while(move |region| region.houses.len() <= most_houses)
}

fn all_regions(layout: Layout) -> Vec<Region> {
    let mut groups = Vec::new();

    for size in 1..=MOST_LINES {
        if size <= MOST_BOXES {
            groups.extend(layout.boxes().combinations(size));
        }
        groups.extend(layout.rows().combinations(size));
        groups.extend(layout.columns().combinations(size));
    }

    groups
        .into_iter()
        .map(Region::new)
        .filter(Region::is_in_one_piece)
        .collect()
}
