//! The answers to `/grid`.

use serenity::all::CreateButton;

use super::Reply;
use crate::model::Language;
use crate::text::say;

pub fn grid_link(language: Language, link: &str) -> Reply {
    with_link(language, say!(language, "grid-link"), link)
}

/// Until Discord has verified an Activity, it opens for hardly anyone.
pub fn link_beside_activity(language: Language, link: &str) -> Reply {
    with_link(language, say!(language, "grid-link-beside-activity"), link)
}

fn with_link(language: Language, lead: String, link: &str) -> Reply {
    let terms = say!(language, "grid-link-terms");

    Reply::private(format!("{lead} {terms}"))
        .with_buttons([
            CreateButton::new_link(link).label(say!(language, "button-open-the-touch-grid"))
        ])
        .aside()
}

pub fn grid_is_off(language: Language) -> Reply {
    Reply::private(say!(language, "grid-off")).aside()
}
