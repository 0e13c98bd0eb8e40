//! Which language a page is answered in.

use axum::http::{HeaderMap, header};

use crate::model::Language;
use crate::text::language_of;

/// A browser lists the locales that its user reads, with the favourite first.
pub fn language_of_browser(headers: &HeaderMap) -> Language {
    let listed = headers.get(header::ACCEPT_LANGUAGE);
    let listed = listed.and_then(|value| value.to_str().ok()).unwrap_or("");

    language_of(listed.split([',', ';']).next().unwrap_or(""))
}
