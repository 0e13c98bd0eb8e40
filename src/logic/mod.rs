//! The solver that thinks like a person. It never sees the solution, and has no words for what it finds.

mod focus;
mod grade;
mod ladder;
mod path;
mod position;
mod step;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;

pub use focus::Focus;
pub use grade::{Grade, grade};
pub use ladder::{Ladder, Rung, every_step, next_step};
pub use path::Path;
pub use position::Position;
pub use step::{
    Blocker, Contradiction, Leftovers, Link, Pattern, Reason, RectangleUse, Step, SumUse,
};
pub use technique::Technique;
