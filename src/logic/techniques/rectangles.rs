//! Finds the rectangles that the uniqueness techniques reason about.
//!
//! If four blanks in two rows, two columns and two boxes held just two digits, swapping those
//! digits would give a second solution. So in a puzzle with one solution, some corner holds another
//! digit.

use crate::logic::{Pattern, Position, RectangleUse};
use crate::puzzle::{Cell, CellSet, DigitSet, Layout};

/// Four blanks in two rows, two columns and two boxes, which all have `digits` as candidates.
#[derive(Clone, Copy)]
pub struct Rectangle {
    pub corners: CellSet,
    pub digits: DigitSet,
    /// The corners that have other candidates too.
    pub roof: CellSet,
}

impl Rectangle {
    /// The roof's other candidates, of which at least one is true.
    pub fn extras(self, position: &Position) -> DigitSet {
        position.in_cells(self.roof) - self.digits
    }

    pub fn pattern(self, used: RectangleUse) -> Pattern {
        Pattern::Rectangle {
            corners: self.corners,
            digits: self.digits,
            roof: self.roof,
            used,
        }
    }
}

/// Each rectangle that has `roof_size` corners in its roof, once.
pub fn with_roof_size(roof_size: usize, position: &Position) -> impl Iterator<Item = Rectangle> {
    let pair_cells = position.pair_cells();

    pair_cells
        .iter()
        .flat_map(move |corner| starting_at(corner, pair_cells, position))
        .filter(move |rectangle| rectangle.roof.len() == roof_size)
}

/// The rectangles in which `corner` is the first pair cell.
///
/// A rectangle can be reached from each of its pair cells. Taking only the first avoids repeats.
fn starting_at(
    corner: Cell,
    pair_cells: CellSet,
    position: &Position,
) -> impl Iterator<Item = Rectangle> {
    let digits = position.at(corner);

    let mut having_both = position.layout().cells();
    for digit in digits.iter() {
        having_both &= position.places(digit);
    }

    let opposites = having_both - position.layout().peers(corner);
    opposites.iter().filter_map(move |opposite| {
        let corners = corners_in_two_boxes(position.layout(), corner, opposite)?;

        let starts_here = (corners & pair_cells).first() == Some(corner);
        let all_have_both = corners.is_subset(having_both);

        (starts_here && all_have_both).then_some(Rectangle {
            corners,
            digits,
            roof: corners - pair_cells,
        })
    })
}

/// The four corners of the rectangle with this diagonal, if they lie in exactly two boxes.
///
/// Across four boxes, a swap would change which digit each box holds, and so would not be valid.
fn corners_in_two_boxes(layout: Layout, corner: Cell, opposite: Cell) -> Option<CellSet> {
    let in_same_row = Cell::at(corner.row(), opposite.column())?;
    let in_same_column = Cell::at(opposite.row(), corner.column())?;

    let shares_box = |cell: Cell| layout.box_of(cell) == layout.box_of(corner);
    let is_in_two_boxes = shares_box(in_same_row) != shares_box(in_same_column);

    is_in_two_boxes.then(|| CellSet::from_iter([corner, in_same_row, in_same_column, opposite]))
}
