//! Lenient readers of JSON, for which a missing field is the same as an empty one.

use serde_json::Value;

/// The items of an array, or none for anything else.
pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The text of a string, or none for anything else.
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// Whether `flags` is a number with the bit `flag` set.
pub fn has_flag(flags: &Value, flag: u64) -> bool {
    flags.as_u64().is_some_and(|flags| flags & flag != 0)
}
