//! A puzzle's steps and a player's notes, read from what Nonet prints.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use crate::support::{Player, Seen, nonet};

/// Some digits for each of some cells, which go by their index in reading order.
pub type Notes = BTreeMap<usize, BTreeSet<char>>;

#[derive(Deserialize)]
pub struct Step {
    text: String,
    /// Such as `r1c2=5`.
    pub placements: Vec<String>,
    /// Such as `r1c2-5`.
    pub eliminations: Vec<String>,
}

impl Step {
    pub fn placement(&self) -> Option<(usize, char)> {
        let effect = self.placements.first()?;

        Some((cell_of(effect), effect.chars().last()?))
    }

    pub fn changed_cells(&self) -> BTreeSet<usize> {
        self.eliminations
            .iter()
            .map(|effect| cell_of(effect))
            .collect()
    }

    /// The first cell of the cage, if the step says that a real cage needs some digits.
    pub fn needy_cage(&self) -> Option<usize> {
        let is_about_a_need = ["Needed digit", "Digit confined", "Cage fitting"]
            .iter()
            .any(|name| self.text.starts_with(name));
        let (_, from_cell) = self.text.rsplit_once(" cage at ")?;

        is_about_a_need.then(|| cell_of(from_cell))
    }
}

pub async fn steps(player: &mut Player) -> Vec<Step> {
    let export = player.run("export").await.text();
    let puzzle = export.split("```").nth(1).unwrap();

    serde_json::from_str(&nonet("explain --json", puzzle)).unwrap()
}

/// The export lists each cell that has notes, as in `47+125`.
pub async fn notes(player: &mut Player) -> Notes {
    let export = player.run("export").await.text();
    let noted_cell = |word: &str| {
        let (cell, digits) = word.split_once('+').filter(|(cell, _)| cell.len() == 2)?;
        let number: usize = cell.parse().ok()?;

        Some((number / 10 * 9 + number % 10 - 10, digits.chars().collect()))
    };

    export.split_whitespace().filter_map(noted_cell).collect()
}

/// The index of the cell that `text` starts with, such as `r4c7`.
fn cell_of(text: &str) -> usize {
    let [b'r', row, b'c', column, ..] = text.as_bytes() else {
        panic!("{text} does not start with a cell");
    };

    9 * usize::from(row - b'1') + usize::from(column - b'1')
}
