//! The puzzles that are dealt in casual play. An id names one for ever, so the files only grow.

use std::fmt;
use std::sync::LazyLock;

use crate::puzzle::{Level, Puzzle, Variant};

/// Such as `K2-0042`: the variant's initial, the level's number and the line of its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BankId {
    pub variant: Variant,
    pub level: Level,
    /// From 1.
    pub line: usize,
}

macro_rules! shelf {
    ($variant:ident, $level:ident, $file:literal) => {
        (
            Variant::$variant,
            Level::$level,
            include_str!(concat!("../../assets/bank/", $file)),
        )
    };
}

const SHELVES: [(Variant, Level, &str); 9] = [
    shelf!(Killer, Easy, "killer-easy.txt"),
    shelf!(Killer, Medium, "killer-medium.txt"),
    shelf!(Killer, Hard, "killer-hard.txt"),
    shelf!(Killer, Expert, "killer-expert.txt"),
    shelf!(Classic, Easy, "classic-easy.txt"),
    shelf!(Classic, Medium, "classic-medium.txt"),
    shelf!(Classic, Hard, "classic-hard.txt"),
    shelf!(Classic, Expert, "classic-expert.txt"),
    shelf!(Classic, Extreme, "classic-extreme.txt"),
];

fn lines(variant: Variant, level: Level) -> &'static [&'static str] {
    static LINES: LazyLock<[Vec<&str>; 9]> =
        LazyLock::new(|| SHELVES.map(|(.., text)| text.lines().collect()));
    let shelf = SHELVES
        .iter()
        .position(|shelf| (shelf.0, shelf.1) == (variant, level));
    shelf.map_or(&[], |index| &LINES[index])
}

/// Every id of a variant and level, in order.
pub fn ids(variant: Variant, level: Level) -> impl Iterator<Item = BankId> + Clone {
    (1..=lines(variant, level).len()).map(move |line| BankId {
        variant,
        level,
        line,
    })
}

impl BankId {
    /// Reads the id of a puzzle that is in the bank, in either case and with or without leading zeros.
    pub fn parse(text: &str) -> Option<Self> {
        let (shelf, line) = text.trim().split_once('-')?;
        let line = line.parse().ok()?;
        let mut ids = SHELVES.iter().map(|&(variant, level, _)| Self {
            variant,
            level,
            line,
        });
        ids.find(|id| id.shelf().eq_ignore_ascii_case(shelf) && id.text().is_some())
    }

    pub fn puzzle(self) -> Option<Puzzle> {
        self.text()?.parse().ok()
    }

    fn text(self) -> Option<&'static str> {
        lines(self.variant, self.level)
            .get(self.line.checked_sub(1)?)
            .copied()
    }

    fn shelf(self) -> String {
        let initial = if self.variant == Variant::Killer {
            'K'
        } else {
            'C'
        };
        format!("{initial}{}", self.level as u8 + 1)
    }
}

impl fmt::Display for BankId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:04}", self.shelf(), self.line)
    }
}
