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
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[^ \t\r\n\[\]{},:'"]+|[^ \t\r\n]"#)
        .expect("a test reads it")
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
