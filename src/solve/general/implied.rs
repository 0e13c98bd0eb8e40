//! Finds the sums that a Killer implies but does not print, which spare the search many guesses.
//!
//! Every house of a 9x9 adds up to 45. If the cages that lie wholly in a row add up to 38, then the row's
//! other cells add up to 7. If the cages of those cells add up to 20, then their cells outside the
//! row add up to 13.

use itertools::Itertools;

use super::sum::Sum;
use crate::puzzle::{CellSet, House, HouseKind, Layout, Puzzle};

/// An implied sum of more cells costs more to check than it saves.
const MOST_DISTINCT_CELLS: usize = 7;

/// A sum whose digits may repeat rules out less, so it stops paying sooner.
const MOST_REPEATING_CELLS: usize = 5;

/// The puzzle's cages, then the implied sums that are worth checking. No two have the same cells.
pub fn cages_and_implied_sums(puzzle: &Puzzle) -> Vec<Sum> {
    if puzzle.cages().is_empty() {
        return Vec::new();
    }

    let cages = puzzle.cages().iter().map(|cage| KnownTotal {
        cells: cage.cells,
        total: cage.sum,
    });
    let implied = regions(puzzle.layout())
        .flat_map(|region| leftovers(puzzle, region))
        .filter(|group| is_worth_checking(puzzle, group.cells));

    cages
        .chain(implied)
        .unique_by(|group| group.cells)
        .map(|group| Sum::new(puzzle, group.cells, group.total))
        .collect()
}

/// Cells with a known total. Most are thrown away, so they are not yet made into a [`Sum`].
struct KnownTotal {
    cells: CellSet,
    total: u8,
}

impl KnownTotal {
    fn new(cells: CellSet, total: i32) -> Self {
        // A total out of range proves the puzzle unsolvable. So does 0, which no cells can make.
        let total = u8::try_from(total).unwrap_or(0);

        Self { cells, total }
    }
}

fn is_worth_checking(puzzle: &Puzzle, cells: CellSet) -> bool {
    let most_cells = if puzzle.all_see_each_other(cells) {
        MOST_DISTINCT_CELLS
    } else {
        MOST_REPEATING_CELLS
    };

    (1..=most_cells).contains(&cells.len())
}

/// Areas made of whole houses: runs of rows, runs of columns, boxes, and pairs of adjacent boxes.
fn regions(layout: Layout) -> impl Iterator<Item = CellSet> {
    let boxes = layout.boxes().map(House::cells);
    let box_pairs = boxes
        .clone()
        .tuple_combinations()
        .filter(|(a, b)| a.neighbours().intersects(*b))
        .map(|(a, b)| a | b);

    runs_of(layout.houses_of_kind(HouseKind::Row))
        .chain(runs_of(layout.houses_of_kind(HouseKind::Column)))
        .chain(boxes)
        .chain(box_pairs)
}

/// The cells of every run of one or more adjacent rows, or of columns.
fn runs_of(lines: &[House]) -> impl Iterator<Item = CellSet> {
    let count = lines.len();
    let runs = (0..count).flat_map(move |first| (first..count).map(move |last| first..=last));

    runs.map(|run| House::cells_of(&lines[run]))
}

/// Splits the cages that cross the border of `region` into their cells inside and those outside.
fn leftovers(puzzle: &Puzzle, region: CellSet) -> [KnownTotal; 2] {
    let mut contained_total = 0;
    let mut crossing_total = 0;
    let mut crossing = CellSet::EMPTY;
    let mut inside = region;

    for cage in puzzle.cages() {
        if cage.cells.is_subset(region) {
            contained_total += i32::from(cage.sum);
            inside -= cage.cells;
        } else if cage.cells.intersects(region) {
            crossing_total += i32::from(cage.sum);
            crossing |= cage.cells;
        }
    }

    let layout = puzzle.layout();
    let house_count = (region.len() / layout.size()) as i32;
    let inside_total = house_count * i32::from(layout.house_sum()) - contained_total;
    let outside_total = crossing_total - inside_total;

    // If a cell inside has no sum over it, nothing is known of the cells outside.
    let outside = if inside.is_subset(crossing) {
        crossing - region
    } else {
        CellSet::EMPTY
    };

    [
        KnownTotal::new(inside, inside_total),
        KnownTotal::new(outside, outside_total),
    ]
}
