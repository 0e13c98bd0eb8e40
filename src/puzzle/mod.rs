//! What a puzzle is, and how it is written down. Nothing here solves one.
//!
//! Start at [`Puzzle`]. Its parts, such as [`Cell`], [`Digit`] and [`House`], are small `Copy`
//! types, and sets of them are bit masks, so the solvers can pass them around without allocating.

mod arrangement;
mod cage;
mod candidate;
mod cell;
mod definition;
mod digit;
pub mod format;
mod grid;
mod house;
mod layout;
mod level;
mod macros;
mod uniqueness;
mod variant;

pub use arrangement::arrange;
pub use cage::{Cage, CageError};
pub use candidate::{Candidate, CandidateSet};
pub use cell::{Cell, CellSet};
pub use definition::Puzzle;
pub use digit::{Digit, DigitSet};
pub use grid::Grid;
pub use house::{House, HouseKind};
pub use layout::Layout;
pub use level::Level;
pub use uniqueness::NotUnique;
pub use variant::Variant;
