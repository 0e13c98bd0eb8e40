//! SudokuWiki links, which hold their puzzle in the parameter `bd`.
//!
//! A classic is its 81 cells. A Killer is 81 colours, a comma, and 81 numbers of two digits. A cage
//! is a patch of one colour, in which one cell has the sum and the others have `00`.
//!
//! ```text
//! https://www.sudokuwiki.org/sudoku.htm?bd=640758090020030040…
//! https://www.sudokuwiki.org/killersudoku.aspx?bd=11233…,1100151900…
//! ```

use percent_encoding::percent_decode_str;

use super::error::FormatError;
use crate::puzzle::{Cage, CageError, Cell, CellSet, Grid, Puzzle};

const DAMAGED: FormatError = FormatError::Damaged("the SudokuWiki link is cut short or damaged");

/// A word in the name of each page for another game, with the rule that the game adds.
///
/// These pages also take `bd`, so their puzzles would otherwise be misread as classics.
const OTHER_GAMES: [(&str, &str); 5] = [
    ("jigsaw", "jigsaw regions"),
    ("sudokux", "diagonals"),
    ("windoku", "windoku"),
    ("colour", "colour groups"),
    ("kenken", "KenKen"),
];

/// Reads a link to a puzzle on SudokuWiki.
pub fn read(link: &str) -> Option<Result<Puzzle, FormatError>> {
    let link = link.to_ascii_lowercase();
    let (_, path) = link.split_once("sudokuwiki.org/")?;
    let (page, rest) = path.split_once("bd=")?;

    let board = rest.split(['&', '#']).next()?;
    let board = percent_decode_str(board).decode_utf8_lossy();

    Some(read_board(page, &board))
}

fn read_board(page: &str, board: &str) -> Result<Puzzle, FormatError> {
    for (game, rule) in OTHER_GAMES {
        if page.contains(game) {
            return Err(FormatError::UnknownRule(rule.into()));
        }
    }

    match board.split_once(',') {
        Some((colours, sums)) => read_killer(colours, sums),
        None if page.contains("killer") => Err(DAMAGED),
        None => Grid::parse(board).map(Puzzle::classic).ok_or(DAMAGED),
    }
}

fn read_killer(colours: &str, sums: &str) -> Result<Puzzle, FormatError> {
    let Ok(colours) = <[u8; 81]>::try_from(colours.as_bytes()) else {
        return Err(FormatError::CellCount(colours.len()));
    };
    let sums = read_sums(sums).ok_or(DAMAGED)?;

    let mut cages = Vec::new();
    let mut uncaged = CellSet::ALL;

    while let Some(head) = uncaged.first() {
        let same_colour = uncaged.filter(|cell| colours[cell] == colours[head]);
        let cells = same_colour.patch_around(head);

        let mut cells_with_sum = cells.iter().filter(|&cell| sums[cell] != 0);
        let sum = match cells_with_sum.next() {
            Some(cell) => sums[cell],
            None => return Err(FormatError::MissingSum(head)),
        };
        if let Some(second) = cells_with_sum.next() {
            return Err(CageError::Overlap(second).into());
        }

        cages.push(Cage { cells, sum });
        uncaged -= cells;
    }

    Ok(Puzzle::killer(cages, Grid::EMPTY)?)
}

/// Reads a number of two digits for each cell.
fn read_sums(text: &str) -> Option<[u8; 81]> {
    if text.len() != 2 * 81 {
        return None;
    }

    let mut sums = [0; 81];
    for cell in Cell::all() {
        let start = 2 * cell.index();
        sums[cell] = text.get(start..start + 2)?.parse().ok()?;
    }

    Some(sums)
}
