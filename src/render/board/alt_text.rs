//! A grid in words, for a screen reader.
//!
//! Scripts rely on the lines that start with `Row`, so their form never changes.

use itertools::Itertools;

use super::Scene;
use crate::model::Language;
use crate::puzzle::{Cage, Cell};
use crate::text::say;

pub fn describe(language: Language, scene: &Scene) -> String {
    let mut lines = vec![say!(
        language,
        "alt-board",
        variant = scene.puzzle.variant()
    )];

    for row in scene.puzzle.layout().rows() {
        let value = |cell| scene.digits[cell].map_or(0, |digit| digit.value());
        let values = row.cells().iter().map(value).join(" ");

        lines.push(say!(language, "alt-row", number = row.number(), values));
    }

    if let Some(cursor) = scene.cursor {
        lines.push(say!(language, "alt-cursor", cursor));
    }

    let cages = scene.puzzle.drawn_cages();
    if !cages.is_empty() {
        let cages = cages
            .iter()
            .map(|cage| describe_cage(language, cage))
            .join("; ");
        lines.push(say!(language, "alt-cages", cages));
    }

    lines.join("\n")
}

fn describe_cage(language: Language, cage: &Cage) -> String {
    let cells = cage.cells.iter().map(Cell::shorthand).format(" ");

    if cage.has_sum() {
        format!("{}: {cells}", cage.sum)
    } else {
        say!(language, "alt-cage-without-sum", cells = cells.to_string())
    }
}
