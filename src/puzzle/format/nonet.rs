//! Nonet's own one-line formats. Stored games and the bank use them, so they never change.
//!
//! A classic is its cells: 81 of them, or 36 in a Mini. A Killer is a map with a cage symbol for each
//! cell, a colon, and the cages' sums in the order in which their symbols first appear. If it has
//! givens, another colon and its cells follow. A `.` in the map is a cell in no cage, and a sum of 0
//! is none.
//!
//! ```text
//! classic              64.758.9..2..3..4.…
//! Killer               AABCCDDEEFFBCGGDHE…:11,15,19,9,…
//! Killer with givens   AABCCDDEEFFBCGGDHE…:11,15,19,9,…:5.......…
//! ```

use std::fmt::{self, Write};
use std::ops::Range;
use std::str::FromStr;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;
use strum::IntoEnumIterator;

use super::Damage;
use super::error::FormatError;
use super::fragments::could_be_fragment;
use crate::puzzle::{Cage, Grid, Layout, Puzzle};

/// There are enough symbols for every cell to be a cage of its own.
const CAGE_SYMBOLS: &[u8; 81] =
    b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789!#$%&()*+-/<=>?@[]^";

/// A map this long is too long for a word in a title, so it is a map even with cells missing.
const SHORTEST_MAP: usize = 30;

/// It takes nine cages of nine cells to cover the grid.
const FEWEST_CAGES: usize = 9;

const BAD_MAP: FormatError = FormatError::Damaged(Damage::CageMap);
const BAD_SUMS: FormatError = FormatError::Damaged(Damage::CageSums);
const BAD_GIVENS: FormatError = FormatError::Damaged(Damage::Givens);

const NO_CAGE: u8 = b'.';

/// Finds the Killers on a line, with their places, however their sums are split or quoted.
pub fn find_killers(line: &str) -> Vec<(Range<usize>, Result<Puzzle, FormatError>)> {
    static KILLER: LazyLock<Regex> = LazyLock::new(|| {
        let quote = r#"["'“”]?"#;
        let map = r#"([^ \t:|"'“”]+)"#;
        let next_sum = format!(r"{quote}(?:[,;] ?{quote}[0-9]+|[ \t]+{quote}[0-9]{{1,2}}(?-u:\b))");
        let rest_of_word = r#"[^ \t:|"'“”*)>\]"#;

        // Any slip among the sums is taken along, so that it is reported and not cut off.
        let sums = format!("([0-9]+(?:{next_sum})*{rest_of_word}.]*)");
        let pattern = format!("{map}{quote}: ?{quote}{sums}(?:{quote}:{quote}({rest_of_word}]+))?");

        Regex::new(&pattern).expect("a test reads it")
    });

    let finds = KILLER.captures_iter(line).filter_map(|found| {
        let givens = found.get(3).map(|givens| format!(":{}", givens.as_str()));
        let word = format!(
            "{}:{}{}",
            bare_map(&found[1]),
            with_commas(&found[2]),
            givens.unwrap_or_default()
        );

        Some((found.get(0)?.range(), read_killer(&word)?))
    });
    finds.collect()
}

/// Markdown's stars and brackets are cage symbols too, so only those that are too many go.
fn bare_map(text: &str) -> &str {
    let without_markup = |layout: Layout| {
        let (before, map) = text.split_at_checked(text.len().checked_sub(layout.cell_count())?)?;

        before
            .chars()
            .all(|symbol| "*(<[".contains(symbol))
            .then_some(map)
    };

    Layout::iter().find_map(without_markup).unwrap_or(text)
}

/// Where sums have commas or semicolons between them, a number after a mere space is a remark.
fn with_commas(sums: &str) -> String {
    let sums = sums
        .replace(['"', '\'', '“', '”'], "")
        .replace(';', ",")
        .replace(", ", ",");
    let mut words = sums.split_whitespace();

    if sums.contains(',') {
        words.next().unwrap_or_default().into()
    } else {
        words.join(",")
    }
}

