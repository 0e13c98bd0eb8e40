//! The solver that thinks like a person. It never sees the solution, and has no words for what it
//! finds.
//!
//! A [`Position`] is a puzzle part-way through. Each [`Technique`] has a finder in `techniques`,
//! which reads a position and offers [`Step`]s. A [`Ladder`] says in which order the finders are
//! tried, a [`Path`] follows one through a puzzle, and [`grade()`] goes by how high that path
//! climbs. Nothing here is random, so one position always gives the same steps in the same order.
//!
//! Hints come from [`plan()`], which keeps only the steps that the next digit needs. Each is shown
//! as a [`Stage`], and is remembered as a [`Fact`] that later hints can name.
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
//! - A *chore* keeps one cage's candidates in line with its sum. People do that in passing.
//! - A step's *premises* are the candidates that must be gone for it to hold.
//! - In examples, `r4c7` is the cell in row 4 and column 7, and `{1,2}` lists a cell's candidates.

mod alternating;
mod area;
mod arrows;
mod bottleneck;
mod causes;
mod closers;
mod fact;
mod finishing;
mod focus;
mod grade;
mod highlight;
mod knowledge;
#[cfg(test)]
mod known_answers;
mod ladder;
mod links;
mod marks;
mod path;
mod plan;
mod position;
mod premises;
mod reach;
mod remembering;
mod reminders;
mod review;
mod stage;
mod step;
mod sums;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;

pub use alternating::{Basis, Chain, Node, StrongLink};
pub use area::Area;
pub use arrows::{Arrow, Strength};
pub use bottleneck::Bottleneck;
pub use causes::Causes;
pub use closers::Closers;
pub use fact::{Claim, Fact};
pub use focus::Focus;
pub use grade::{Grade, grade};
pub use knowledge::Knowledge;
pub use ladder::{Ladder, Rung, every_step, next_step};
pub use links::{Contradiction, Link, Reason, Rule};
pub use marks::Marks;
pub use path::Path;
pub use plan::{digits_yielded, key_stage, plan, walkthrough};
pub use position::Position;
pub use review::key_moves;
pub use stage::Stage;
pub use step::{Arm, Pattern, RectangleUse, Step};
pub use sums::{CellOrCage, Leftovers, SumUse, Total};
pub use technique::Technique;
