//! A grid, with its houses and its cages.

use std::ops::Not;

use itertools::Itertools;
use serde::Serialize;

use crate::game::{CageSets, Conflict};
use crate::puzzle::{Cage, CandidateSet, Cell, CellSet, DigitSet, Grid, HouseKind, Layout};
use crate::render::cage_tints;
use crate::view::GridView;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GridJson {
    /// This and `digits` have a symbol at each cell's index, with a dot for a blank.
    givens: String,
    digits: String,
    notes: DigitsByCell,
    corners: DigitsByCell,
    /// A cell's colour is the digit of its key.
    colours: DigitsByCell,
    conflicts: Vec<usize>,
    mistakes: Vec<usize>,
    houses: Houses,
    cages: Vec<CageJson>,
}

/// The digits of each cell in turn, joined by commas, such as `12,,7`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DigitsByCell(String);

/// The cells of each house. The houses of each kind are in the order of their numbers.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Houses {
    rows: Vec<Vec<usize>>,
    columns: Vec<Vec<usize>>,
    boxes: Vec<Vec<usize>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct CageJson {
    cells: Vec<usize>,
    /// This is 0 for a cage that has none.
    sum: u8,
    tint: usize,
    misses_sum: bool,
    /// The ways to fill it. There are none where no helper is shown.
    combinations: Vec<CombinationJson>,
    /// The digits that every open combination has.
    needed: String,
}

/// A Killer has over a hundred of these, so a flag is sent only when it is set.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct CombinationJson {
    digits: String,
    #[serde(default, skip_serializing_if = "Not::not")]
    is_misfit: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    is_crossed_off: bool,
}

impl GridJson {
    /// `sets` has those of each cage in turn, or is empty where no helper is shown.
    pub fn of(grid: &GridView, sets: &[CageSets]) -> Self {
        let in_conflict: CellSet = grid.conflicts.iter().map(Conflict::cells).collect();

        let drawn = grid.puzzle.drawn_cages();
        let cages = drawn.iter().zip(cage_tints(drawn)).enumerate();
        let cages =
            cages.map(|(index, (&cage, tint))| CageJson::of(cage, tint, grid, sets.get(index)));

        Self {
            givens: by_index(grid.puzzle.givens()),
            digits: by_index(&grid.digits),
            notes: DigitsByCell::of(&grid.notes),
            corners: DigitsByCell::of(&grid.annotations.corners),
            colours: DigitsByCell::listing(|cell| {
                grid.annotations.colours[cell].into_iter().collect()
            }),
            conflicts: indices(in_conflict),
            mistakes: indices(grid.known_mistakes | grid.wrong_notes),
            houses: Houses::of(grid.puzzle.layout()),
            cages: cages.collect(),
        }
    }
}

impl DigitsByCell {
    pub fn of(candidates: &CandidateSet) -> Self {
        Self::listing(|cell| candidates.at(cell))
    }

    fn listing(digits_of: impl Fn(Cell) -> DigitSet) -> Self {
        Self(Layout::LARGEST.cells().iter().map(digits_of).join(","))
    }
}

impl Houses {
    fn of(layout: Layout) -> Self {
        let mut houses = Self::default();

        for house in layout.houses() {
            let kind = match house.kind() {
                HouseKind::Row => &mut houses.rows,
                HouseKind::Column => &mut houses.columns,
                HouseKind::Box => &mut houses.boxes,
            };
            kind.push(indices(house.cells()));
        }

        houses
    }
}

impl CageJson {
    fn of(cage: Cage, tint: usize, grid: &GridView, sets: Option<&CageSets>) -> Self {
        let is_of_its_sum =
            |it: &Conflict| matches!(it, Conflict::WrongSum { cage: it, .. } if *it == cage);

        let listed = sets.into_iter().flat_map(|sets| &sets.sets);
        let combinations = listed.map(|set| CombinationJson {
            digits: set.digits.to_string(),
            is_misfit: !set.fits && !set.crossed_off,
            is_crossed_off: set.crossed_off,
        });

        Self {
            cells: indices(cage.cells),
            sum: cage.sum,
            tint,
            misses_sum: grid.conflicts.iter().any(is_of_its_sum),
            combinations: combinations.collect(),
            needed: sets.map(|sets| sets.needed.to_string()).unwrap_or_default(),
        }
    }
}

/// A cell has the same index in every layout, so a small grid is filled out with blanks.
pub fn by_index(grid: &Grid) -> String {
    Grid::with_entries(Layout::LARGEST, grid.entries()).to_string()
}

pub fn indices(cells: CellSet) -> Vec<usize> {
    cells.iter().map(Cell::index).collect()
}
