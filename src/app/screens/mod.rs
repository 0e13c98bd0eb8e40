//! Turning a game into the view of it that its player may have.
//!
//! Nothing here writes. Each function borrows its `Turn` immutably, and so cannot commit.

mod board;
mod cover;
mod finish;
pub mod guide;
mod lead;
mod review;

pub use board::{game, game_with, question, stakes, timer};
pub use cover::cover;
pub use finish::finish;
pub use lead::lead;
pub use review::{require_solution_known, review};
