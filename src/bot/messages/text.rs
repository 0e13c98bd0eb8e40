//! Discord's markup, fitting text to a limit, and the phrases that several messages share.

use std::fmt::Display;

use itertools::Itertools;
use jiff::Timestamp;

use crate::explain::words;
use crate::view::{Origin, Title};

/// The length in UTF-16 units, which is never less than Discord counts.
pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// The text, cut short with an ellipsis if it is longer than `most`.
pub fn clipped(text: &str, most: usize) -> String {
    if length(text) <= most {
        return text.into();
    }

    let mut used = 0;
    let leaves_room_for_ellipsis = |symbol: &char| {
        used += symbol.len_utf16();
        used < most
    };

    text.chars()
        .take_while(leaves_room_for_ellipsis)
        .chain(['…'])
        .collect()
}

/// Splits the text, between lines, into parts that are no longer than `most`.
pub fn split_at_lines(text: &str, most: usize) -> Vec<String> {
    let mut parts: Vec<String> = Vec::new();

    for line in text.lines().map(|line| clipped(line, most)) {
        match parts.last_mut() {
            Some(part) if length(part) + length(&line) < most => *part = format!("{part}\n{line}"),
            _ => parts.push(line),
        }
    }

    parts
}

/// Such as `a, b, c and 4 more`.
pub fn first_three<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let mut items = items.into_iter().map(|item| item.to_string()).collect_vec();

    if items.len() > 3 {
        let rest = items.split_off(3);
        items.push(format!("{} more", rest.len()));
    }

    words::and(items)
}

/// Joins the lines that are there.
pub fn lines(lines: impl IntoIterator<Item = Option<String>>) -> String {
    lines.into_iter().flatten().join("\n")
}

/// A line in small grey print.
pub fn small(line: &str) -> String {
    format!("-# {line}")
}

/// Discord shows it as "in 2 hours", and keeps it up to date.
pub fn relative(moment: Timestamp) -> String {
    format!("<t:{}:R>", moment.as_second())
}

pub fn title(title: &Title) -> String {
    let Title { variant, level, .. } = title;

    match &title.origin {
        Origin::Bank(id) => format!("{variant} · {level} · {id}"),
        Origin::Replay(id) => format!("{variant} · {level} · {id} (replay)"),
        Origin::Fresh => format!("{variant} · {level}"),
        Origin::Daily(day, _) => format!("Daily {day} · {variant} · {level}"),
        Origin::Race(_) => format!("Race · {variant} · {level}"),
        Origin::Imported => format!("Imported · {variant} · {level}"),
        Origin::Practice(technique) => format!("Practice · {variant} · {}", technique.name()),
    }
}
