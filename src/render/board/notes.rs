//! Where a cell's notes go.

use crate::puzzle::{Digit, DigitSet, Variant};
use crate::render::font::{Font, Weight};
use crate::render::geometry::Rect;

pub struct NoteLayout {
    pub font: Font,
    /// Each note, with the box that it is centred in.
    pub places: Vec<(Digit, Rect)>,
}

pub fn arrange(notes: DigitSet, cell: Rect, variant: Variant) -> NoteLayout {
    match variant {
        Variant::Classic => fixed(notes, cell),
        Variant::Killer => packed(notes, cell),
    }
}

/// Gives each digit its own place in a 3x3.
fn fixed(notes: DigitSet, cell: Rect) -> NoteLayout {
    const PITCH: i32 = 32;
    let (x, y) = cell.centre();

    let place = |digit: Digit| {
        let rows_from_middle = digit.index() as i32 / 3 - 1;
        let columns_from_middle = digit.index() as i32 % 3 - 1;
        let centre = (
            x + PITCH * columns_from_middle,
            y + PITCH * rows_from_middle,
        );

        (digit, Rect::around(centre, PITCH, PITCH))
    };

    NoteLayout {
        font: Weight::Medium.at(30),
        places: notes.iter().map(place).collect(),
    }
}

/// Packs the notes in one or two lines, since a 3x3 under a sum would be too small to read.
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
