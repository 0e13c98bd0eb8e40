//! Small phrases that explanations and messages share.
//!
//! None of them has markup or a closing full stop, so each can go anywhere in a sentence.

use std::fmt::Display;

use itertools::Itertools;

use crate::puzzle::{Cage, CandidateSet, DigitSet, House};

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

/// Puts each item on a line of its own, numbered from 1.
pub(super) fn numbered_lines(items: impl IntoIterator<Item = String>) -> String {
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

/// Writes a set as a sum, as in `1+5+9`.
pub fn combination(set: DigitSet) -> String {
    set.iter().join("+")
}

/// Names a cage by its sum and by the cell that shows it, as in `the 15 cage at r1c3`.
pub fn cage(cage: Cage) -> String {
    format!("the {} cage at {}", cage.sum, cage.head())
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
///
/// Cells that lose the same digits are named together.
pub fn candidates(candidates: &CandidateSet) -> String {
    let cells = candidates.cells();

    let clause = |digits: DigitSet| {
        let losing = cells.filter(|cell| candidates.at(cell) == digits);
        format!("{} from {}", and(digits.iter()), and(losing.iter()))
    };

    let digit_groups = cells.iter().map(|cell| candidates.at(cell)).unique();
    digit_groups.map(clause).join("; ")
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
