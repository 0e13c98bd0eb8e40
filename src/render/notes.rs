//! Where a cell's notes go.

use super::font::{Font, Weight};
use super::surface::Rect;
use crate::puzzle::{Digit, DigitSet, Variant};

/// The font, and the box that each note is centred in.
pub fn arrange(notes: DigitSet, cell: Rect, variant: Variant) -> (Font, Vec<(Digit, Rect)>) {
    match variant {
        Variant::Classic => fixed(notes, cell),
        Variant::Killer => packed(notes, cell),
    }
}

/// Each digit has its own place in a 3x3.
fn fixed(notes: DigitSet, cell: Rect) -> (Font, Vec<(Digit, Rect)>) {
    const PITCH: i32 = 32;
    let (x, y) = cell.centre();
    let place = |digit: Digit| {
        let (row, column) = (digit.index() as i32 / 3 - 1, digit.index() as i32 % 3 - 1);
        (
            digit,
            Rect::around((x + PITCH * column, y + PITCH * row), PITCH, PITCH),
        )
    };
    (Font(Weight::Medium, 30), notes.iter().map(place).collect())
}

/// A 3x3 under a sum would be too small to read. The wide spacing keeps `1 7` from looking like a sum of 17.
fn packed(notes: DigitSet, cell: Rect) -> (Font, Vec<(Digit, Rect)>) {
    const LINE: i32 = 30;
    let (size, pitch) = match notes.len() {
        ..=3 => (33, 26),
        5 | 6 => (30, 24),
        4 | 7 | 8 => (29, 20),
        _ => (26, 16),
    };
    let digits: Vec<Digit> = notes.iter().collect();
    let (per_line, first_line) = if digits.len() <= 4 {
        (4, 58)
    } else {
        (digits.len().div_ceil(2), 47)
    };
    let mut places = Vec::new();
    for (line, y) in digits.chunks(per_line).zip([first_line, first_line + LINE]) {
        let left = cell.centre().0 - pitch * line.len() as i32 / 2;
        let place = |(&digit, index)| {
            (
                digit,
                Rect::new(left + pitch * index, cell.top + y - LINE / 2, pitch, LINE),
            )
        };
        places.extend(line.iter().zip(0..).map(place));
    }
    (Font(Weight::Medium, size), places)
}
