//! The solver that thinks like a person. It never sees the solution, and has no words for what it finds.

mod focus;
mod grade;
mod ladder;
mod position;
mod step;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;

pub use focus::Focus;
pub use grade::{Grade, Path, grade};
pub use ladder::{Rung, every_step, ladder, next_step};
pub use position::Position;
pub use step::{
    Blocker, Contradiction, Leftovers, Link, Pattern, Reason, RectangleUse, Step, SumUse,
};
pub use technique::Technique;
