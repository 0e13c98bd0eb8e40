//! Where things are on a board, in pixels.
//!
//! Every layout fills the same square, so one with fewer cells has larger ones. Lengths inside a
//! cell are given for a 9x9, and scaled from there.
//!
//! Lines sit on multiples of 3, so that they stay sharp at a third and two thirds of the size.

use crate::puzzle::{Cell, House, Layout};
use crate::render::geometry::{Point, Rect};

pub const THIN_LINE: i32 = 3;
pub const BOX_LINE: i32 = 6;

/// The rounding of the grid's corners, and of the cursor's.
pub const RADIUS: i32 = 12;

/// The room for labels, above the grid and to its left.
pub const GUTTER: i32 = 51;

/// The side of a cell of a 9x9.
const SMALLEST_CELL: i32 = 105;

/// The side of the square that the cells and the lines between them have.
const ROOM: i32 = 975;

#[derive(Clone, Copy)]
pub struct Places {
    pub rows: Axis,
    pub columns: Axis,
}

/// The rows, or the columns.
#[derive(Clone, Copy)]
pub struct Axis {
    pub count: usize,
    /// How many of them a box has.
    in_a_box: usize,
    cell: i32,
}

impl Axis {
    /// Where the row or column with this index starts.
    pub const fn start(self, line: usize) -> i32 {
        let cells_before = line as i32;
        let box_lines_before = (line / self.in_a_box) as i32;

        GUTTER
            + BOX_LINE
            + (self.cell + THIN_LINE) * cells_before
            + (BOX_LINE - THIN_LINE) * box_lines_before
    }

    /// Where it ends.
    pub const fn end(self, line: usize) -> i32 {
        self.start(line) + self.cell
    }

    pub const fn middle(self, line: usize) -> i32 {
        (self.start(line) + self.end(line)) / 2
    }

    /// Where each line between two boxes starts and ends.
    pub fn box_lines(self) -> impl Iterator<Item = (i32, i32)> {
        let firsts_of_boxes = (self.in_a_box..self.count).step_by(self.in_a_box);

        firsts_of_boxes.map(move |line| (self.end(line - 1), self.start(line)))
    }

    const fn outer_end(self) -> i32 {
        self.end(self.count - 1) + BOX_LINE
    }
}

impl Places {
    pub fn of(layout: Layout) -> Self {
        let count = layout.size();
        let most_boxes = count / layout.box_height().min(layout.box_width());

        let lines =
            THIN_LINE * (count - 1) as i32 + (BOX_LINE - THIN_LINE) * (most_boxes - 1) as i32;
        let cell = (ROOM - lines) / count as i32;

        let axis = |in_a_box| Axis {
            count,
            in_a_box,
            cell,
        };
        Self {
            rows: axis(layout.box_height()),
            columns: axis(layout.box_width()),
        }
    }

    /// The places of the grid when it is mirrored in its diagonal.
    pub const fn transposed(self) -> Self {
        Self {
            rows: self.columns,
            columns: self.rows,
        }
    }

    /// What a length in a cell of a 9x9 comes to here.
    pub const fn scaled(self, length: i32) -> i32 {
        length * self.rows.cell / SMALLEST_CELL
    }

    /// The grid with its outer line.
    pub const fn grid(self) -> Rect {
        Rect {
            left: GUTTER,
            top: GUTTER,
            right: self.columns.outer_end(),
            bottom: self.rows.outer_end(),
        }
    }

    pub const fn cell(self, cell: Cell) -> Rect {
        self.span(cell, cell)
    }

    pub fn house(self, house: House) -> Rect {
        let cells = house.cell_list();

        self.span(cells[0], cells[cells.len() - 1])
    }

    /// From one cell's top left to another's bottom right.
    const fn span(self, first: Cell, last: Cell) -> Rect {
        Rect {
            left: self.columns.start(first.column()),
            top: self.rows.start(first.row()),
            right: self.columns.end(last.column()),
            bottom: self.rows.end(last.row()),
        }
    }

    /// The line between a cell and its neighbour to the right or below.
    pub const fn between(self, this: Cell, next: Cell) -> Rect {
        let this = self.cell(this);
        let next = self.cell(next);

        if this.top == next.top {
            this.with_columns(this.right, next.left)
        } else {
            this.with_rows(this.bottom, next.top)
        }
    }

    /// The size and the centre of a cell's digit. In a Killer it is smaller and lower, to make room
    /// for the sum.
    pub fn digit(self, holder: Cell, has_cages: bool) -> (i32, Point) {
        let (size, centre_from_top) = if has_cages { (63, 58) } else { (72, 52) };

        let area = self.cell(holder);
        let centre = (area.centre().0, area.top + self.scaled(centre_from_top));

        (self.scaled(size), centre)
    }

    /// The ring around a digit that a hint points at.
    pub fn ring(self, holder: Cell, has_cages: bool) -> Rect {
        const CLEARANCE: i32 = 12;

        let (size, centre) = self.digit(holder, has_cages);
        let diameter = (size + self.scaled(CLEARANCE)) / 2 * 2;

        Rect::around(centre, diameter, diameter)
    }

    /// The dot in the top right corner of the cell that was last changed.
    pub const fn last_move_dot(self, changed: Cell) -> Rect {
        let inset = self.scaled(20);
        let diameter = self.scaled(16);

        let area = self.cell(changed);
        Rect::around((area.right - inset, area.top + inset), diameter, diameter)
    }

    /// The line under a wrong digit.
    pub const fn underline(self, wrong: Cell) -> Rect {
        let width = self.scaled(39);
        let thickness = self.scaled(6);
        let from_top = self.scaled(87);

        let area = self.cell(wrong);
        let left = area.left + (area.width() - width) / 2;

        Rect::new(left, area.top + from_top, width, thickness)
    }
}