/// Reads a word that looks like a Killer.
fn read_killer(word: &str) -> Option<Result<Puzzle, FormatError>> {
    let (map, rest) = word.split_once(':')?;
    let (sums, givens) = match rest.split_once(':') {
        Some((sums, givens)) => (sums, Some(givens)),
        None => (rest, None),
    };

    if !looks_like_map(map) {
        // Its sums give away a Killer with a mangled map, which must not be passed over as a title.
        return looks_like_sums(sums).then_some(Err(BAD_MAP));
    }

    let is_classic_with_remark = Grid::parse(map).is_some() && !sums.contains(',');
    if is_classic_with_remark {
        return None;
    }

    Some(read_parts(map, sums, givens))
}

fn looks_like_map(text: &str) -> bool {
    let is_symbol = |symbol| CAGE_SYMBOLS.contains(&symbol);

    // An address has dots too, and so has a classic.
    if text.contains('.') {
        let starts_as_map = text.trim_start_matches('.').starts_with('A');
        let is_whole = Layout::with_cell_count(text.len())
            .is_some_and(|layout| starts_as_map || !could_be_fragment(layout))
            && Grid::parse(text).is_none();
        return is_whole
            && text
                .bytes()
                .all(|symbol| symbol == NO_CAGE || is_symbol(symbol));
    }

    text.len() >= SHORTEST_MAP && text.bytes().all(is_symbol)
}

fn looks_like_sums(text: &str) -> bool {
    let numbers = text.split(',').filter(|sum| sum.parse::<u8>().is_ok());

    numbers.count() >= FEWEST_CAGES
}

fn read_parts(map: &str, sums: &str, givens: Option<&str>) -> Result<Puzzle, FormatError> {
    let layout = Layout::with_cell_count(map.len()).ok_or(FormatError::CellCount(map.len()))?;
    let cages = read_cages(layout, map, sums)?;
    let givens = match givens {
        Some(givens) => Grid::parse_in(layout, givens).ok_or(BAD_GIVENS)?,
        None => Grid::empty(layout),
    };

    Ok(Puzzle::killer(cages, givens)?)
}

fn read_cages(layout: Layout, map: &str, sums: &str) -> Result<Vec<Cage>, FormatError> {
    let symbols = map
        .bytes()
        .filter(|&symbol| symbol != NO_CAGE)
        .unique()
        .collect_vec();

    let sums: Vec<u8> = sums
        .split_terminator(',')
        .map(|sum| sum.parse().map_err(|_| BAD_SUMS))
        .try_collect()?;

    if symbols.len() != sums.len() {
        return Err(FormatError::SumCount {
            cages: symbols.len(),
            sums: sums.len(),
        });
    }

    let cells_of = |symbol| {
        let marked = layout.cells_with(map.bytes());

        marked
            .filter(|&(_, mark)| mark == symbol)
            .map(|(cell, _)| cell)
            .collect()
    };
    let cages = symbols.into_iter().zip(sums).map(|(symbol, sum)| Cage {
        cells: cells_of(symbol),
        sum,
    });

    Ok(cages.collect())
}

/// Reads what [`fmt::Display`] writes, with no text around it.
impl FromStr for Puzzle {
    type Err = FormatError;

    fn from_str(text: &str) -> Result<Self, FormatError> {
        if let Some(killer) = read_killer(text) {
            return killer;
        }

        let givens = Grid::parse(text).ok_or(FormatError::NoPuzzle)?;

        Ok(Self::classic(givens))
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.has_cages() {
            write_killer(self, f)
        } else {
            self.givens().fmt(f)
        }
    }
}

fn write_killer(puzzle: &Puzzle, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let cages = puzzle
        .drawn_cages()
        .iter()
        .sorted_by_key(|cage| cage.head())
        .collect_vec();

    for cell in puzzle.layout().cells().iter() {
        let index = cages.iter().position(|cage| cage.cells.contains(cell));
        f.write_char(index.map_or(NO_CAGE, |index| CAGE_SYMBOLS[index]).into())?;
    }

    let sums = cages.iter().map(|cage| cage.sum);
    write!(f, ":{}", sums.format(","))?;

    if !puzzle.givens().filled().is_empty() {
        write!(f, ":{}", puzzle.givens())?;
    }

    Ok(())
}
