//! Houses, which are the rows, columns and boxes of a layout, and the houses and peers of each cell.
//!
//! A solved grid has each digit once in each house. Two cells that share a house are peers, and are
//! said to see each other.

use strum::EnumCount;

use super::cell::{Cell, CellSet};
use super::layout::Layout;

/// The most houses of one kind, and the most cells in a house.
const ROOM: usize = Layout::LARGEST.size();

/// A row, column or box of some layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House {
    layout: Layout,
    kind: HouseKind,
    /// Counts from 0 among the houses of its kind. Boxes are counted in reading order.
    index: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HouseKind {
    Row,
    Column,
    Box,
}

impl House {
    pub const fn kind(self) -> HouseKind {
        self.kind
    }

    /// The number that people use, which counts from 1.
    pub const fn number(self) -> usize {
        self.index as usize + 1
    }

    pub fn is_line(self) -> bool {
        self.kind != HouseKind::Box
    }

    pub fn cells(self) -> CellSet {
        self.layout.tables().cell_sets[self.kind as usize][usize::from(self.index)]
    }

    /// The same cells in reading order. A list is quicker to walk than a set.
    pub fn cell_list(self) -> &'static [Cell] {
        let list = &self.layout.tables().cell_lists[self.kind as usize][usize::from(self.index)];

        &list[..self.layout.size()]
    }

    /// All the cells of some houses.
    pub fn cells_of(houses: &[Self]) -> CellSet {
        houses.iter().map(|house| house.cells()).collect()
    }

    /// What its digits add up to.
    pub const fn sum(self) -> u8 {
        self.layout.house_sum()
    }
}

impl Layout {
    pub fn cells(self) -> CellSet {
        self.tables().cells
    }

    /// The rows, then the columns, then the boxes.
    pub fn houses(self) -> impl Iterator<Item = House> + Clone {
        self.house_list().iter().copied()
    }

    /// The rows, then the columns.
    pub fn lines(self) -> impl Iterator<Item = House> + Clone {
        self.house_list()[..2 * self.size()].iter().copied()
    }

    pub fn rows(self) -> impl Iterator<Item = House> + Clone {
        self.houses_of_kind(HouseKind::Row).iter().copied()
    }

    pub fn columns(self) -> impl Iterator<Item = House> + Clone {
        self.houses_of_kind(HouseKind::Column).iter().copied()
    }

    pub fn boxes(self) -> impl Iterator<Item = House> + Clone {
        self.houses_of_kind(HouseKind::Box).iter().copied()
    }

    /// The houses of one kind, in the order of their numbers.
    pub fn houses_of_kind(self, kind: HouseKind) -> &'static [House] {
        &self.house_list()[kind as usize * self.size()..][..self.size()]
    }

    /// The cell's row, column and box.
    pub fn houses_of(self, cell: Cell) -> [House; 3] {
        self.tables().houses_by_cell[cell]
    }

    pub fn box_of(self, cell: Cell) -> House {
        let [_, _, block] = self.houses_of(cell);

        block
    }

    /// The other cells of the same row, column or box.
    pub fn peers(self, cell: Cell) -> CellSet {
        self.tables().peers[cell]
    }

    /// The houses that hold every one of `cells`. The empty set has none.
    pub fn shared_houses(self, cells: CellSet) -> impl Iterator<Item = House> {
        let first = cells.first().into_iter();
        let houses_of_first = first.flat_map(move |cell| self.houses_of(cell));

        houses_of_first.filter(move |house| cells.is_subset(house.cells()))
    }

    fn house_list(self) -> &'static [House] {
        &self.tables().houses[..3 * self.size()]
    }

    fn tables(self) -> &'static HouseTables {
        static TABLES: [HouseTables; Layout::COUNT] =
            [HouseTables::of(Layout::Full), HouseTables::of(Layout::Mini)];

        &TABLES[self as usize]
    }
}

/// All that is known of one layout's houses. A smaller layout leaves part of each table unused.
struct HouseTables {
    cells: CellSet,
    houses: [House; 3 * ROOM],
    /// This and the next go by a house's kind, and then by its index.
    cell_sets: [[CellSet; ROOM]; 3],
    cell_lists: [[[Cell; ROOM]; ROOM]; 3],
    houses_by_cell: [[House; 3]; ROOM * ROOM],
    peers: [CellSet; ROOM * ROOM],
}

/// The compiler fills the tables, and allows no `for` loop while it does.
impl HouseTables {
    const fn of(layout: Layout) -> Self {
        let first_row = House {
            layout,
            kind: HouseKind::Row,
            index: 0,
        };
        let mut tables = Self {
            cells: CellSet::EMPTY,
            houses: [first_row; 3 * ROOM],
            cell_sets: [[CellSet::EMPTY; ROOM]; 3],
            cell_lists: [[[Cell::FIRST; ROOM]; ROOM]; 3],
            houses_by_cell: [[first_row; 3]; ROOM * ROOM],
            peers: [CellSet::EMPTY; ROOM * ROOM],
        };

        let mut count = 0;
        while count < 3 * layout.size() {
            let house = House {
                layout,
                kind: [HouseKind::Row, HouseKind::Column, HouseKind::Box][count / layout.size()],
                index: (count % layout.size()) as u8,
            };

            tables.houses[count] = house;
            tables.add(house);
            count += 1;
        }

        tables
    }

    const fn add(&mut self, house: House) {
        let kind = house.kind as usize;
        let index = house.index as usize;

        let mut cells = CellSet::EMPTY;
        let mut place = 0;
        while place < house.layout.size() {
            let cell = cell_of(house, place);

            self.cell_lists[kind][index][place] = cell;
            cells = cells.with(cell);
            place += 1;
        }

        self.cell_sets[kind][index] = cells;
        self.cells = self.cells.union(cells);

        let mut rest = cells;
        while let Some(cell) = rest.first() {
            self.houses_by_cell[cell.index()][kind] = house;
            self.peers[cell.index()] = self.peers[cell.index()].union(cells.without(cell));
            rest = rest.without(cell);
        }
    }
}

/// The house's cell at `place`, which counts from 0 in reading order.
const fn cell_of(house: House, place: usize) -> Cell {
    let index = house.index as usize;
    let height = house.layout.box_height();
    let width = house.layout.box_width();

    let (row, column) = match house.kind {
        HouseKind::Row => (index, place),
        HouseKind::Column => (place, index),
        HouseKind::Box => {
            let boxes_across = house.layout.size() / width;
            let top = index / boxes_across * height;
            let left = index % boxes_across * width;

            (top + place / width, left + place % width)
        }
    };

    Cell::from_index(ROOM * row + column)
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use strum::IntoEnumIterator;

    use super::*;
    use crate::testing::cell;

    #[test]
    fn the_houses_of_each_kind_cover_their_grid_once() {
        for layout in Layout::iter() {
            assert_eq!(layout.cells().len(), layout.cell_count());

            for cell in layout.cells().iter() {
                let holding = layout.houses().filter(|it| it.cells().contains(cell));

                assert_eq!(holding.collect_vec(), layout.houses_of(cell));
            }
        }
    }

    #[test]
    fn a_minis_boxes_are_two_rows_by_three_columns() {
        let block = Layout::Mini.box_of(cell("r4c5"));

        assert_eq!(block.number(), 4);
        assert_eq!(
            block.cell_list().iter().join(" "),
            "r3c4 r3c5 r3c6 r4c4 r4c5 r4c6"
        );
        assert_eq!(Layout::Mini.peers(cell("r4c5")).len(), 12);
    }
}
