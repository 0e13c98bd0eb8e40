//! Puzzles as a vector PDF.

mod book;
mod document;
mod page;

pub use book::{pdf, pdf_title};
