//! The line that says what the last tap or typed move did.

use crate::bot::messages::text::lines;
use crate::bot::messages::{failures, user_text};
use crate::explain::play::{overtaken, what_happened};
use crate::view::{BoardView, FormError, Notice};

pub fn text(view: &BoardView) -> Option<String> {
    match &view.notice {
        Notice::None => None,
        Notice::Did(event) => what_happened(event),
        Notice::Refused(refusal) => Some(format!("⚠ {refusal}")),
        Notice::Overtaken { name, cell, digit } => {
            let name = name.as_deref().map(user_text::name);
            Some(format!("⚠ {}", overtaken(name, *cell, *digit)))
        }
        Notice::FormRefused { error, typed } => {
            let cause = match error {
                FormError::Typing(error) => failures::typing(error),
                FormError::Move(error) => failures::refused_move(error),
            };
            Some(lines([
                Some(format!("⚠ {cause}")),
                failures::handed_back(typed),
            ]))
        }
        Notice::NewTheme => Some(format!(
            "Your boards are now drawn in the {} theme.",
            view.theme.id()
        )),
        Notice::OutOfDate => Some(
            "That tap was on an out-of-date board, and changed nothing. This is the board now."
                .into(),
        ),
    }
}
