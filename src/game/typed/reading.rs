//! Reading one run of words, in lower case and without its spaces, as the moves that it stands for.

use itertools::Itertools;

use super::error::Cause;
use super::words::is_row;
use crate::game::{Edit, Move};
use crate::puzzle::{Cell, CellSet, Digit, DigitSet, Grid, House, HouseKind, Layout};

/// The signs that part some cells from what is done to them. A colon means the same as `=`.
const SIGNS: [char; 4] = ['+', '-', '=', ':'];

pub fn read(layout: Layout, text: &str) -> Result<Vec<Move>, Cause> {
    let moves = read_unchecked(layout, text)?;

    if !moves.iter().all(|it| it.fits(layout)) {
        return Err(Cause::OutOfRange);
    }

    Ok(moves)
}

/// Takes any number up to nine for a row, a column or a digit.
fn read_unchecked(layout: Layout, text: &str) -> Result<Vec<Move>, Cause> {
    if text.len() == layout.cell_count() && text.chars().all(Grid::is_cell_symbol) {
        return Ok(placements(layout.cells(), text));
    }

    let text = without_full_stop(text);
    require_unpunctuated(text)?;

    match text.find(SIGNS) {
        Some(at) => read_signed(layout, &text[..at], &text[at..=at], &text[at + 1..]),
        None => read_unsigned(layout, text),
    }
}

/// A phone turns two spaces into a full stop. In a row, though, a last dot is a blank.
fn without_full_stop(text: &str) -> &str {
    match text.strip_suffix('.') {
        Some(rest) if text.len() < 9 && !rest.contains('.') => rest,
        _ => text,
    }
}

/// Fails for three numbers with a sign or a stop between each two, as in `1.2.8` or `1-4-10`.
fn require_unpunctuated(text: &str) -> Result<(), Cause> {
    let is_sign = |symbol: char| symbol.is_ascii_punctuation();
    let is_short_number = |part: &&str| is_number(part) && part.len() <= 2;

    let parts = text.split(is_sign).collect_vec();
    if parts.len() != 3 || !parts.iter().all(is_short_number) {
        return Ok(());
    }

    if parts.iter().all(|part| part.len() == 1) {
        Err(Cause::Punctuated)
    } else if text.matches(is_sign).all_equal() {
        Err(Cause::OutOfRange)
    } else {
        Ok(())
    }
}

/// Reads `475`. It does not read `r2c10` as r2c1 and a 0, since that could mean column ten.
fn read_unsigned(layout: Layout, text: &str) -> Result<Vec<Move>, Cause> {
    use Cause::{GridLength, Length, ListWithoutNotes, LoneDigit, NoDigit, NotAMove};

    let is_all_digits = text.bytes().all(|byte| byte.is_ascii_digit());

    match text.len() {
        1 if is_all_digits => Err(LoneDigit),
        2 if is_all_digits => cells(text).and(Err(NoDigit)),
        3 if is_all_digits => read_signed(layout, &text[..2], "=", &text[2..]),
        length if is_all_digits => Err(Length(length)),
        4 if text.chars().all(Grid::is_cell_symbol) => Err(Cause::Punctuated),
        length @ 5.. if text.chars().all(Grid::is_cell_symbol) => Err(GridLength(length)),
        _ => match text.as_bytes() {
            [b'r', ..] if cells(text)?.len() == 1 => Err(NoDigit),
            [b'r', ..] => Err(ListWithoutNotes),
            _ => Err(NotAMove),
        },
    }
}

fn read_signed(layout: Layout, target: &str, sign: &str, value: &str) -> Result<Vec<Move>, Cause> {
    if let Some(houses) = houses(layout, target) {
        return read_houses(layout, &houses?, sign, value);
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
        (_, [b'0'..=b'9', b'0'..=b'9']) => Edit::SetNotes(notes(value).or(Err(Cause::OutOfRange))?),
        _ => Edit::SetNotes(notes(value)?),
    };

    Ok(cells.iter().map(|cell| Move { cell, edit }).collect())
}

/// Reads `r4-7`, `c3-7`, `b5-7` and `r4=..5.1...9`.
fn read_houses(
    layout: Layout,
    houses: &[House],
    sign: &str,
    value: &str,
) -> Result<Vec<Move>, Cause> {
    let cells = House::cells_of(houses);
    let is_one_row = matches!(houses, [only] if only.kind() == HouseKind::Row);

    match sign {
        "-" => {
            let edit = Edit::SweepNotes(notes(value)?);
            Ok(cells.iter().map(|cell| Move { cell, edit }).collect())
        }
        "=" | ":" if is_one_row && is_row(layout, value) => Ok(placements(cells, value)),
        "=" | ":" if is_one_row => Err(Cause::BadRow),
        _ => Err(Cause::HouseOnlyLosesNotes),
    }
}

/// Reads `r4`, `c12` or `b5`. It returns `None` for text of any other shape.
fn houses(layout: Layout, text: &str) -> Option<Result<Vec<House>, Cause>> {
    let (letter, numbers) = text.split_at_checked(1)?;
    let kind = match letter {
        "r" => HouseKind::Row,
        "c" => HouseKind::Column,
        "b" => HouseKind::Box,
        _ => return None,
    };

    let house_at = |index: usize| layout.houses_of_kind(kind).get(index).copied();
    let to_houses = |indices: Vec<usize>| {
        let houses: Option<_> = indices.into_iter().map(house_at).collect();

        houses.ok_or(Cause::NoSuchCell)
    };

    is_number(numbers).then(|| indices(numbers).and_then(to_houses))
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

/// A repeat, as in `47+11`, is a number past nine or a slip of the thumb, and no list of notes.
fn notes(list: &str) -> Result<DigitSet, Cause> {
    let is_whole_list = |digits: &DigitSet| !digits.is_empty() && digits.len() == list.len();

    DigitSet::parse(list)
        .filter(is_whole_list)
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
