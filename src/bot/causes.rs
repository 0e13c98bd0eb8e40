//! Why Discord refused a request, or why its JSON could not be read, in words that are safe to log.
//!
//! The values in both can be a token or a player's own text, so only names and kinds are kept.

use itertools::Itertools;
use serenity::all::DiscordJsonError;

/// Such as `data.content (BASE_TYPE_MAX_LENGTH)`. It is `None` if Discord blamed no field.
pub fn refused_fields(error: &DiscordJsonError) -> Option<String> {
    let mut fields = error
        .errors
        .iter()
        .map(|field| format!("{} ({})", field.path, field.code));

    (!error.errors.is_empty()).then(|| fields.join(", "))
}

/// Such as `invalid type, expected a string`. serde quotes the value between those two parts.
pub fn unreadable(error: &serde_json::Error) -> String {
    let text = error.to_string();
    if text.starts_with("missing field") {
        return text;
    }

    let kind = text
        .split(|symbol: char| !symbol.is_ascii_alphabetic() && symbol != ' ')
        .next();
    let kind = kind.unwrap_or_default().trim();

    match text.rsplit_once(", expected ") {
        Some((_, expected)) => format!("{kind}, expected {expected}"),
        None => kind.into(),
    }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;
    use serde_json::json;

    use super::*;

    #[test]
    fn a_refusal_names_fields_and_no_value() {
        let fault = json!({"_errors": [{"code": "BASE_TYPE_CHOICES", "message": "not 'secret'"}]});
        let body = json!({"code": 50035, "message": "", "errors": {"data": {"content": fault}}});

        let fields = refused_fields(&DiscordJsonError::deserialize(body).unwrap());

        assert_eq!(fields.unwrap(), "data.content (BASE_TYPE_CHOICES)");
    }

    #[test]
    fn a_reason_holds_no_value() {
        let error = u8::deserialize(json!("secret, expected secret")).unwrap_err();

        assert_eq!(unreadable(&error), "invalid type, expected u8");
    }
}
