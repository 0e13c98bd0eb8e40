//! SudokuPad's shorthand for JSON, of which plain JSON is a special case.
//!
//! | Shorthand        | JSON                   |
//! |------------------|------------------------|
//! | `{v:'it\'s'}`    | `{"v":"it's"}`         |
//! | `t`, `f`         | `true`, `false`        |
//! | `#F`, `CFCFCF`   | `"#F"`, `"CFCFCF"`     |
//! | `[,,]`           | `[{},{},{}]`           |

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;
use serde_json::Value;

/// A string in either kind of quotes, a bare word, or one sign.
///
/// A string that is never closed takes the rest of the text. Otherwise each quote inside it would
/// start another search to the end, and the work would grow with the square of the length.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?s)"(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?|[^ \t\r\n\[\]{},:'"]+|[^ \t\r\n]"#;

    Regex::new(pattern).expect("a test reads it")
});

pub fn expand(text: &str) -> String {
    let tokens = TOKEN.find_iter(text).map(|token| token.as_str());
    let mut json = String::new();

    for (token, next) in tokens.chain([""]).tuple_windows() {
        json += &expand_token(token, next);

        if matches!((token, next), ("[" | ",", ",") | (",", "]")) {
            json += "{}";
        }
    }

    json
}

fn expand_token(token: &str, next: &str) -> String {
    let quoted = |text: &str| Value::from(text).to_string();

    if let Some(inside) = token
        .strip_prefix('\'')
        .and_then(|rest| rest.strip_suffix('\''))
    {
        return quoted(&inside.replace("\\'", "'"));
    }

    match token {
        _ if token.starts_with(['"', '[', ']', '{', '}', ',', ':']) => token.into(),
        _ if next == ":" => quoted(token),
        "t" => "true".into(),
        "f" => "false".into(),
        _ if token.parse::<Value>().is_ok() => token.into(),
        _ => quoted(token),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_string_that_is_never_closed_is_searched_once() {
        for text in [r#"{"\'\'\'"#, "{'\\\"\\\"\\\n\\\""] {
            assert_eq!(TOKEN.find_iter(text).count(), 2, "{text}");
        }
    }
}
