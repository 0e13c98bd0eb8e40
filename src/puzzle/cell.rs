use std::fmt;

use super::House;
use super::set::{array_index, bit_set};

/// One of the 81 cells. Rows and columns count from 0 in code and from 1 in text.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet(u128);

bit_set!(CellSet(u128) of Cell, capacity 81);
array_index!(Cell, 81);

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::from_index(index);
        let [row, column, block] = cell.houses();
        peers[index] = CellSet(row.cells().0 | column.cells().0 | block.cells().0).without(cell);
        index += 1;
    }
    peers
};

impl Cell {
    pub const FIRST: Self = Self(0);

    /// Every cell, in reading order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    pub const fn new(index: usize) -> Option<Self> {
        if index < 81 {
            Some(Self::from_index(index))
        } else {
            None
        }
    }

    pub const fn at(row: usize, column: usize) -> Option<Self> {
        if row < 9 && column < 9 {
            Some(Self::from_index(9 * row + column))
        } else {
            None
        }
    }

    pub(super) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn row(self) -> usize {
        self.index() / 9
    }

    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// The cell's box; `box` is a keyword.
    pub const fn block(self) -> House {
        House::Box(self.0 / 27 * 3 + self.0 % 9 / 3)
    }

    pub const fn houses(self) -> [House; 3] {
        [
            House::Row(self.0 / 9),
            House::Column(self.0 % 9),
            self.block(),
        ]
    }

    /// The other cells of the same row, column or box.
    pub fn peers(self) -> CellSet {
        PEERS[self]
    }

    /// The cell so many rows down and columns right, if that is on the grid.
    pub fn offset(self, rows: isize, columns: isize) -> Option<Self> {
        Self::at(
            self.row().checked_add_signed(rows)?,
            self.column().checked_add_signed(columns)?,
        )
    }

    /// The cells that share an edge with this one.
    pub fn neighbours(self) -> CellSet {
        [(-1, 0), (0, -1), (0, 1), (1, 0)]
            .into_iter()
            .filter_map(|(r, c)| self.offset(r, c))
            .collect()
    }

    /// Reads `r4c7`, in either case.
    pub fn parse(text: &str) -> Option<Self> {
        match *text.as_bytes() {
            [
                b'r' | b'R',
                row @ b'1'..=b'9',
                b'c' | b'C',
                column @ b'1'..=b'9',
            ] => Self::at(usize::from(row - b'1'), usize::from(column - b'1')),
            _ => None,
        }
    }

    /// Its row and column alone, as in a typed move: `47`.
    pub fn shorthand(self) -> String {
        format!("{}{}", self.row() + 1, self.column() + 1)
    }
}

impl CellSet {
    /// The cells outside the set that share an edge with it.
    pub fn neighbours(self) -> Self {
        self.iter().map(Cell::neighbours).collect::<Self>() - self
    }

    /// The members that can be reached from `start` through the edges of other members.
    pub fn patch_around(self, start: Cell) -> Self {
        let mut patch = Self::only(start);
        loop {
            let frontier = patch.neighbours() & self;
            if frontier.is_empty() {
                return patch;
            }
            patch |= frontier;
        }
    }

    /// The houses that hold every member.
    pub fn shared_houses(self) -> impl Iterator<Item = House> {
        self.first()
            .into_iter()
            .flat_map(Cell::houses)
            .filter(move |house| self.is_subset(house.cells()))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
