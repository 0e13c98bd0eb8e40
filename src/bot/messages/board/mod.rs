//! The board message: a heading, what has just happened, the open panel, its buttons and the grid.

mod keys;
mod message;
mod notices;
mod panels;
mod state_of_play;

pub use keys::form;
pub use message::board;
