//! How the lines of a command's input become its items.

use anyhow::{Result, anyhow};

use crate::model::Language;
use crate::puzzle::Puzzle;
use crate::puzzle::format::{AtLine, FormatError, Reader};
use crate::text::errors;

/// Turns lines into items. Each file is read by a new parser.
pub trait Parser: Default {
    type Item: Send;

    /// Takes the next line, and returns the items that it completes.
    fn push(&mut self, line: &str) -> Result<Vec<AtLine<Self::Item>>>;

    /// Returns the items that the end of the input completes. It fails if that may not come here.
    fn finish(self) -> Result<Vec<AtLine<Self::Item>>>;
}

impl Parser for Reader {
    type Item = Puzzle;

    fn push(&mut self, line: &str) -> Result<Vec<AtLine<Puzzle>>> {
        Reader::push(self, line).map_err(unreadable)
    }

    fn finish(self) -> Result<Vec<AtLine<Puzzle>>> {
        Reader::finish(self).map_err(unreadable)
    }
}

fn unreadable(error: AtLine<FormatError>) -> anyhow::Error {
    anyhow!(
        "line {}: cannot read a puzzle: {}",
        error.line,
        cause_of(&error.value)
    )
}

pub fn cause_of(error: &FormatError) -> String {
    errors::unreadable(Language::ENGLISH, error, str::to_owned)
}
