//! Small phrases that explanations and messages share.
//!
//! None of them has markup or a closing full stop, so each can go anywhere in a sentence.

use std::fmt::Display;

use itertools::Itertools;

use crate::puzzle::{Cage, CandidateSet, Cell, CellSet, Digit, DigitSet, House};

/// Lists items as in `a, b and c`.
pub fn and<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    list(items, "and")
}

/// Lists items as in `a, b or c`.
pub fn or<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    list(items, "or")
}

fn list<T: Display>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let items = items.into_iter().collect_vec();

    match items.as_slice() {
        [] => String::new(),
        [only] => only.to_string(),
        [earlier @ .., last] => format!("{} {conjunction} {last}", earlier.iter().format(", ")),
    }
}

/// Joins clauses that may have an `and` of their own, as in `a and b, and c`.
pub(super) fn clauses(items: impl IntoIterator<Item = String>) -> String {
    let items = items.into_iter().collect_vec();

    match items.as_slice() {
        [earlier @ .., last] if !earlier.is_empty() => {
            format!("{}, and {last}", earlier.join(", "))
        }
        _ => items.concat(),
    }
}

/// Puts each item on a line of its own, numbered from 1.
pub fn numbered_lines(items: impl IntoIterator<Item = String>) -> String {
    (1..)
        .zip(items)
        .map(|(number, item)| format!("{number}. {item}"))
        .join("\n")
}

/// Counts a noun whose plural takes an `s`, as in `1 cell` and `2 cells`. A negative number reads
/// as 0.
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(0);
    let ending = if number == 1 { "" } else { "s" };

    format!("{number} {noun}{ending}")
}

/// Spells out a small number, as in `two`, so that it is not mistaken for a digit of the grid.
pub fn spelt(number: usize) -> &'static str {
    const NAMES: [&str; 10] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
    ];

    NAMES.get(number).copied().unwrap_or("many")
}

/// Makes the first letter a capital, for the start of a sentence.
pub fn capitalised(text: impl Display) -> String {
    let text = text.to_string();
    let mut letters = text.chars();

    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    }
}

/// Like [`capitalised`], for a phrase that may start with a cell, whose name has no capital.
pub(super) fn as_opening(phrase: &str) -> String {
    match phrase.get(.."r1c1".len()).and_then(Cell::parse) {
        Some(_) => phrase.into(),
        None => capitalised(phrase),
    }
}

/// Lists digits as in `1, 2 and 5`, or as in `1 to 6 and 9` where four or more run on.
pub fn digits(digits: DigitSet) -> String {
    let digits = digits.iter().collect_vec();
    let runs = digits.chunk_by(|a, b| a.value() + 1 == b.value());

    and(runs.flat_map(|run| match run {
        [first, _, _, .., last] => vec![format!("{first} to {last}")],
        _ => run.iter().map(Digit::to_string).collect(),
    }))
}

/// Gives a digit its article, as in `a 7` and `an 8`.
pub fn a_digit(digit: Digit) -> String {
    let article = if digit.value() == 8 { "an" } else { "a" };

    format!("{article} {digit}")
}

/// Writes a number that may be negative, with a true minus sign.
pub fn number(value: i32) -> String {
    value.to_string().replace('-', "−")
}

/// Writes cells as a sum, as in `r1c7 + r1c8 − r4c9`.
pub fn formula(added: CellSet, subtracted: CellSet) -> String {
    let added = added.iter().join(" + ");
    let subtracted = subtracted.iter().map(|cell| cell.to_string());

    [added].into_iter().chain(subtracted).join(" − ")
}

/// Describes a cage by what decides its combinations, as in `8 in two cells`.
pub(super) fn sum_and_size(cage: Cage) -> String {
    match cage.cells.len() {
        1 => format!("{} in one cell", cage.sum),
        size => format!("{} in {} cells", cage.sum, spelt(size)),
    }
}

/// Writes a set as a sum, as in `1+5+9`.
pub fn combination(set: DigitSet) -> String {
    set.iter().join("+")
}

/// Names a cage by its sum and by the cell that shows it, as in `the 15 cage at r1c3`.
pub fn cage(cage: Cage) -> String {
    match cage.sum {
        0 => format!("the cage at {}", cage.head()),
        sum => format!("the {sum} cage at {}", cage.head()),
    }
}

/// Names houses that are all of one kind, as in `rows 1, 2 and 3`.
pub fn houses(houses: &[House]) -> String {
    let numbers = and(houses.iter().map(|house| house.number()));

    match houses {
        [] => String::new(),
        [only] => only.to_string(),
        [House::Box(_), ..] => format!("boxes {numbers}"),
        [first, ..] => format!("{}s {numbers}", first.kind()),
    }
}

/// Lists candidates that are to be removed, as in `2 and 4 from r4c2 and r4c5; 2 from r4c8`.
pub fn candidates(candidates: &CandidateSet) -> String {
    let clause = |(cells, digits): (CellSet, DigitSet)| {
        format!("{} from {}", self::digits(digits), and(cells.iter()))
    };

    alike_cells(candidates).map(clause).join("; ")
}

/// Like [`candidates`], for those that are cleared out of `houses`, which a long list gives way to.
pub(super) fn removal_in(cleared: &CandidateSet, houses: &[House]) -> String {
    const MOST_CELLS_LISTED: usize = 4;

    if cleared.cells().len() <= MOST_CELLS_LISTED {
        return candidates(cleared);
    }

    format!(
        "{} from the rest of {}",
        digits(cleared.digits()),
        and(houses)
    )
}

/// Denies candidates, as in `r4c2 and r4c5 cannot be 2 or 4, and r4c8 cannot be 2`.
pub(super) fn cannot_be(candidates: &CandidateSet) -> String {
    let clause = |(cells, digits): (CellSet, DigitSet)| {
        format!("{} cannot be {}", and(cells.iter()), or(digits.iter()))
    };

    clauses(alike_cells(candidates).map(clause))
}

/// Groups the cells that have the same digits, so that they can be named together.
pub(super) fn alike_cells(candidates: &CandidateSet) -> impl Iterator<Item = (CellSet, DigitSet)> {
    let cells = candidates.cells();
    let with_cells = move |digits| (cells.filter(|cell| candidates.at(cell) == digits), digits);

    let digit_groups = cells.iter().map(|cell| candidates.at(cell)).unique();
    digit_groups.map(with_cells)
}

/// A time as a stopwatch shows it: `4:07`, or `1:04:07`.
pub fn clock(time: std::time::Duration) -> String {
    let hours = time.as_secs() / 3600;
    let minutes = time.as_secs() / 60 % 60;
    let seconds = time.as_secs() % 60;

    match hours {
        0 => format!("{minutes}:{seconds:02}"),
        _ => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// Such as `a, b, c and 4 more`.
pub fn first_three<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let mut items = items.into_iter().map(|item| item.to_string()).collect_vec();

    if items.len() > 3 {
        let rest = items.split_off(3);
        items.push(format!("{} more", rest.len()));
    }

    and(items)
}
