//! The board message: a heading, the grid, what has just happened, the open panel and its buttons.

mod keypad;
mod keys;
mod menus;
mod message;
mod notices;
mod panels;
mod posted_hint;
mod state_of_play;
mod sums;

pub use keypad::{form, moves_form};
pub use message::board;
pub use posted_hint::posted_hint;
