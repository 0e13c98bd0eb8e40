//! A hint on an import, as the whole channel sees it.

use super::panels;
use crate::bot::messages::teaching::lesson_button;
use crate::bot::messages::{Reply, user_text};
use crate::model::Language;
use crate::render;
use crate::text::say;
use crate::view::{BoardView, HintView, Panel};

pub fn posted_hint(language: Language, name: &str, view: &BoardView) -> Reply {
    let name = user_text::name(language, name);

    let lesson = match &view.panel {
        Panel::Hint(HintView::Step { step, .. }) => Some(lesson_button(language, step.technique())),
        _ => None,
    };

    Reply::public(say!(language, "posted-hint", name))
        .with_caption(&panels::text(language, view))
        .with_picture("hint", render::board_picture(language, view))
        .with_buttons(lesson)
        .aside()
}
