//! The sums that the Killer search enforces: the cages, and those that follow from each house adding up to 45.

use itertools::Itertools;

use crate::puzzle::{Cage, Cell, CellSet, HOUSE_SUM, House, Puzzle};

/// Longer implied sums cost more to check than they prune.
const LONGEST_DISTINCT: usize = 7;
const LONGEST_REPEATING: usize = 5;

pub struct Sum {
    pub cells: Vec<Cell>,
    pub total: u8,
    /// Whether the cells all see each other, so that no digit repeats.
    pub distinct: bool,
}

pub fn of(puzzle: &Puzzle) -> Vec<Sum> {
    let implied = regions().flat_map(|region| leftovers(puzzle, region));
    let implied = implied.filter(|sum| {
        let longest = if puzzle.all_see_each_other(sum.cells) {
            LONGEST_DISTINCT
        } else {
            LONGEST_REPEATING
        };
        (1..=longest).contains(&sum.cells.len())
    });
    let sums = puzzle
        .cages()
        .iter()
        .copied()
        .chain(implied)
        .unique_by(|sum| sum.cells);
    sums.map(|Cage { cells, sum }| Sum {
        cells: cells.iter().collect(),
        total: sum,
        distinct: puzzle.all_see_each_other(cells),
    })
    .collect()
}

/// Runs of rows, runs of columns, boxes, and pairs of boxes side by side.
fn regions() -> impl Iterator<Item = CellSet> {
    let runs = |line: fn(u8) -> House| {
        (0..9).flat_map(move |first| {
            (first..9).map(move |last| (first..=last).map(|n| line(n).cells()).collect())
        })
    };
    let boxes = House::boxes().map(House::cells);
    let pairs = boxes
        .clone()
        .tuple_combinations()
        .filter(|(a, b)| a.neighbours().intersects(*b));
    runs(House::Row)
        .chain(runs(House::Column))
        .chain(boxes)
        .chain(pairs.map(|(a, b)| a | b))
}

/// The parts inside and outside `region` of the cages that cross its border, with their sums.
fn leftovers(puzzle: &Puzzle, region: CellSet) -> impl Iterator<Item = Cage> {
    let mut inside_sum = (region.len() / 9) as i32 * i32::from(HOUSE_SUM);
    let (mut crossing, mut crossing_sum) = (CellSet::EMPTY, 0);
    for cage in puzzle.cages() {
        if cage.cells.is_subset(region) {
            inside_sum -= i32::from(cage.sum);
        } else if cage.cells.intersects(region) {
            crossing |= cage.cells;
            crossing_sum += i32::from(cage.sum);
        }
    }
    // A sum out of range becomes one that no cells can make.
    let part = |cells, sum| Cage {
        cells,
        sum: u8::try_from(sum).unwrap_or(0),
    };
    [
        part(crossing & region, inside_sum),
        part(crossing - region, crossing_sum - inside_sum),
    ]
    .into_iter()
}
