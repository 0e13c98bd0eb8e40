//! Why a move or a pasted puzzle is refused. The core has these causes as data, with no words.

mod moves;
mod puzzles;

pub use moves::mistyped;
pub use puzzles::unreadable;
