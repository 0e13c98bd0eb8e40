//! What goes on paper.

use strum::{EnumIter, EnumString, IntoStaticStr};

use crate::calendar::Day;
use crate::generate::bank::BankId;
use crate::logic::Technique;
use crate::puzzle::{Grid, Level, Puzzle, Variant};

#[derive(Clone, Debug)]
pub struct Printout {
    pub variant: Variant,
    pub level: Level,
    pub paper: Paper,
    pub per_page: PerPage,
    pub contents: Contents,
    pub sheets: Vec<Sheet>,
    /// Whether a page of quick reference follows.
    pub has_reference: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contents {
    Puzzles,
    /// The solutions follow on further pages, many to each.
    PuzzlesAndSolutions,
    /// The solutions stand in place of the puzzles.
    Solutions,
}

/// One puzzle to print.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub name: Option<SheetName>,
    pub puzzle: Puzzle,
    /// Set only if the printout has solutions.
    pub solution: Option<Grid>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetName {
    Bank(BankId),
    /// A puzzle that is in no bank, by its number in the printout.
    Fresh(usize),
    Daily(Day),
    Practice(Technique),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

/// How many puzzles go on a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
pub enum PerPage {
    #[default]
    #[strum(serialize = "1")]
    One = 1,
    #[strum(serialize = "2")]
    Two = 2,
    #[strum(serialize = "4")]
    Four = 4,
    #[strum(serialize = "6")]
    Six = 6,
}

impl PerPage {
    pub const fn count(self) -> usize {
        self as usize
    }
}
