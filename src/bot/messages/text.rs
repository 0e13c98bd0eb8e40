//! Discord's markup and limits, and the phrases that several messages share.

use std::fmt::Display;

use itertools::Itertools;
use jiff::Timestamp;

use crate::app::{Origin, Title};
use crate::explain::words;

pub const LONGEST_CONTENT: usize = 2000;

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
