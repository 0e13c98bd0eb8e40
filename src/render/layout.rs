//! Where things are. Lines sit on multiples of 3, so that they stay sharp at a third and two thirds of the size.

use super::surface::Rect;
use crate::puzzle::Cell;

pub const SIDE: i32 = 1050;
pub const CELL: i32 = 105;
pub const THIN_LINE: i32 = 3;
pub const BOX_LINE: i32 = 6;
pub const RADIUS: i32 = 12;
/// The room for labels, above and to the left.
pub const GUTTER: i32 = 51;
/// The grid with its outer line.
pub const GRID: Rect = Rect {
    left: GUTTER,
    top: GUTTER,
    right: end(8) + BOX_LINE,
    bottom: end(8) + BOX_LINE,
};

/// Where the row or column `line` starts.
pub const fn start(line: usize) -> i32 {
    GUTTER
        + BOX_LINE
        + (CELL + THIN_LINE) * line as i32
        + (BOX_LINE - THIN_LINE) * (line / 3) as i32
}

pub const fn end(line: usize) -> i32 {
    start(line) + CELL
}

pub const fn cell(cell: Cell) -> Rect {
    span(cell, cell)
}

/// From one cell's top left to another's bottom right.
pub const fn span(first: Cell, last: Cell) -> Rect {
    Rect {
        left: start(first.column()),
        top: start(first.row()),
        right: end(last.column()),
        bottom: end(last.row()),
    }
}
