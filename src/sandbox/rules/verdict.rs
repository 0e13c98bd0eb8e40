//! The few kinds of limit from which all the rules are made.

use itertools::Itertools;
use serde_json::Value;

use super::super::json::text;

/// The outcome of a check. An error says which rule is broken.
pub type RuleCheck = Result<(), String>;

pub fn at_most(what: &str, count: usize, limit: usize) -> RuleCheck {
    if count > limit {
        return Err(format!("{what}: {count}, and the limit is {limit}"));
    }

    Ok(())
}

/// Checks the length of a text that may be empty.
pub fn optional_text(what: &str, text: &str, longest: usize) -> RuleCheck {
    at_most(what, text.chars().count(), longest)
}

/// Checks that a field holds some text, and not too much.
pub fn required_text(what: &str, field: &Value, longest: usize) -> RuleCheck {
    if text(field).is_empty() {
        return Err(format!("{what} is missing"));
    }

    optional_text(what, text(field), longest)
}

/// Checks that no two of the fields hold the same text.
pub fn distinct<'v>(what: &str, fields: impl Iterator<Item = &'v Value>) -> RuleCheck {
    match fields.map(text).duplicates().next() {
        Some(repeated) => Err(format!("{what} {repeated:?} is used twice")),
        None => Ok(()),
    }
}
