//! Pressing the keys for a move, and counting the presses.

use std::collections::BTreeSet;

use crate::support::{Player, Seen};

/// The style of a button that is lit in blue.
const PRIMARY: u64 = 1;

/// The style of the digits while they make notes.
const SUCCESS: u64 = 3;

pub struct Thumb {
    pub player: Player,
    pub taps: usize,
    /// How many rows a box has. It always has three columns.
    box_height: usize,
}

impl Thumb {
    pub fn new(player: Player) -> Self {
        let box_height = player.board.grid().len().isqrt() / 3;

        Self {
            player,
            taps: 0,
            box_height,
        }
    }

    pub async fn tap(&mut self, verb: &str) {
        self.player.tap(verb).await;
        self.taps += 1;
    }

    pub async fn place(&mut self, cell: usize, digit: char) {
        while self.is_noting() {
            self.tap("notes").await;
        }

        self.go_to(cell).await;
        self.tap(&format!("digit:{digit}")).await;
    }

    /// Toggles the notes that differ, or erases them all and starts afresh if that is quicker.
    pub async fn change_notes(&mut self, cell: usize, from: &BTreeSet<char>, to: &BTreeSet<char>) {
        let mut toggles: Vec<&char> = from.symmetric_difference(to).collect();
        if toggles.is_empty() {
            return;
        }

        if !self.is_noting() {
            self.tap("notes").await;
        }
        self.go_to(cell).await;

        if toggles.len() > to.len() + 1 {
            self.tap("erase").await;
            toggles = to.iter().collect();
        }
        for digit in toggles {
            self.tap(&format!("digit:{digit}")).await;
        }
    }

    /// Clears the digits that a cage needs from around it, if the keypad has a key for that.
    pub async fn clear_around(&mut self, cage: usize) {
        self.go_to(cage).await;
        self.show_boxes().await;

        self.tap("sets").await;
        if self.player.board.button("around").is_some() {
            self.tap("around").await;
        }
        if self.player.board.button("digit:1").is_none() {
            self.tap("back").await;
        }
    }

    /// The cells in an order that is quick to visit: box by box, from the cursor's.
    pub fn route(&self, cells: BTreeSet<usize>) -> Vec<usize> {
        let cursor = self.player.board.cursor();

        let mut cells = Vec::from_iter(cells);
        cells.sort_by_key(|&cell| {
            (
                self.box_of(cell) != self.box_of(cursor),
                self.box_of(cell),
                cell != cursor,
            )
        });
        cells
    }

    async fn go_to(&mut self, cell: usize) {
        if self.player.board.cursor() == cell {
            return;
        }

        // A Mini's keypad always has keys for the cells of the cursor's box.
        let has_cell_keys = self.box_height == 2;
        let is_in_picked_box = (has_cell_keys || self.picks_cells())
            && self.box_of(self.player.board.cursor()) == self.box_of(cell);
        if !is_in_picked_box {
            self.show_boxes().await;
            self.tap(&format!("pad:{}", self.box_of(cell) + 1)).await;
        }

        if self.player.board.cursor() != cell {
            let place_in_box = cell / 9 % self.box_height * 3 + cell % 3;
            let verb = if has_cell_keys { "cell" } else { "pad" };

            self.tap(&format!("{verb}:{}", place_in_box + 1)).await;
        }
    }

    async fn show_boxes(&mut self) {
        if self.picks_cells() {
            self.tap("back").await;
        }
    }

    /// A grid has as many boxes across as a box has rows.
    fn box_of(&self, cell: usize) -> usize {
        let band = cell / 9 / self.box_height;

        band * self.box_height + cell % 9 / 3
    }

    fn picks_cells(&self) -> bool {
        self.style_of_key_in_row(0) == PRIMARY
    }

    fn is_noting(&self) -> bool {
        self.style_of_key_in_row(3) == SUCCESS
    }

    /// The first row starts with an arrow, and the fourth with a digit.
    fn style_of_key_in_row(&self, row: usize) -> u64 {
        let key = &self.player.board.components[row]["components"][0];

        key["style"].as_u64().unwrap()
    }
}
