//! What all modes share: starting a game, moves from the keypad, the grid and typing, and results.
//!
//! However a game ends, `results.rs` records it.

pub mod buttons;
pub mod current_game;
pub mod grid;
pub mod new_game;
pub mod posted_hints;
pub mod results;
mod share;
pub mod slow_hints;
pub mod switch;
pub mod taps;
mod typing;
