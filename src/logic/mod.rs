//! The solver that thinks like a person. It never sees the solution, and has no words for what it
//! finds.
//!
//! A [`Position`] is a puzzle part-way through. Each [`Technique`] has a finder in `techniques`,
//! which reads a position and offers [`Step`]s. A [`Ladder`] says in which order the finders are
//! tried, a [`Path`] follows one through a puzzle, and [`grade()`] goes by how high that path
//! climbs. Nothing here is random, so one position always gives the same steps in the same order.
//!
//! # Terms
//!
//! - A *house* is a row, a column or a box, and a *line* is a row or a column.
//! - A *blank* is a cell with no digit yet. Its *candidates* are the digits that it may still take.
//! - A digit's *places* are the blanks in which it is a candidate.
//! - Two cells *see* each other, and are *peers*, if they share a house or a cage.
//! - A *pair cell* is a blank with exactly two candidates.
//! - A cage's *remainder* is its blanks and what is left of its sum.
//! - A remainder's *open sets* are the combinations of digits that its candidates still allow.
//! - In examples, `r4c7` is the cell in row 4 and column 7, and `{1,2}` lists a cell's candidates.

mod focus;
mod grade;
mod highlight;
#[cfg(test)]
mod known_answers;
mod ladder;
mod links;
mod path;
mod position;
mod step;
mod sums;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;

pub use focus::Focus;
pub use grade::{Grade, grade};
pub use ladder::{Ladder, Rung, every_step, next_step};
pub use links::{Contradiction, Link, Reason};
pub use path::Path;
pub use position::Position;
pub use step::{Pattern, RectangleUse, Step};
pub use sums::{Blocker, Leftovers, SumUse};
pub use technique::Technique;
