//! Reading an hour of the day as people type it.

use std::sync::LazyLock;

use regex::Regex;
use unicode_normalization::UnicodeNormalization;

/// A number, then perhaps minutes that are zero, then perhaps a word such as `pm`.
static HOUR: LazyLock<Regex> = LazyLock::new(|| {
    let pattern =
        r"^(?<hour>[0-9]{1,2})(?:[:.h]?00)?(?:(?<half>[ap])\.?(?:m\.?)?|h|uhr|o['’]?clock)?$";

    Regex::new(pattern).expect("a test reads it")
});

/// The hour from 0 to 23 that `typed` names, such as `9`, `21:00`, `9 pm` or `21h`.
pub fn read_hour(typed: &str) -> Option<u8> {
    let plain: String = typed.nfkc().filter(|it| !it.is_whitespace()).collect();
    let plain = plain
        .to_lowercase()
        .replace("noon", "12")
        .replace("midnight", "0");

    let parts = HOUR.captures(&plain)?;
    let hour: u8 = parts["hour"].parse().ok()?;

    match (hour, parts.name("half").map(|half| half.as_str())) {
        (0..=24, None) => Some(hour % 24),
        (1..=12, Some("a")) => Some(hour % 12),
        (1..=23, Some("p")) => Some(hour % 12 + 12),
        _ => None,
    }
}
