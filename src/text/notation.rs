//! Digits, sums and times, which are written much the same in every language.

use std::time::Duration;

use itertools::Itertools;

use super::lists::and;
use super::{Phrase, say};
use crate::puzzle::{CellSet, Digit, DigitSet};

/// Lists digits as in `1, 2 and 5`, or as in `1 to 6 and 9` where four or more run on.
pub fn digits(digits: DigitSet) -> impl Phrase {
    move |language| {
        let digits = digits.iter().collect_vec();
        let runs = digits.chunk_by(|a, b| a.value() + 1 == b.value());

        let items = runs.flat_map(|run| match *run {
            [first, _, _, .., last] => vec![say!(language, "digit-run", first, last)],
            _ => run.iter().map(Digit::to_string).collect(),
        });

        and(items).in_words(language)
    }
}

/// Writes a number that may be negative, with a true minus sign.
pub fn signed(value: i32) -> String {
    value.to_string().replace('-', "−")
}

/// Writes cells as a sum, as in `r1c7 + r1c8 − r4c9`.
pub fn formula(added: CellSet, subtracted: CellSet) -> String {
    let added = added.iter().join(" + ");
    let subtracted = subtracted.iter().map(|cell| cell.to_string());

    [added].into_iter().chain(subtracted).join(" − ")
}

/// Writes a set as a sum, as in `1+5+9`.
pub fn combination(set: DigitSet) -> String {
    set.iter().join("+")
}

/// A time as a stopwatch shows it: `4:07`, or `1:04:07`.
pub fn clock(time: Duration) -> String {
    let hours = time.as_secs() / 3600;
    let minutes = time.as_secs() / 60 % 60;
    let seconds = time.as_secs() % 60;

    match hours {
        0 => format!("{minutes}:{seconds:02}"),
        _ => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A time of day such as `07:00`.
pub fn on_the_hour(hour: u8) -> String {
    format!("{hour:02}:00")
}
