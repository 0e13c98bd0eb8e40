//! Reads typed moves: `475`, `4 7 5`, `r4c7=5`, `47+125`, `r4c7-2`, `r4=..5.1...9` and whole grids.

use super::{Edit, Move};
use crate::puzzle::{Cell, CellSet, Digit, DigitSet, Grid, House};

pub const LONGEST_INPUT: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TypingError {
    Empty,
    TooLong,
    /// `text` is the player's own, and must be shown as plain text.
    BadMove {
        text: String,
        cause: Cause,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("a move is a row, a column and a digit, such as 475 or r4c7=5")]
    NotAMove,
    #[error("rows and columns run from 1 to 9")]
    NoSuchCell,
    #[error("a move is a row, a column and a digit, with no comma between them, such as 475")]
    Incomplete,
    #[error("it has {0} digits, where a move has 3 and a grid 81; put a space between moves")]
    Length(usize),
    #[error("notes are digits from 1 to 9 with no spaces, such as 47+125")]
    BadNotes,
    #[error("a row has nine cells, each a digit or a dot, such as r4=..5.1...9")]
    BadRow,
}

struct Word<'a> {
    text: &'a str,
    /// Whether only spaces stand between it and the word before.
    joins: bool,
}

pub fn parse(input: &str) -> Result<Vec<Move>, TypingError> {
    if input.chars().count() > LONGEST_INPUT {
        return Err(TypingError::TooLong);
    }
    let plain = plain(input);
    let phrases = plain.split([',', ';', '\n']).map(str::split_whitespace);
    let words: Vec<Word> = phrases
        .flat_map(|words| {
            words
                .enumerate()
                .map(|(i, text)| Word { text, joins: i > 0 })
        })
        .collect();
    let (mut moves, mut rest) = (Vec::new(), words.as_slice());
    while !rest.is_empty() {
        let (taken, after) = rest.split_at(span(rest));
        let texts = || taken.iter().map(|word| word.text);
        let read = read(&texts().collect::<String>().to_ascii_lowercase());
        moves.extend(read.map_err(|cause| TypingError::BadMove {
            text: itertools::join(texts(), " "),
            cause,
        })?);
        rest = after;
    }
    if moves.is_empty() {
        Err(TypingError::Empty)
    } else {
        Ok(moves)
    }
}

/// Turns what phone and East Asian keyboards type into ASCII.
fn plain(input: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let symbols = input.chars().map(|symbol| match symbol {
        '！'..='～' => char::from_u32(u32::from(symbol) - FULL_WIDTH_OFFSET).unwrap_or(symbol),
        '\u{2010}'..='\u{2015}' | '−' | 'ー' => '-',
        '、' => ',',
        '。' => '.',
        '\r' => '\n',
        '`' | '\u{200b}' | '\u{feff}' => ' ',
        _ => symbol,
    });
    symbols
        .collect::<String>()
        .replace('…', "...")
        .replace(" =", "=")
        .replace("= ", "=")
}

/// How many of `words` make up the next move.
fn span(words: &[Word]) -> usize {
    let is_digit = |word: &Word| word.text.len() == 1 && word.text.as_bytes()[0].is_ascii_digit();
    let is_row = |word: &Word| word.text.len() == 9 && word.text.chars().all(Grid::is_cell_symbol);
    let joined_digits = words[1..]
        .iter()
        .take_while(|word| word.joins && is_digit(word));
    match &words[0] {
        _ if words.get(..9).is_some_and(|rows| rows.iter().all(is_row)) => 9,
        first if is_digit(first) => 1 + joined_digits.take(2).count(),
        first if Cell::parse(first.text).is_some() => 1 + joined_digits.take(1).count(),
        _ => 1,
    }
}

fn read(text: &str) -> Result<Vec<Move>, Cause> {
    if Grid::parse(text).is_some() {
        return Ok(placements(CellSet::ALL, text));
    }
    let (row, column, edit) = match text.as_bytes() {
        [b'r', row @ b'0'..=b'9', b'=' | b':', ..] => return read_row(*row, &text[3..]),
        [b'r', row @ b'0'..=b'9', b'c', column @ b'0'..=b'9', ..] => (row, column, &text[4..]),
        digits if digits.len() > 3 && text.chars().all(Grid::is_cell_symbol) => {
            return Err(Cause::Length(digits.len()));
        }
        [row @ b'0'..=b'9', column @ b'0'..=b'9', ..] => (row, column, &text[2..]),
        [b'0'..=b'9'] => return Err(Cause::Incomplete),
        _ => return Err(Cause::NotAMove),
    };
    let cell = line(*row)
        .zip(line(*column))
        .and_then(|(row, column)| Cell::at(row.into(), column.into()));
    Ok(vec![Move {
        cell: cell.ok_or(Cause::NoSuchCell)?,
        edit: read_edit(edit)?,
    }])
}

fn read_edit(text: &str) -> Result<Edit, Cause> {
    let notes = |list: &str| {
        DigitSet::parse(list)
            .filter(|digits| !digits.is_empty())
            .ok_or(Cause::BadNotes)
    };
    match text.as_bytes() {
        [b'+', ..] => notes(&text[1..]).map(Edit::AddNotes),
        [b'-', ..] => notes(&text[1..]).map(Edit::RemoveNotes),
        [] | [b'=' | b':'] => Err(Cause::Incomplete),
        [digit @ b'0'..=b'9'] | [b'=' | b':', digit @ b'0'..=b'9'] => {
            Ok(Digit::from_char(char::from(*digit)).map_or(Edit::Erase, Edit::Place))
        }
        _ => Err(Cause::NotAMove),
    }
}

fn read_row(row: u8, cells: &str) -> Result<Vec<Move>, Cause> {
    let row = House::Row(line(row).ok_or(Cause::NoSuchCell)?);
    let is_row = cells.len() == 9 && cells.chars().all(Grid::is_cell_symbol);
    if is_row {
        Ok(placements(row.cells(), cells))
    } else {
        Err(Cause::BadRow)
    }
}

/// The index of the row or column that an ASCII digit names.
fn line(digit: u8) -> Option<u8> {
    digit.checked_sub(b'1')
}

fn placements(cells: CellSet, symbols: &str) -> Vec<Move> {
    let placement = |(cell, symbol)| {
        Some(Move {
            cell,
            edit: Edit::Place(Digit::from_char(symbol)?),
        })
    };
    cells
        .iter()
        .zip(symbols.chars())
        .filter_map(placement)
        .collect()
}
