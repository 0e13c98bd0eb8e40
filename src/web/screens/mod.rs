//! Views in the form that the page draws. Every sentence in them is plain text.
//!
//! A cell is its index in reading order. Digits are written side by side, such as `125`.

mod board;
mod card;
mod grid;
mod marks;
mod others;
mod panels;
mod screen;

pub use screen::ScreenJson;

use crate::model::Language;
use crate::view::Screen;

/// With no screen, the page offers the choice of a new game.
pub fn screen(language: Language, screen: Option<&Screen>) -> ScreenJson {
    match screen {
        Some(Screen::Board(view)) => board::board(language, view),
        Some(Screen::Finish(view)) => others::finish(language, view),
        Some(Screen::Review(view)) => others::review(language, view),
        Some(Screen::Cover(cover)) => others::cover(language, cover),

        // No intent leads to the others.
        None
        | Some(Screen::Offer(_) | Screen::Form(_) | Screen::Shared(_) | Screen::Printout(_)) => {
            ScreenJson {
                title: "Nonet".into(),
                wants_choice: true,
                ..ScreenJson::default()
            }
        }
    }
}
