//! The forms that Nonet knows by sight but cannot read.

use super::ForeignForm;
use super::error::FormatError;
use crate::puzzle::Puzzle;

type RefusedLine = Result<Puzzle, FormatError>;

/// A path longer than this is no puzzle's name, but a whole puzzle in some other encoding.
const LONGEST_SHORT_LINK: usize = 100;

pub const IPUZ: FormatError = FormatError::UnknownForm(ForeignForm::Ipuz);

pub fn solo_seed(_: &str) -> RefusedLine {
    Err(FormatError::Seed)
}

pub fn sumocue(_: &str) -> RefusedLine {
    Err(FormatError::UnknownForm(ForeignForm::SumoCue))
}

pub fn ipuz(_: &str) -> RefusedLine {
    Err(IPUZ)
}

pub fn short_link(_: &str) -> RefusedLine {
    Err(FormatError::ShortLink)
}

/// A link to a site whose long links Nonet reads, but that is none of those.
pub fn other_link(path: &str) -> RefusedLine {
    if path.len() > LONGEST_SHORT_LINK {
        Err(FormatError::UnknownLink)
    } else {
        Err(FormatError::ShortLink)
    }
}
