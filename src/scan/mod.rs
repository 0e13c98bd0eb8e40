//! Reads the digits of a Sudoku from a screenshot or a photo. It does no I/O, and keeps nothing.
//!
//! Start at [`read`]. A picture is decoded, and searched for outlines that may be a grid's. A mesh
//! is fitted to the lines inside each. The cells of the best meshes are cut out and classified, and
//! the digits that make most sense as a Sudoku win.

mod bend;
mod cages;
mod cells;
mod classifier;
mod comb;
mod decoding;
mod error;
mod fitting;
mod glyph;
mod jpeg;
mod mesh;
mod outlines;
mod photo;
mod reader;
mod reading;
mod ridges;
#[cfg(test)]
mod tests;

pub use decoding::{MOST_BYTES, MOST_MEGAPIXELS};
pub use error::ScanError;
pub use reader::read;
pub use reading::Reading;
