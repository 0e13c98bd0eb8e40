//! A finished picture.

/// How wide every picture is, in pixels. A board is as tall.
pub const WIDTH: i32 = 1050;

/// A PNG, and what it shows in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub png: Vec<u8>,
    pub alt_text: String,
}
