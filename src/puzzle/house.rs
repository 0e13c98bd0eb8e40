//! Houses, which are the rows, columns and boxes, and the houses and peers of each cell.
//!
//! A solved grid has each digit once in each house. Two cells that share a house are peers, and are
//! said to see each other.

use super::cell::{Cell, CellSet};

/// What the digits of a row, column or box add up to.
pub const HOUSE_SUM: u8 = 45;

/// A row, column or box, numbered from 0. Boxes are numbered in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum House {
    Row(u8),
    Column(u8),
    Box(u8),
}

/// The cells of each house. The compiler fills this table, and allows no `for` loop while it does.
static CELLS: [CellSet; 27] = {
    let mut cells = [CellSet::EMPTY; 27];

    let mut index = 0;
    while index < 27 {
        let house = House::from_index(index);

        let mut place = 0;
        while place < 9 {
            cells[index] = cells[index].with(house.cell(place));
            place += 1;
        }

        index += 1;
    }

    cells
};

/// The peers of each cell.
static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];

    let mut index = 0;
    while index < 81 {
        let cell = Cell::from_index(index);
        let [row, column, block] = cell.houses();
        let seen = row.cells().union(column.cells()).union(block.cells());

        peers[index] = seen.without(cell);
        index += 1;
    }

    peers
};

impl House {
    /// The rows, then the columns, then the boxes.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..27).map(Self::from_index)
    }

    pub fn rows() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self::Row)
    }

    pub fn columns() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self::Column)
    }

    /// The rows, then the columns.
    pub fn lines() -> impl Iterator<Item = Self> + Clone {
        (0..18).map(Self::from_index)
    }

    pub fn boxes() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self::Box)
    }

    const fn from_index(index: usize) -> Self {
        let number = (index % 9) as u8;

        match index / 9 {
            0 => Self::Row(number),
            1 => Self::Column(number),
            _ => Self::Box(number),
        }
    }

    /// Where the house stands in [`Self::all`], from 0 to 26.
    pub const fn index(self) -> usize {
        let index = match self {
            Self::Row(number) => number,
            Self::Column(number) => 9 + number,
            Self::Box(number) => 18 + number,
        };

        index as usize
    }

    /// The number that people use, from 1 to 9.
    pub const fn number(self) -> usize {
        self.index() % 9 + 1
    }

    pub const fn cells(self) -> CellSet {
        CELLS[self.index()]
    }

    /// All the cells of some houses.
    pub fn cells_of(houses: &[Self]) -> CellSet {
        houses.iter().map(|house| house.cells()).collect()
    }

    /// The house's cell at `place`, from 0 to 8 in reading order.
    pub const fn cell(self, place: usize) -> Cell {
        let number = self.index() % 9;

        let (row, column) = match self {
            Self::Row(_) => (number, place),
            Self::Column(_) => (place, number),
            Self::Box(_) => {
                let top = number / 3 * 3;
                let left = number % 3 * 3;

                (top + place / 3, left + place % 3)
            }
        };

        Cell::from_index(9 * row + column)
    }

    pub const fn is_line(self) -> bool {
        !matches!(self, Self::Box(_))
    }
}

impl Cell {
    /// The cell's box. The method has another name because `box` is a keyword.
    pub const fn box_house(self) -> House {
        let boxes_above = self.row() / 3 * 3;
        let boxes_to_the_left = self.column() / 3;

        House::Box((boxes_above + boxes_to_the_left) as u8)
    }

    /// The cell's row, column and box.
    pub const fn houses(self) -> [House; 3] {
        let row = House::Row(self.row() as u8);
        let column = House::Column(self.column() as u8);

        [row, column, self.box_house()]
    }

    /// The other cells of the same row, column or box.
    pub fn peers(self) -> CellSet {
        PEERS[self]
    }
}

impl CellSet {
    /// The houses that hold every member. The empty set has none.
    pub fn shared_houses(self) -> impl Iterator<Item = House> {
        let houses_of_first = self.first().into_iter().flat_map(Cell::houses);

        houses_of_first.filter(move |house| self.is_subset(house.cells()))
    }
}
