//! The line that says what the last tap or typed move did.

use crate::bot::messages::{failures, user_text};
use crate::model::Language;
use crate::text::play::{overtaken, what_happened};
use crate::text::{Phrase, say};
use crate::view::{BoardView, Notice};

pub fn text(language: Language, view: &BoardView) -> Option<String> {
    match &view.notice {
        Notice::None => None,
        Notice::Did(event) => what_happened(language, view.title.variant.layout(), event),
        Notice::Refused(refusal) => Some(format!("⚠ {}", refusal.in_words(language))),
        Notice::Overtaken { name, cell, digit } => {
            let name = name.as_deref().map(|name| user_text::name(language, name));
            Some(format!("⚠ {}", overtaken(language, name, *cell, *digit)))
        }
        Notice::FormRefused { error, typed } => {
            Some(failures::refused_form(language, error, typed))
        }
        Notice::NewTheme => Some(say!(language, "new-theme", theme = view.theme)),
        Notice::OutOfDate => Some(say!(language, "out-of-date")),
    }
}
