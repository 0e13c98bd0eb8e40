//! The board message: a heading, what has just happened, the open panel, its buttons and the grid.

mod keys;
mod message;
mod notices;
mod panels;
mod state_of_play;
mod undoing;

pub use keys::form;
pub use message::board;
