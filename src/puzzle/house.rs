use std::fmt;

use super::{Cell, CellSet};

/// A row, column or box, numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum House {
    Row(u8),
    Column(u8),
    Box(u8),
}

static CELLS: [CellSet; 27] = {
    let mut houses = [CellSet::EMPTY; 27];
    let mut index = 0;
    while index < 27 * 9 {
        let house = House::from_index(index / 9);
        houses[index / 9] = houses[index / 9].with(house.cell(index % 9));
        index += 1;
    }
    houses
};

impl House {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..27).map(Self::from_index)
    }

    pub fn rows() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self::Row)
    }

    pub fn columns() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self::Column)
    }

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

    /// Rows, then columns, then boxes.
    pub const fn index(self) -> usize {
        (match self {
            Self::Row(number) => number,
            Self::Column(number) => 9 + number,
            Self::Box(number) => 18 + number,
        }) as usize
    }

    /// The number that people use, from 1 to 9.
    pub const fn number(self) -> usize {
        self.index() % 9 + 1
    }

    pub const fn cells(self) -> CellSet {
        CELLS[self.index()]
    }

    /// The house's cell at `place`, from 0 to 8 in reading order.
    pub const fn cell(self, place: usize) -> Cell {
        let number = self.index() % 9;
        Cell::from_index(match self {
            Self::Row(_) => 9 * number + place,
            Self::Column(_) => 9 * place + number,
            Self::Box(_) => number / 3 * 27 + number % 3 * 3 + place / 3 * 9 + place % 3,
        })
    }

    pub const fn kind(self) -> &'static str {
        match self {
            Self::Row(_) => "row",
            Self::Column(_) => "column",
            Self::Box(_) => "box",
        }
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind(), self.number())
    }
}
