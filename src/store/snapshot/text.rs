//! The text forms of sets in a snapshot. Each has a writer, and a reader that fails on damage.

use itertools::Itertools;

use crate::puzzle::{CandidateSet, Cell, CellSet, Digit, DigitSet, Layout};

/// Enough for most, so that the text is written without being moved as it grows.
const USUAL_BYTES_OF_A_CELL: usize = 6;

/// The digits of each cell in turn, joined by commas, such as `12,,7`.
pub fn write_sets(set_of: impl Fn(Cell) -> DigitSet) -> String {
    let cells = Layout::LARGEST.cells();
    let mut text = String::with_capacity(USUAL_BYTES_OF_A_CELL * cells.len());

    for cell in cells.iter() {
        text.extend(set_of(cell).iter().map(Digit::to_char));
        text.push(',');
    }

    text.truncate(text.trim_end_matches(',').len());
    text
}

pub fn read_sets(text: &str, mut take: impl FnMut(Cell, DigitSet)) -> Option<()> {
    for (index, digits) in text.split(',').enumerate() {
        take(Cell::new(index)?, DigitSet::parse(digits)?);
    }

    Some(())
}

/// Each cell and its digits, such as `r1c1:12 r1c3:7`.
pub fn write_candidates(candidates: &CandidateSet) -> String {
    let cells = candidates.cells().iter();

    cells
        .map(|cell| format!("{cell}:{}", candidates.at(cell)))
        .join(" ")
}

pub fn read_candidates(text: &str) -> Option<CandidateSet> {
    let mut candidates = CandidateSet::EMPTY;

    for word in text.split_whitespace() {
        let (cell, digits) = word.split_once(':')?;
        candidates.insert(Cell::parse(cell)?, DigitSet::parse(digits)?);
    }

    Some(candidates)
}

/// A number in hexadecimal, whose bit `n` stands for the cell with index `n`.
pub fn write_cells(cells: CellSet) -> String {
    let bits: u128 = cells.iter().map(|cell| 1 << cell.index()).sum();

    format!("{bits:x}")
}

pub fn read_cells(text: &str) -> Option<CellSet> {
    let bits = u128::from_str_radix(text, 16).ok()?;

    Some(
        Layout::LARGEST
            .cells()
            .filter(|cell| bits >> cell.index() & 1 == 1),
    )
}
