//! Drawing to a PNG.
//!
//! A picture is an image of palette indices. That is a quarter of the bytes of full colour for the
//! encoder to deflate, and deflating is the largest part of what a tap costs.

mod canvas;
mod colours;
mod encoder;
mod masks;

pub use canvas::Canvas;
