//! The chains of just two strong links on one digit, which people know by their shapes.

use itertools::Itertools;

use super::strong_links;
use crate::logic::techniques::findings::{Findings, KEEP_SEARCHING, Search};
use crate::logic::{Chain, Pattern, Position, StrongLink};
use crate::puzzle::{CellSet, House, HouseKind, Layout};

/// Skyscraper: two parallel lines have two places each, and a crossing line joins one from each.
///
/// At most one of the 4s in column 1 is right, so r1c5 or r5c6 is 4. Each `x` sees both, and loses
/// 4:
///
/// ```text
/// 4 . . | . 4 . | . . .
///       |     x |
///       |     x |
/// ------+-------+------
///       |   x   |
/// 4 . . | . . 4 | . . .
///       |   x   |
/// ```
pub fn skyscraper(position: &Position, found: &mut Findings) -> Search {
    chains_of_two_lines(is_skyscraper, position, found)
}

fn is_skyscraper(layout: Layout, first: StrongLink, second: StrongLink) -> bool {
    let meet_in_a_line = layout
        .shared_houses(joint(first, second))
        .any(House::is_line);

    kind(first) == kind(second) && meet_in_a_line
}

/// Two-string kite: a row and a column have two places each, and a box joins one from each.
///
/// Say row 1 has its 4 in r1c2 or r1c7, and column 1 has its 4 in r3c1 or r8c1. Since r1c2 and r3c1
/// share a box, at most one of them is 4. So r1c7 or r8c1 is, and r8c7 loses 4.
pub fn two_string_kite(position: &Position, found: &mut Findings) -> Search {
    chains_of_two_lines(is_kite, position, found)
}

fn is_kite(layout: Layout, first: StrongLink, second: StrongLink) -> bool {
    let mut shared = layout.shared_houses(joint(first, second));
    let meet_in_a_box = shared.any(|house| !house.is_line());

    kind(first) != kind(second) && meet_in_a_box
}

/// Empty rectangle: a box's places all lie in one row and one column, which turns a corner.
///
/// Column 7 has two places for 4. If r5c7 is not 4, then r1c7 is, and box 1 has its 4 in column 2.
/// Either way, `x` loses 4:
///
/// ```text
/// 4 4 4 |       | 4
/// . 4 . |       | .
/// . 4 . |       | .
/// ------+-------+--
///       |       | .
///   x   |       | 4
/// ```
pub fn empty_rectangle(position: &Position, found: &mut Findings) -> Search {
    for digit in position.layout().digits().iter() {
        let in_lines = strong_links::in_houses(position.layout().lines(), digit, position);

        let mut in_boxes = strong_links::in_houses(position.layout().boxes(), digit, position);
        in_boxes.extend(strong_links::between_groups(
            position.layout().boxes(),
            digit,
            position,
        ));

        for (&line, &block) in in_lines.iter().cartesian_product(&in_boxes) {
            if is_empty_rectangle(position.layout(), line, block) {
                offer(line, block, position, found)?;
            }
        }
    }

    KEEP_SEARCHING
}

/// The line sees one arm of the box across its own direction, and the other arm runs beside it.
fn is_empty_rectangle(layout: Layout, line: StrongLink, block: StrongLink) -> bool {
    let is_parallel = |house: House| Some(house.kind()) == kind(line);
    let is_crossing = |house: House| house.is_line() && !is_parallel(house);

    let passes_the_box = line.house().zip(block.house());
    let passes_the_box = passes_the_box.is_some_and(|(a, b)| !a.cells().intersects(b.cells()));
    let turns_a_corner = layout.shared_houses(block.cells()).count() == 1;

    passes_the_box
        && turns_a_corner
        && layout.shared_houses(joint(line, block)).any(is_crossing)
        && layout.shared_houses(block.on.cells).any(is_parallel)
}

/// Finds the chains of two strong links, in different lines, that `has_shape` accepts.
fn chains_of_two_lines(
    has_shape: fn(Layout, StrongLink, StrongLink) -> bool,
    position: &Position,
    found: &mut Findings,
) -> Search {
    for digit in position.layout().digits().iter() {
        let links = strong_links::in_houses(position.layout().lines(), digit, position);

        for (first, second) in links.into_iter().tuple_combinations() {
            if !first.cells().intersects(second.cells())
                && has_shape(position.layout(), first, second)
            {
                offer(first, second, position, found)?;
            }
        }
    }

    KEEP_SEARCHING
}

fn offer(
    first: StrongLink,
    second: StrongLink,
    position: &Position,
    found: &mut Findings,
) -> Search {
    let chain = Chain::open(vec![first, second]);

    found.eliminate(chain.eliminations(position), || Pattern::Chain(chain))
}

/// The cells of the weak link between two strong ones.
fn joint(first: StrongLink, second: StrongLink) -> CellSet {
    first.on.cells | second.off.cells
}

/// Whether the link is in a row, a column or a box.
fn kind(link: StrongLink) -> Option<HouseKind> {
    link.house().map(House::kind)
}
