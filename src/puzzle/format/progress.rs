//! A game in progress, as HoDoKu and other solving tools write it: `6.+47.8…`.
//!
//! A `+` marks a digit that the player has placed. Such a digit is no clue, so it becomes a blank.

use std::borrow::Cow;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

/// The text with a blank for each digit that the player has placed.
pub fn clues_only(text: &str) -> Cow<'_, str> {
    static PLACED: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\+[1-9]").expect("a test reads it"));

    if is_divided_by_plus_signs(text) {
        return text.into();
    }

    PLACED.replace_all(text, ".")
}

/// Whether the signs only stand between boxes or rows, as in `64.+758+.9.`.
fn is_divided_by_plus_signs(text: &str) -> bool {
    let groups = text.trim_matches('+').split('+');
    let lengths = groups.map(str::len).collect_vec();

    lengths.len() >= 3 && matches!(lengths.iter().all_equal_value(), Ok(3 | 9))
}
