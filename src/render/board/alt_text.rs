//! A grid in words, for a screen reader.
//!
//! Scripts rely on the lines that start with `Row`, so their form never changes.

use itertools::Itertools;

use super::Scene;
use crate::puzzle::{Cage, Cell, House};

pub fn describe(scene: &Scene) -> String {
    let mut lines = vec![format!(
        "{} Sudoku, with 0 for a blank.",
        scene.puzzle.variant()
    )];

    for row in House::rows() {
        let value = |cell| scene.digits[cell].map_or(0, |digit| digit.value());
        let values = row.cells().iter().map(value).format(" ");
        lines.push(format!("Row {}: {values}", row.number()));
    }

    if let Some(cursor) = scene.cursor {
        lines.push(format!("Cursor at {cursor}."));
    }

    let cages = scene.puzzle.drawn_cages();
    if !cages.is_empty() {
        let cages = cages.iter().map(describe_cage).format("; ");
        lines.push(format!(
            "Cages, as a sum and each cell's row and column. {cages}."
        ));
    }

    lines.join("\n")
}

fn describe_cage(cage: &Cage) -> String {
    let cells = cage.cells.iter().map(Cell::shorthand).format(" ");

    if cage.has_sum() {
        format!("{}: {cells}", cage.sum)
    } else {
        format!("no sum: {cells}")
    }
}
