//! Small phrases that explanations and messages share.

use std::fmt::Display;

use itertools::Itertools;

use crate::puzzle::{Cage, CandidateSet, CellSet, DigitSet, House};

/// `a, b and c`
pub fn and<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    list(items, " and ")
}

/// `a, b or c`
pub fn or<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    list(items, " or ")
}

fn list<T: Display>(items: impl IntoIterator<Item = T>, last_joint: &str) -> String {
    match items.into_iter().collect_vec().as_slice() {
        [] => String::new(),
        [only] => only.to_string(),
        [rest @ .., last] => format!("{}{last_joint}{last}", rest.iter().format(", ")),
    }
}

/// `1 cell`, `2 cells`
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(0);
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn capitalised(text: impl Display) -> String {
    let text = text.to_string();
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

/// `1+5+9`
pub fn combination(set: DigitSet) -> String {
    set.iter().join("+")
}

/// `the 15 cage at r1c3`
pub fn cage(cage: Cage) -> String {
    format!("the {} cage at {}", cage.sum, cage.head())
}

/// `rows 1, 2 and 3`, for houses of one kind.
pub fn houses(houses: &[House]) -> String {
    let numbers = and(houses.iter().map(|house| house.number()));
    match houses {
        [] => String::new(),
        [only] => only.to_string(),
        [House::Box(_), ..] => format!("boxes {numbers}"),
        [first, ..] => format!("{}s {numbers}", first.kind()),
    }
}

/// `2 and 4 from r4c2 and r4c5; 2 from r4c8`
pub fn candidates(candidates: &CandidateSet) -> String {
    let groups = candidates
        .cells()
        .iter()
        .map(|cell| candidates.at(cell))
        .unique();
    let cells_losing = |digits| -> CellSet {
        candidates
            .cells()
            .filter(|cell| candidates.at(cell) == digits)
    };
    groups
        .map(|digits| {
            format!(
                "{} from {}",
                and(digits.iter()),
                and(cells_losing(digits).iter())
            )
        })
        .join("; ")
}

/// `two`, for the small numbers that would be mistaken for digits of the grid.
pub fn spelt(number: usize) -> &'static str {
    const NAMES: [&str; 10] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
    ];
    NAMES.get(number).copied().unwrap_or("many")
}
