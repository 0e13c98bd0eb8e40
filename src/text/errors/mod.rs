//! Why a move, a pasted puzzle or a picture is refused. The core has these causes as data, with no words.

mod moves;
mod pictures;
mod puzzles;

pub use moves::mistyped;
pub use puzzles::unreadable;
