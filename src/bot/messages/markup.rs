//! Discord's markup, and fitting text to a limit.

use itertools::Itertools;
use jiff::Timestamp;

use crate::model::RoleId;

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

/// Joins the lines that are there.
pub fn lines(lines: impl IntoIterator<Item = Option<String>>) -> String {
    lines.into_iter().flatten().join("\n")
}

/// A line in small grey print.
pub fn small(line: String) -> String {
    format!("-# {line}")
}

/// Discord shows it as "in 2 hours", and keeps it up to date.
pub fn relative(moment: Timestamp) -> String {
    format!("<t:{}:R>", moment.as_second())
}

/// Discord shows it in the reader's own zone and language.
pub fn date_and_time(moment: Timestamp) -> String {
    format!("<t:{}:F>", moment.as_second())
}

/// It pings nobody, unless the message allows that role.
pub fn role(role: RoleId) -> String {
    format!("<@&{role}>")
}
