//! Returning a player to a game that they already have.

use crate::app::turn::Turn;
use crate::app::{Result, screens};
use crate::model::SavedGame;
use crate::view::Screen;

/// Makes a game the current one, and shows it with its keypad.
pub fn switch_to(turn: &mut Turn, mut saved: SavedGame) -> Result<Screen> {
    turn.make_current(&mut saved)?;
    screens::game(turn, &saved)
}
