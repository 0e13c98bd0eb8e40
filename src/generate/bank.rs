//! The bank: ready-made puzzles for casual play, which are compiled into the program.
//!
//! Each variant and level has a shelf, which is a file with one puzzle a line. An id such as
//! `K2-0042` names a line: the 42nd of the Medium Killers. An id must name the same puzzle for
//! ever, so the files only grow at their ends.

use std::fmt;
use std::sync::LazyLock;

use strum::IntoEnumIterator;

use crate::puzzle::{Level, Puzzle, Variant};

/// The name of a puzzle in the bank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BankId {
    pub variant: Variant,
    pub level: Level,
    /// The puzzle's line in its shelf's file, from 1.
    pub line: usize,
}

/// Every id of a variant and level, in order.
pub fn ids(variant: Variant, level: Level) -> impl Iterator<Item = BankId> + Clone {
    let count = lines(variant, level).len();

    (1..=count).map(move |line| BankId {
        variant,
        level,
        line,
    })
}

impl BankId {
    /// Reads the id of a puzzle that is in the bank. Case and leading zeros do not matter.
    pub fn parse(text: &str) -> Option<Self> {
        let (label, line) = text.trim().split_once('-')?;
        let line = line.parse().ok()?;

        let has_label =
            |shelf: &&Shelf| shelf_label(shelf.variant, shelf.level).eq_ignore_ascii_case(label);
        let shelf = SHELVES.iter().find(has_label)?;

        let id = Self {
            variant: shelf.variant,
            level: shelf.level,
            line,
        };
        let is_in_bank = id.puzzle_text().is_some();

        is_in_bank.then_some(id)
    }

    /// The puzzle that the id names, if that is in the bank.
    pub fn puzzle(self) -> Option<Puzzle> {
        self.puzzle_text()?.parse().ok()
    }

    fn puzzle_text(self) -> Option<&'static str> {
        let index = self.line.checked_sub(1)?;

        lines(self.variant, self.level).get(index).copied()
    }
}

/// Writes the id as players see it, such as `K2-0042`.
impl fmt::Display for BankId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let label = shelf_label(self.variant, self.level);

        write!(f, "{label}-{:04}", self.line)
    }
}

/// The variant's initials and the level's number from 1, such as `K2`.
fn shelf_label(variant: Variant, level: Level) -> String {
    let initials = match variant {
        Variant::Killer => "K",
        Variant::Classic => "C",
        Variant::Mini => "M",
        Variant::MiniKiller => "MK",
    };
    let number = level as u8 + 1;

    format!("{initials}{number}")
}

/// The puzzles of one variant and level.
struct Shelf {
    variant: Variant,
    level: Level,
    lines: Vec<&'static str>,
}

/// The files are split into lines once, so that finding a puzzle does not scan its file.
static SHELVES: LazyLock<Vec<Shelf>> = LazyLock::new(|| {
    let mut shelves = Vec::new();

    for variant in Variant::iter() {
        for level in variant.levels() {
            shelves.push(Shelf {
                variant,
                level,
                lines: file(variant, level).lines().collect(),
            });
        }
    }

    shelves
});

/// The lines of a shelf. There are none at a level at which the variant is not dealt.
fn lines(variant: Variant, level: Level) -> &'static [&'static str] {
    let is_wanted = |shelf: &&Shelf| shelf.variant == variant && shelf.level == level;

    match SHELVES.iter().find(is_wanted) {
        Some(shelf) => &shelf.lines,
        None => &[],
    }
}

fn file(variant: Variant, level: Level) -> &'static str {
    use Level::{Easy, Expert, Extreme, Hard, Medium};
    use Variant::{Classic, Killer, Mini, MiniKiller};

    match (variant, level) {
        (Killer, Easy) => include_str!("../../assets/bank/killer-easy.txt"),
        (Killer, Medium) => include_str!("../../assets/bank/killer-medium.txt"),
        (Killer, Hard) => include_str!("../../assets/bank/killer-hard.txt"),
        (Killer, Expert) => include_str!("../../assets/bank/killer-expert.txt"),
        (Classic, Easy) => include_str!("../../assets/bank/classic-easy.txt"),
        (Classic, Medium) => include_str!("../../assets/bank/classic-medium.txt"),
        (Classic, Hard) => include_str!("../../assets/bank/classic-hard.txt"),
        (Classic, Expert) => include_str!("../../assets/bank/classic-expert.txt"),
        (Classic, Extreme) => include_str!("../../assets/bank/classic-extreme.txt"),

        (Mini, Easy) => include_str!("../../assets/bank/mini-easy.txt"),
        (Mini, Medium) => include_str!("../../assets/bank/mini-medium.txt"),
        (Mini, Hard) => include_str!("../../assets/bank/mini-hard.txt"),

        (MiniKiller, Easy) => include_str!("../../assets/bank/mini-killer-easy.txt"),
        (MiniKiller, Medium) => include_str!("../../assets/bank/mini-killer-medium.txt"),
        (MiniKiller, Hard) => include_str!("../../assets/bank/mini-killer-hard.txt"),

        (Killer, Extreme) | (Mini | MiniKiller, Expert | Extreme) => "",
    }
}
