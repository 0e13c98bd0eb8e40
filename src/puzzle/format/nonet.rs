//! Nonet's own one-line formats, which stored games and the bank use and which therefore never change.
//!
//! A classic is 81 cells. A Killer is a map of 81 cage symbols, a colon, and the sums in order of first
//! appearance; then, if it has givens, a colon and 81 cells.

use std::fmt::{self, Write};
use std::str::FromStr;

use itertools::Itertools;

use super::FormatError;
use crate::puzzle::{Cage, Cell, Grid, Puzzle, Variant};

const SYMBOLS: &[u8; 81] =
    b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789!#$%&()*+-/<=>?@[]^";
/// A map this long was meant as one, even with cells missing.
const SHORTEST_MAP: usize = 30;
const FEWEST_CAGES: usize = 9;

/// Reads a word that looks like a Killer.
pub fn read_killer(word: &str) -> Option<Result<Puzzle, FormatError>> {
    let (map, rest) = word.split_once(':')?;
    let (sums, givens) = rest
        .split_once(':')
        .map_or((rest, None), |(sums, givens)| (sums, Some(givens)));
    let is_map = map.len() >= SHORTEST_MAP && map.bytes().all(|symbol| SYMBOLS.contains(&symbol));
    // Passed over as a title, a Killer with a mangled map would vanish without a word.
    if !is_map
        && sums
            .split(',')
            .filter(|sum| sum.parse::<u8>().is_ok())
            .count()
            >= FEWEST_CAGES
    {
        return Some(Err(FormatError::Damaged(
            "its cage map must be 81 letters, digits or signs, with no spaces",
        )));
    }
    let is_classic = Grid::parse(map).is_some() && !sums.contains(',');
    (is_map && !is_classic).then(|| killer(map, sums, givens))
}

fn killer(map: &str, sums: &str, givens: Option<&str>) -> Result<Puzzle, FormatError> {
    let map: &[u8; 81] = map
        .as_bytes()
        .try_into()
        .map_err(|_| FormatError::CellCount(map.len()))?;
    let sums: Vec<u8> =
        (sums.split_terminator(',').map(str::parse).try_collect()).map_err(|_| {
            FormatError::Damaged("its cage sums must be numbers up to 45, joined by commas")
        })?;
    let symbols = map.iter().unique().collect_vec();
    if symbols.len() != sums.len() {
        return Err(FormatError::SumCount {
            cages: symbols.len(),
            sums: sums.len(),
        });
    }
    let givens = (givens.map_or(Some(Grid::EMPTY), Grid::parse))
        .ok_or(FormatError::Damaged("its givens must be 81 digits or dots"))?;
    let cells_of = |symbol: u8| Cell::all().filter(|&cell| map[cell] == symbol).collect();
    let cages = symbols.into_iter().zip(sums).map(|(&symbol, sum)| Cage {
        cells: cells_of(symbol),
        sum,
    });
    Ok(Puzzle::killer(cages.collect(), givens)?)
}

/// Reads exactly what [`fmt::Display`] writes.
impl FromStr for Puzzle {
    type Err = FormatError;

    fn from_str(text: &str) -> Result<Self, FormatError> {
        let classic = || {
            Grid::parse(text)
                .map(Self::classic)
                .ok_or(FormatError::NoPuzzle)
        };
        read_killer(text).unwrap_or_else(classic)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.variant() == Variant::Classic {
            return self.givens().fmt(f);
        }
        for index in Cell::all().filter_map(|cell| self.cage_index(cell)) {
            f.write_char(SYMBOLS[index].into())?;
        }
        write!(
            f,
            ":{}",
            self.cages().iter().map(|cage| cage.sum).format(",")
        )?;
        if *self.givens() == Grid::EMPTY {
            Ok(())
        } else {
            write!(f, ":{}", self.givens())
        }
    }
}
