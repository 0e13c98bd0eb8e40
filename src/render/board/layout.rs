//! Where things are on a board, in pixels.
//!
//! Lines sit on multiples of 3, so that they stay sharp at a third and two thirds of the size.

use crate::puzzle::{Cell, Variant};
use crate::render::geometry::{Point, Rect};

pub const CELL: i32 = 105;
pub const THIN_LINE: i32 = 3;
pub const BOX_LINE: i32 = 6;

/// The rounding of the grid's corners, and of the cursor's.
pub const RADIUS: i32 = 12;

/// The room for labels, above the grid and to its left.
pub const GUTTER: i32 = 51;

/// The grid with its outer line.
pub const GRID: Rect = Rect {
    left: GUTTER,
    top: GUTTER,
    right: end(8) + BOX_LINE,
    bottom: end(8) + BOX_LINE,
};

/// Where the row or column with this index starts.
pub const fn start(line: usize) -> i32 {
    let cells_before = line as i32;
    let box_lines_before = cells_before / 3;

    GUTTER
        + BOX_LINE
        + (CELL + THIN_LINE) * cells_before
        + (BOX_LINE - THIN_LINE) * box_lines_before
}

/// Where it ends.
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

/// The line between a cell and its neighbour to the right or below.
pub const fn between(this: Cell, next: Cell) -> Rect {
    let this = cell(this);
    let next = cell(next);

    if this.top == next.top {
        this.with_columns(this.right, next.left)
    } else {
        this.with_rows(this.bottom, next.top)
    }
}

/// The size and the centre of a cell's digit. A Killer's is smaller and lower, to make room for the
/// sum.
pub fn digit(holder: Cell, variant: Variant) -> (i32, Point) {
    let (size, centre_from_top) = match variant {
        Variant::Killer => (63, 58),
        Variant::Classic => (72, 52),
    };

    let area = cell(holder);
    (size, (area.centre().0, area.top + centre_from_top))
}

/// The ring around a digit that a hint points at.
pub fn ring(holder: Cell, variant: Variant) -> Rect {
    const ROOM: i32 = 12;

    let (size, centre) = digit(holder, variant);
    let diameter = (size + ROOM) / 2 * 2;

    Rect::around(centre, diameter, diameter)
}

/// The dot in the top right corner of the cell that was last changed.
pub const fn last_move_dot(changed: Cell) -> Rect {
    const INSET: i32 = 20;
    const DIAMETER: i32 = 16;

    let area = cell(changed);
    Rect::around((area.right - INSET, area.top + INSET), DIAMETER, DIAMETER)
}

/// The line under a wrong digit.
pub const fn underline(wrong: Cell) -> Rect {
    const WIDTH: i32 = 39;
    const THICKNESS: i32 = 6;
    const FROM_TOP: i32 = 87;

    let area = cell(wrong);
    Rect::new(
        area.left + (CELL - WIDTH) / 2,
        area.top + FROM_TOP,
        WIDTH,
        THICKNESS,
    )
}
