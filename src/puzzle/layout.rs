//! The shape of a grid: which cells and digits it has, and how large its boxes are.
//!
//! Everything follows from the shape of a box. A [`Cell`] or a [`Digit`] belongs to no layout: each
//! has room for the largest, and a smaller grid takes the top left corner and the lowest digits.
//! A layout's houses are in `house.rs`.

use strum::{EnumCount, EnumIter, IntoEnumIterator};

use super::cell::{Cell, CellSet};
use super::digit::{Digit, DigitSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumCount, EnumIter)]
pub enum Layout {
    /// Nine by nine.
    Full,
    /// Six by six.
    Mini,
}

impl Layout {
    /// Its cells and digits are all that there can be.
    pub const LARGEST: Self = Self::Full;

    /// How many rows a box has.
    pub const fn box_height(self) -> usize {
        match self {
            Self::Full => 3,
            Self::Mini => 2,
        }
    }

    /// How many columns a box has.
    pub const fn box_width(self) -> usize {
        3
    }

    /// How many rows there are. There are as many columns, boxes and digits.
    pub const fn size(self) -> usize {
        self.box_height() * self.box_width()
    }

    pub const fn cell_count(self) -> usize {
        self.size() * self.size()
    }

    pub fn with_size(size: usize) -> Option<Self> {
        Self::iter().find(|layout| layout.size() == size)
    }

    pub fn with_cell_count(count: usize) -> Option<Self> {
        Self::iter().find(|layout| layout.cell_count() == count)
    }

    pub const fn digits(self) -> DigitSet {
        DigitSet::from_bits((1 << self.size()) - 1)
    }

    /// The digit with this value, if the layout has one.
    pub fn digit(self, value: impl TryInto<u8>) -> Option<Digit> {
        Digit::new(value).filter(|&digit| self.digits().contains(digit))
    }

    /// What the digits of a row, column or box add up to.
    pub const fn house_sum(self) -> u8 {
        (self.size() * (self.size() + 1) / 2) as u8
    }

    /// What the digits of a solved grid add up to.
    pub const fn grid_sum(self) -> u32 {
        self.size() as u32 * self.house_sum() as u32
    }

    /// The cell that comes at this place in reading order, counting from 0.
    pub fn nth_cell(self, place: usize) -> Option<Cell> {
        let is_on_grid = place < self.cell_count();

        Cell::at(place / self.size(), place % self.size()).filter(|_| is_on_grid)
    }

    /// Pairs each cell with one of `values`, which are in reading order.
    pub fn cells_with<T>(
        self,
        values: impl IntoIterator<Item = T>,
    ) -> impl Iterator<Item = (Cell, T)> {
        self.cells().iter().zip(values)
    }

    /// Where some cells end up when the grid is turned upside down.
    pub fn turned(self, cells: CellSet) -> CellSet {
        let last = self.size() - 1;
        let turned = |cell: Cell| Cell::at(last - cell.row(), last - cell.column());

        cells.iter().filter_map(turned).collect()
    }
}
