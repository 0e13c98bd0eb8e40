//! Discord's markup and limits, and the phrases that several messages share.

use std::fmt::Display;

use itertools::Itertools;
use jiff::Timestamp;

use crate::app::{Origin, Title};
use crate::explain::words;

pub const LONGEST_CONTENT: usize = 2000;
/// Twenty rows of names this long fit in a message, however much of them needs escaping.
const LONGEST_NAME: usize = 24;

/// In UTF-16 units, which is never less than Discord counts.
pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

pub fn clipped(text: &str, most: usize) -> String {
    if length(text) <= most {
        return text.into();
    }
    let mut used = 0;
    let fits = |symbol: &char| {
        used += symbol.len_utf16();
        used < most
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

pub fn split_at_lines(text: &str, most: usize) -> Vec<String> {
    let lines = text.lines().map(|line| clipped(line, most));
    lines
        .coalesce(|part, line| {
            if length(&part) + length(&line) < most {
                Ok(format!("{part}\n{line}"))
            } else {
                Err((part, line))
            }
        })
        .collect()
}

/// Somebody's own text, made to show as it was typed: on one line, with no markup, link or mention.
pub fn plain(text: &str, most: usize) -> String {
    let steers_direction =
        |symbol: &char| matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut words = text
        .split(|symbol: char| symbol.is_whitespace() || symbol.is_control())
        .filter(|word| !word.is_empty());
    let escaped = |symbol: char| {
        symbol
            .is_ascii_punctuation()
            .then_some('\\')
            .into_iter()
            .chain([symbol])
    };
    clipped(&words.join(" "), most)
        .chars()
        .filter(|symbol| !steers_direction(symbol))
        .flat_map(escaped)
        .collect()
}

/// Isolated, so that a right-to-left name does not turn its row around.
pub fn name(name: &str) -> String {
    format!("\u{2068}{}\u{2069}", plain(name, LONGEST_NAME))
}

pub fn quoted(text: &str) -> String {
    format!("“\u{2068}{}\u{2069}”", plain(text, 90))
}

/// `a, b, c and 4 more`
pub fn first_three<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let mut items = items.into_iter().map(|item| item.to_string()).collect_vec();
    if items.len() > 3 {
        let more = items.drain(3..).count();
        items.push(format!("{more} more"));
    }
    words::and(items)
}

/// Discord shows it as "in 2 hours", and keeps it up to date.
pub fn relative(moment: Timestamp) -> String {
    format!("<t:{}:R>", moment.as_second())
}

pub fn title(
    Title {
        variant,
        level,
        origin,
    }: &Title,
) -> String {
    match origin {
        Origin::Bank(id) => format!("{variant} · {level} · {id}"),
        Origin::Replay(id) => format!("{variant} · {level} · {id} (replay)"),
        Origin::Fresh => format!("{variant} · {level}"),
        Origin::Daily(day, _) => format!("Daily {day} · {variant} · {level}"),
        Origin::Race(_) => format!("Race · {variant} · {level}"),
        Origin::Imported => format!("Imported · {variant} · {level}"),
        Origin::Practice(technique) => format!("Practice · {variant} · {}", technique.name()),
    }
}

/// Joins the lines that are there.
pub fn lines(lines: impl IntoIterator<Item = Option<String>>) -> String {
    lines.into_iter().flatten().join("\n")
}
