//! SudokuWiki links. After `bd=` come a classic's 81 cells; or a Killer's 81 colours, a comma and 81
//! two-digit numbers, where a cage is a patch of one colour with its sum on one cell.

use percent_encoding::percent_decode_str;

use super::FormatError;
use crate::puzzle::{Cage, CageError, Cell, CellSet, Grid, Puzzle};

const DAMAGED: FormatError = FormatError::Damaged("the SudokuWiki link is cut short or damaged");
/// Pages for other games take the same `bd=`.
const OTHER_GAMES: [(&str, &str); 5] = [
    ("jigsaw", "jigsaw regions"),
    ("sudokux", "diagonals"),
    ("windoku", "windoku"),
    ("colour", "colour groups"),
    ("kenken", "KenKen"),
];

pub fn read(link: &str) -> Option<Result<Puzzle, FormatError>> {
    let link = link.to_ascii_lowercase();
    let (page, query) = link.split_once("sudokuwiki.org/")?.1.split_once("bd=")?;
    if let Some((_, rule)) = OTHER_GAMES.iter().find(|(name, _)| page.contains(name)) {
        return Some(Err(FormatError::UnknownRule((*rule).into())));
    }
    let board = percent_decode_str(query.split(['&', '#']).next()?).decode_utf8_lossy();
    Some(match board.split_once(',') {
        Some((colours, sums)) => killer(colours.as_bytes(), sums),
        None if page.contains("killer") => Err(DAMAGED),
        None => Grid::parse(&board).map(Puzzle::classic).ok_or(DAMAGED),
    })
}

fn killer(colours: &[u8], sums: &str) -> Result<Puzzle, FormatError> {
    let colours: &[u8; 81] = colours
        .try_into()
        .map_err(|_| FormatError::CellCount(colours.len()))?;
    let sum_at = |cell: Cell| {
        sums.get(2 * cell.index()..2 * cell.index() + 2)?
            .parse::<u8>()
            .ok()
    };
    if sums.len() != 2 * 81 || Cell::all().any(|cell| sum_at(cell).is_none()) {
        return Err(DAMAGED);
    }
    let mut cages = Vec::new();
    let mut left = CellSet::ALL;
    while let Some(head) = left.first() {
        let cells = left
            .filter(|cell| colours[cell] == colours[head])
            .patch_around(head);
        let mut sums = cells
            .iter()
            .filter_map(|cell| Some((cell, sum_at(cell).filter(|&sum| sum != 0)?)));
        let (_, sum) = sums.next().ok_or(FormatError::MissingSum(head))?;
        if let Some((second, _)) = sums.next() {
            return Err(CageError::Overlap(second).into());
        }
        cages.push(Cage { cells, sum });
        left -= cells;
    }
    Ok(Puzzle::killer(cages, Grid::EMPTY)?)
}
