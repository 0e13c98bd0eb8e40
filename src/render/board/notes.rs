//! Where a cell's notes and corner marks go.

use super::Scene;
use super::places::Places;
use crate::puzzle::{Candidate, Cell, Digit, DigitSet};
use crate::render::font::{Font, Weight};
use crate::render::geometry::{Point, Rect};

pub struct NoteLayout {
    pub font: Font,
    /// Each note, with the box that it is centred in.
    pub places: Vec<(Digit, Rect)>,
}

/// Rows of three in which each digit has its own place, so that the gaps show patterns.
struct Lattice {
    font_size: i32,
    across: i32,
    down: i32,
    /// How far its middle lies below the cell's.
    drop: i32,
}

const WHOLE_CELL: Lattice = Lattice {
    font_size: 30,
    across: 32,
    down: 32,
    drop: 0,
};

const UNDER_A_SUM: Lattice = Lattice {
    font_size: 25,
    across: 27,
    down: 22,
    drop: 11,
};

pub fn arrange(cell: Cell, scene: &Scene) -> NoteLayout {
    let notes = scene.notes.at(cell);
    let area = scene.places().cell(cell);

    let is_a_step = scene
        .hint
        .as_ref()
        .is_some_and(|hint| !hint.candidates.is_empty() || hint.answer.is_some());

    if !scene.annotations.corners.at(cell).is_empty() {
        between_corners(notes, area, scene.places())
    } else if !scene.puzzle.has_cages() {
        fixed(notes, area, &WHOLE_CELL, scene)
    } else if is_a_step {
        // A hint's few candidates have to be read one by one, through its chips and strikes.
        packed(notes, area, scene.places())
    } else {
        fixed(notes, area, &UNDER_A_SUM, scene)
    }
}

/// Corner marks fill the corners first, and then spread along the top and the bottom.
pub fn arrange_corners(cell: Cell, scene: &Scene) -> NoteLayout {
    // Two marks side by side could be taken for a sum, so that is left until the bottom is full.
    const MOST_ALONG_THE_BOTTOM: usize = 5;

    let board = scene.places();
    let marks: Vec<Digit> = scene.annotations.corners.at(cell).iter().collect();

    // The marks keep clear of a cage's dashes.
    let inset = if scene.puzzle.has_cages() { 24 } else { 17 };
    let area = board.cell(cell).grown(-board.scaled(inset));

    let has_sum = scene
        .puzzle
        .cage_at(cell)
        .is_some_and(|cage| cage.head() == cell);
    let on_top = match marks.len() {
        count if has_sum => 1 + usize::from(count > 1 + MOST_ALONG_THE_BOTTOM),
        count => count.div_ceil(2).max(2),
    };
    let (top, bottom) = marks.split_at(on_top.min(marks.len()));

    let top_left = match (has_sum, top.len()) {
        (true, 1) => area.right,
        (true, _) => area.right - board.scaled(16),
        (false, _) => area.left,
    };
    let size = if bottom.len() > 4 { 18 } else { 25 };

    NoteLayout {
        font: Weight::Bold.at(board.scaled(size)),
        places: [
            spread(top, top_left, area.right, area.top),
            spread(bottom, area.left, area.right, area.bottom),
        ]
        .concat(),
    }
}

/// With marks in its corners, a cell has room for its notes only in one line across its middle.
fn between_corners(notes: DigitSet, cell: Rect, board: Places) -> NoteLayout {
    let digits: Vec<Digit> = notes.iter().collect();
    let count = digits.len() as i32;

    let size = (150 / count.max(1)).min(27);
    let half_width = board.scaled(size) * (count - 1) * 3 / 10;
    let (x, y) = cell.centre();

    NoteLayout {
        font: Weight::Medium.at(board.scaled(size)),
        places: spread(&digits, x - half_width, x + half_width, y),
    }
}

/// Puts the first digit at `left`, the last at `right`, and the rest evenly between.
fn spread(digits: &[Digit], left: i32, right: i32, middle: i32) -> Vec<(Digit, Rect)> {
    let gaps = (digits.len() as i32 - 1).max(1);
    let place = |(index, &digit): (i32, &Digit)| {
        (
            digit,
            Rect::around((left + (right - left) * index / gaps, middle), 0, 0),
        )
    };

    (0..).zip(digits).map(place).collect()
}

/// Where a candidate is drawn, if the scene shows it.
pub fn centre_of(Candidate { cell, digit }: Candidate, scene: &Scene) -> Option<Point> {
    let places = arrange(cell, scene).places;
    let (_, place) = places.into_iter().find(|&(note, _)| note == digit)?;

    Some(place.centre())
}

fn fixed(notes: DigitSet, cell: Rect, lattice: &Lattice, scene: &Scene) -> NoteLayout {
    let places = scene.places();
    let across = places.scaled(lattice.across);
    let down = places.scaled(lattice.down);

    let rows = scene.puzzle.layout().size() as i32 / 3;
    let (x, y) = cell.centre();
    let first_row = y + places.scaled(lattice.drop) - down * (rows - 1) / 2;

    let place = |digit: Digit| {
        let row = digit.index() as i32 / 3;
        let columns_from_middle = digit.index() as i32 % 3 - 1;
        let centre = (x + across * columns_from_middle, first_row + down * row);

        (digit, Rect::around(centre, across, down))
    };

    NoteLayout {
        font: Weight::Medium.at(places.scaled(lattice.font_size)),
        places: notes.iter().map(place).collect(),
    }
}

/// Packs the notes in one or two lines, which leaves room for larger digits.
fn packed(notes: DigitSet, cell: Rect, board: Places) -> NoteLayout {
    const MOST_ON_ONE_LINE: usize = 4;

    // The spacing is as wide as will fit, which keeps `1 7` from looking like a sum of 17.
    let (size, pitch) = match notes.len() {
        ..=3 => (33, 26),
        5 | 6 => (30, 24),
        4 | 7 | 8 => (29, 20),
        _ => (26, 16),
    };
    let [size, pitch, line_height] = [size, pitch, 30].map(|length| board.scaled(length));

    let (per_line, mut top) = if notes.len() <= MOST_ON_ONE_LINE {
        (MOST_ON_ONE_LINE, cell.top + board.scaled(43))
    } else {
        (notes.len().div_ceil(2), cell.top + board.scaled(32))
    };

    let digits: Vec<Digit> = notes.iter().collect();
    let mut places = Vec::new();

    for line in digits.chunks(per_line) {
        let mut left = cell.centre().0 - pitch * line.len() as i32 / 2;
        for &digit in line {
            places.push((digit, Rect::new(left, top, pitch, line_height)));
            left += pitch;
        }
        top += line_height;
    }

    NoteLayout {
        font: Weight::Medium.at(size),
        places,
    }
}
