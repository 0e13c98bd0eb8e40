//! Where a cell's notes go.

use super::{Scene, layout};
use crate::puzzle::{Candidate, Digit, DigitSet, Variant};
use crate::render::font::{Font, Weight};
use crate::render::geometry::{Point, Rect};

pub struct NoteLayout {
    pub font: Font,
    /// Each note, with the box that it is centred in.
    pub places: Vec<(Digit, Rect)>,
}

/// A 3x3 in which each digit has its own place, so that the gaps show patterns.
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

pub fn arrange(notes: DigitSet, cell: Rect, scene: &Scene) -> NoteLayout {
    let is_a_step = scene
        .hint
        .as_ref()
        .is_some_and(|hint| !hint.candidates.is_empty() || hint.answer.is_some());

    match scene.puzzle.variant() {
        Variant::Classic => fixed(notes, cell, &WHOLE_CELL),
        // A hint's few candidates have to be read one by one, through its chips and strikes.
        Variant::Killer if is_a_step => packed(notes, cell),
        Variant::Killer => fixed(notes, cell, &UNDER_A_SUM),
    }
}

/// Where a candidate is drawn, if the scene shows it.
pub fn centre_of(Candidate { cell, digit }: Candidate, scene: &Scene) -> Option<Point> {
    let places = arrange(scene.notes.at(cell), layout::cell(cell), scene).places;
    let (_, place) = places.into_iter().find(|&(note, _)| note == digit)?;

    Some(place.centre())
}

fn fixed(notes: DigitSet, cell: Rect, lattice: &Lattice) -> NoteLayout {
    let (x, y) = cell.centre();

    let place = |digit: Digit| {
        let rows_from_middle = digit.index() as i32 / 3 - 1;
        let columns_from_middle = digit.index() as i32 % 3 - 1;
        let centre = (
            x + lattice.across * columns_from_middle,
            y + lattice.down * rows_from_middle + lattice.drop,
        );

        (digit, Rect::around(centre, lattice.across, lattice.down))
    };

    NoteLayout {
        font: Weight::Medium.at(lattice.font_size),
        places: notes.iter().map(place).collect(),
    }
}

/// Packs the notes in one or two lines, which leaves room for larger digits.
fn packed(notes: DigitSet, cell: Rect) -> NoteLayout {
    const LINE_HEIGHT: i32 = 30;
    const MOST_ON_ONE_LINE: usize = 4;

    // The spacing is as wide as will fit, which keeps `1 7` from looking like a sum of 17.
    let (size, pitch) = match notes.len() {
        ..=3 => (33, 26),
        5 | 6 => (30, 24),
        4 | 7 | 8 => (29, 20),
        _ => (26, 16),
    };
    let (per_line, mut top) = if notes.len() <= MOST_ON_ONE_LINE {
        (MOST_ON_ONE_LINE, cell.top + 43)
    } else {
        (notes.len().div_ceil(2), cell.top + 32)
    };

    let digits: Vec<Digit> = notes.iter().collect();
    let mut places = Vec::new();

    for line in digits.chunks(per_line) {
        let mut left = cell.centre().0 - pitch * line.len() as i32 / 2;
        for &digit in line {
            places.push((digit, Rect::new(left, top, pitch, LINE_HEIGHT)));
            left += pitch;
        }
        top += LINE_HEIGHT;
    }

    NoteLayout {
        font: Weight::Medium.at(size),
        places,
    }
}
