//! SudokuWiki links, which hold their puzzle in the parameter `bd`.
//!
//! A classic is its 81 cells. A Killer is 81 colours, a comma, and 81 numbers of two digits. A cage
//! is a patch of one colour, in which one cell has the sum and the others have `00`.
//!
//! A position is `S9B` and two digits in base 36 for each cell. 1 to 9 are clues, 10 to 18 are the
//! solver's digits, and anything more is 18 and a mask of candidates.
//!
//! ```text
//! https://www.sudokuwiki.org/sudoku.htm?bd=640758090020030040…
//! https://www.sudokuwiki.org/killersudoku.aspx?bd=11233…,1100151900…
//! ```

use super::error::FormatError;
use super::workings::{Paste, Workings};
use super::{Damage, ForeignForm, ForeignRule};
use crate::puzzle::{Cage, CageError, Digit, DigitSet, Grid, Layout, Puzzle};

/// This format holds no other.
const LAYOUT: Layout = Layout::Full;

const DAMAGED: FormatError = FormatError::Damaged(Damage::SudokuWikiLink);

/// A word in the name of each page for another game, with the rule that the game adds.
///
/// These pages also take `bd`, so their puzzles would otherwise be misread as classics.
const OTHER_GAMES: [(&str, ForeignRule); 5] = [
    ("jigsaw", ForeignRule::Jigsaw),
    ("sudokux", ForeignRule::Diagonals),
    ("windoku", ForeignRule::Windoku),
    ("colour", ForeignRule::ColourGroups),
    ("kenken", ForeignRule::KenKen),
];

/// The first letters of the packed positions of other games, with the rule that each game adds.
const OTHER_HEADERS: [(&str, ForeignRule); 5] = [
    ("x9b", ForeignRule::Diagonals),
    ("w9b", ForeignRule::Windoku),
    ("c9b", ForeignRule::ColourGroups),
    ("j9b", ForeignRule::Jigsaw),
    ("m9b", ForeignRule::Jigsaw),
];

/// Reads what follows the site's name, up to the end of `bd`.
pub fn read_link(path: &str) -> Result<Paste, FormatError> {
    let path = path.to_ascii_lowercase();
    let (page, board) = path.split_once("bd=").ok_or(DAMAGED)?;

    read_board(page, board)
}

pub fn read_packed(code: &str) -> Result<Paste, FormatError> {
    let code = code.to_ascii_lowercase();
    let (header, cells) = code.split_at_checked(3).ok_or(DAMAGED)?;

    if let Some((_, rule)) = OTHER_HEADERS.iter().find(|(known, _)| *known == header) {
        return Err(FormatError::UnknownRule(rule.clone()));
    }
    if header != "s9b" {
        return Err(FormatError::UnknownForm(ForeignForm::SudokuWikiOtherGame));
    }

    let values = read_pairs(cells, 36).ok_or(DAMAGED)?;
    let mut givens = Grid::empty(LAYOUT);
    let mut workings = Workings::none(LAYOUT);

    for cell in LAYOUT.cells().iter() {
        match values[cell] {
            value @ ..=9 => givens[cell] = Digit::new(value),
            value @ ..=18 => workings.digits[cell] = Digit::new(value - 9),
            value => workings.notes.insert(cell, DigitSet::from_bits(value - 18)),
        }
    }

    Ok(Paste::new(Puzzle::classic(givens), workings))
}

fn read_board(page: &str, board: &str) -> Result<Paste, FormatError> {
    for (game, rule) in OTHER_GAMES {
        if page.contains(game) {
            return Err(FormatError::UnknownRule(rule));
        }
    }

    match board.split_once(',') {
        // The older form has two symbols for each cell, and no header.
        None if board.len() == 2 * 81 => {
            Err(FormatError::UnknownForm(ForeignForm::SudokuWikiOlder))
        }
        None if matches!(board.as_bytes(), [b'a'..=b'z', b'9', b'b', ..]) => read_packed(board),
        Some((colours, sums)) => read_killer(colours, sums).map(Paste::from),
        None if page.contains("killer") => Err(DAMAGED),
        None => Grid::parse_in(LAYOUT, board)
            .map(|givens| Puzzle::classic(givens).into())
            .ok_or(DAMAGED),
    }
}

fn read_killer(colours: &str, sums: &str) -> Result<Puzzle, FormatError> {
    let Ok(colours) = <[u8; 81]>::try_from(colours.as_bytes()) else {
        return Err(FormatError::CellCount(colours.len()));
    };
    let sums = read_pairs(sums, 10).ok_or(DAMAGED)?;

    let mut cages = Vec::new();
    let mut uncaged = LAYOUT.cells();

    while let Some(head) = uncaged.first() {
        let same_colour = uncaged.filter(|cell| colours[cell] == colours[head]);
        let cells = same_colour.patch_around(head);

        let mut cells_with_sum = cells.iter().filter(|&cell| sums[cell] != 0);
        let sum = match cells_with_sum.next() {
            Some(cell) => u8::try_from(sums[cell]).map_err(|_| DAMAGED)?,
            None => return Err(FormatError::MissingSum(head)),
        };
        if let Some(second) = cells_with_sum.next() {
            return Err(CageError::Overlap(second).into());
        }

        cages.push(Cage { cells, sum });
        uncaged -= cells;
    }

    Ok(Puzzle::killer(cages, Grid::empty(LAYOUT))?)
}

/// Reads a number of two digits for each cell.
fn read_pairs(text: &str, radix: u32) -> Option<[u16; 81]> {
    if text.len() != 2 * 81 {
        return None;
    }

    let mut numbers = [0; 81];
    for cell in LAYOUT.cells().iter() {
        let start = 2 * cell.index();
        numbers[cell] = u16::from_str_radix(text.get(start..start + 2)?, radix).ok()?;
    }

    Some(numbers)
}
