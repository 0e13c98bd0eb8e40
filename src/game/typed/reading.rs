//! Reading one run of words, in lower case and without its spaces, as the moves that it stands for.

use itertools::Itertools;

use super::error::Cause;
use super::words::is_row;
use crate::game::{Edit, Move};
use crate::puzzle::{Cell, CellSet, Digit, DigitSet, Grid, House};

/// The signs that part some cells from what is done to them. A colon means the same as `=`.
const SIGNS: [char; 4] = ['+', '-', '=', ':'];

pub fn read(text: &str) -> Result<Vec<Move>, Cause> {
    if Grid::parse(text).is_some() {
        return Ok(placements(CellSet::ALL, text));
    }

    let text = without_full_stop(text);
    if is_punctuated(text) {
        return Err(Cause::Punctuated);
    }

    match text.find(SIGNS) {
        Some(at) => read_signed(&text[..at], &text[at..=at], &text[at + 1..]),
        None => read_unsigned(text),
    }
}

/// A phone turns two spaces into a full stop. In a row, though, a last dot is a blank.
fn without_full_stop(text: &str) -> &str {
    match text.strip_suffix('.') {
        Some(rest) if text.len() < 9 && !rest.contains('.') => rest,
        _ => text,
    }
}

/// Whether it is three digits with a sign or a stop between each two, as in `1.2.8`.
fn is_punctuated(text: &str) -> bool {
    matches!(
        text.as_bytes(),
        [b'0'..=b'9', first, b'0'..=b'9', second, b'0'..=b'9']
            if first.is_ascii_punctuation() && second.is_ascii_punctuation()
    )
}

/// Reads `475` and `r4c75`, which name one cell and one digit.
fn read_unsigned(text: &str) -> Result<Vec<Move>, Cause> {
    use Cause::{GridLength, Length, ListWithoutNotes, LoneDigit, NoDigit, NotAMove};

    let is_all_digits = text.bytes().all(|byte| byte.is_ascii_digit());

    match text.len() {
        1 if is_all_digits => Err(LoneDigit),
        2 if is_all_digits => cells(text).and(Err(NoDigit)),
        3 if is_all_digits => read_signed(&text[..2], "=", &text[2..]),
        length if is_all_digits => Err(Length(length)),
        4 if text.chars().all(Grid::is_cell_symbol) => Err(Cause::Punctuated),
        length @ 5.. if text.chars().all(Grid::is_cell_symbol) => Err(GridLength(length)),
        _ => match text.as_bytes() {
            [b'r', _, b'c', _, b'0'..=b'9'] => read_signed(&text[..4], "=", &text[4..]),
            [b'r', ..] if cells(text)?.len() == 1 => Err(NoDigit),
            [b'r', ..] => Err(ListWithoutNotes),
            _ => Err(NotAMove),
        },
    }
}

fn read_signed(target: &str, sign: &str, value: &str) -> Result<Vec<Move>, Cause> {
    if let Some(houses) = houses(target) {
        return read_houses(&houses?, sign, value);
    }

    let cells = cells(target)?;
    let edit = match (sign, value.as_bytes()) {
        ("+", _) => Edit::AddNotes(notes(value)?),
        ("-", _) => Edit::RemoveNotes(notes(value)?),
        (_, []) => return Err(Cause::NoDigit),
        (_, [b'0'..=b'9']) if cells.len() > 1 => return Err(Cause::DigitInSeveralCells),
        // A zero is no digit, and erases.
        (_, &[digit @ b'0'..=b'9']) => {
            Digit::from_char(digit.into()).map_or(Edit::Erase, Edit::Place)
        }
        (_, [_]) => return Err(Cause::NotAMove),
        _ => Edit::SetNotes(distinct_notes(value)?),
    };

    Ok(cells.iter().map(|cell| Move { cell, edit }).collect())
}

/// Reads `r4-7`, `c3-7`, `b5-7` and `r4=..5.1...9`.
fn read_houses(houses: &[House], sign: &str, value: &str) -> Result<Vec<Move>, Cause> {
    let cells = House::cells_of(houses);

    match (houses, sign) {
        (_, "-") => {
            let edit = Edit::SweepNotes(notes(value)?);
            Ok(cells.iter().map(|cell| Move { cell, edit }).collect())
        }
        ([House::Row(_)], "=" | ":") if is_row(value) => Ok(placements(cells, value)),
        ([House::Row(_)], "=" | ":") => Err(Cause::BadRow),
        _ => Err(Cause::HouseOnlyLosesNotes),
    }
}

/// Reads `r4`, `c12` or `b5`. It returns `None` for text of any other shape.
fn houses(text: &str) -> Option<Result<Vec<House>, Cause>> {
    let (letter, numbers) = text.split_at_checked(1)?;
    let kind = match letter {
        "r" => House::Row,
        "c" => House::Column,
        "b" => House::Box,
        _ => return None,
    };

    let with_kind = |indices: Vec<usize>| indices.iter().map(|&index| kind(index as u8)).collect();
    is_number(numbers).then(|| indices(numbers).map(with_kind))
}

/// Reads `47`, `r4c7`, or a list such as `r12c34`, which is each of the rows in each of the columns.
fn cells(text: &str) -> Result<CellSet, Cause> {
    let named = text.strip_prefix('r').and_then(|rest| rest.split_once('c'));

    let (rows, columns) = match named {
        Some((rows, columns)) if is_number(rows) && is_number(columns) => (rows, columns),
        None if is_number(text) && text.len() == 2 => text.split_at(1),
        _ => return Err(Cause::NotAMove),
    };

    let crossings = indices(rows)?
        .into_iter()
        .cartesian_product(indices(columns)?);
    Ok(crossings
        .filter_map(|(row, column)| Cell::at(row, column))
        .collect())
}

/// Reads each digit as a row, a column or a box. A zero or a repeat shows that a number past nine
/// was meant, such as 10 or 11.
fn indices(numbers: &str) -> Result<Vec<usize>, Cause> {
    let digits = DigitSet::parse(numbers).filter(|digits| digits.len() == numbers.len());
    let digits = digits.ok_or(Cause::NoSuchCell)?;

    Ok(digits.iter().map(Digit::index).collect())
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn notes(list: &str) -> Result<DigitSet, Cause> {
    let digits = DigitSet::parse(list).filter(|digits| !digits.is_empty());
    digits.ok_or(Cause::BadNotes)
}

/// In `47=55` the second 5 is more likely a slip of the thumb than a list of notes.
fn distinct_notes(list: &str) -> Result<DigitSet, Cause> {
    let digits = notes(list)?;

    (digits.len() == list.len())
        .then_some(digits)
        .ok_or(Cause::BadNotes)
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
