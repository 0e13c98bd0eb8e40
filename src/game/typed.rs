//! Moves as text: `475`, `4 7 5`, `r4c7=5`, `47+125`, `r4c7-2`, `r4=..5.1...9` and whole grids.
//!
//! Reading has three steps. The text is made plain ASCII, it is cut into words, and then each run
//! of words that belong together is read as a move, a row or a grid.

use itertools::Itertools;

use super::{Board, Edit, Move};
use crate::puzzle::{Cell, CellSet, Digit, DigitSet, Grid, House};

/// The most characters that are read.
pub const LONGEST_INPUT: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TypingError {
    #[error("no move was typed")]
    Empty,
    #[error("the text is too long")]
    TooLong,
    #[error("a move cannot be read")]
    BadMove {
        /// This is the player's own, and must be shown as plain text.
        text: String,
        #[source]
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
    /// Whether only spaces stand between it and the word before, with no comma or line break.
    follows_on: bool,
}

pub fn parse(input: &str) -> Result<Vec<Move>, TypingError> {
    if input.chars().count() > LONGEST_INPUT {
        return Err(TypingError::TooLong);
    }

    let plain = to_ascii(input);
    let words = split_into_words(&plain);

    let mut moves = Vec::new();
    let mut rest = words.as_slice();
    while !rest.is_empty() {
        let (group, after) = rest.split_at(words_in_next_move(rest));
        moves.extend(read_group(group)?);
        rest = after;
    }

    if moves.is_empty() {
        return Err(TypingError::Empty);
    }
    Ok(moves)
}

/// The players' entries, as moves that would make them again on a fresh board.
pub fn transcript(board: &Board) -> Vec<String> {
    let digits = board.digits();
    let notes = board.state().entries.visible_notes();
    let mut moves = Vec::new();

    // Digits come first: typed after the notes, they would clear some of them.
    for cell in board.puzzle().givens().blanks().iter() {
        if let Some(digit) = digits[cell] {
            moves.push(format!("{}{digit}", cell.shorthand()));
        }
    }
    for cell in notes.cells().iter() {
        moves.push(format!("{}+{}", cell.shorthand(), notes.at(cell)));
    }

    moves
}

/// Turns what phone and East Asian keyboards type into ASCII.
fn to_ascii(input: &str) -> String {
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

fn split_into_words(text: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();

    for phrase in text.split([',', ';', '\n']) {
        for (index, text) in phrase.split_whitespace().enumerate() {
            words.push(Word {
                text,
                follows_on: index > 0,
            });
        }
    }

    words
}

/// How many words belong together: nine for a grid by rows, three for `4 7 5`, two for `r4c7 5`.
fn words_in_next_move(words: &[Word]) -> usize {
    let is_grid = words.len() >= 9 && words[..9].iter().all(|word| is_row(word.text));
    if is_grid {
        return 9;
    }

    let first = words[0].text;
    let digits_wanted = if is_one_digit(first) {
        2
    } else if Cell::parse(first).is_some() {
        1
    } else {
        0
    };

    let digits = words[1..]
        .iter()
        .take_while(|word| word.follows_on && is_one_digit(word.text));
    1 + digits.take(digits_wanted).count()
}

fn is_one_digit(text: &str) -> bool {
    matches!(text.as_bytes(), [b'0'..=b'9'])
}

fn is_row(text: &str) -> bool {
    text.len() == 9 && text.chars().all(Grid::is_cell_symbol)
}

fn read_group(words: &[Word]) -> Result<Vec<Move>, TypingError> {
    let joined_by = |separator| words.iter().map(|word| word.text).join(separator);

    read(&joined_by("").to_ascii_lowercase()).map_err(|cause| TypingError::BadMove {
        text: joined_by(" "),
        cause,
    })
}

fn read(text: &str) -> Result<Vec<Move>, Cause> {
    if Grid::parse(text).is_some() {
        return Ok(placements(CellSet::ALL, text));
    }
    if text.len() > 3 && text.chars().all(Grid::is_cell_symbol) {
        return Err(Cause::Length(text.len()));
    }

    match *text.as_bytes() {
        [b'r', row @ b'0'..=b'9', b'=' | b':', ..] => read_row(row, &text[3..]),
        [b'r', row @ b'0'..=b'9', b'c', column @ b'0'..=b'9', ..] => {
            read_move(row, column, &text[4..])
        }
        [row @ b'0'..=b'9', column @ b'0'..=b'9', ..] => read_move(row, column, &text[2..]),
        [b'0'..=b'9'] => Err(Cause::Incomplete),
        _ => Err(Cause::NotAMove),
    }
}

fn read_move(row: u8, column: u8, edit: &str) -> Result<Vec<Move>, Cause> {
    let cell =
        Cell::at(line_index(row)?.into(), line_index(column)?.into()).ok_or(Cause::NoSuchCell)?;

    Ok(vec![Move {
        cell,
        edit: read_edit(edit)?,
    }])
}

fn read_edit(text: &str) -> Result<Edit, Cause> {
    match *text.as_bytes() {
        [b'+', ..] => read_notes(&text[1..]).map(Edit::AddNotes),
        [b'-', ..] => read_notes(&text[1..]).map(Edit::RemoveNotes),
        [] | [b'=' | b':'] => Err(Cause::Incomplete),
        [digit @ b'0'..=b'9'] | [b'=' | b':', digit @ b'0'..=b'9'] => {
            // A zero is no digit, and erases.
            Ok(Digit::from_char(digit.into()).map_or(Edit::Erase, Edit::Place))
        }
        _ => Err(Cause::NotAMove),
    }
}

fn read_notes(list: &str) -> Result<DigitSet, Cause> {
    let digits = DigitSet::parse(list).filter(|digits| !digits.is_empty());
    digits.ok_or(Cause::BadNotes)
}

fn read_row(row: u8, cells: &str) -> Result<Vec<Move>, Cause> {
    let row = House::Row(line_index(row)?);
    if !is_row(cells) {
        return Err(Cause::BadRow);
    }

    Ok(placements(row.cells(), cells))
}

/// The index of the row or column that an ASCII digit names.
fn line_index(digit: u8) -> Result<u8, Cause> {
    digit.checked_sub(b'1').ok_or(Cause::NoSuchCell)
}

/// Pairs cells with symbols. A dot or a zero leaves its cell alone.
fn placements(cells: CellSet, symbols: &str) -> Vec<Move> {
    let placement = |(cell, symbol)| {
        let digit = Digit::from_char(symbol)?;
        Some(Move {
            cell,
            edit: Edit::Place(digit),
        })
    };

    cells
        .iter()
        .zip(symbols.chars())
        .filter_map(placement)
        .collect()
}
