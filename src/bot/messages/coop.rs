//! A co-op board's public message, and the question before it is ended.

use serenity::all::ButtonStyle;

use super::reply::{Tracked, button, main_button};
use super::{Reply, user_text};
use crate::app::MOST_SEATS;
use crate::bot::custom_id::{Control, CoopKey};
use crate::game::Outcome;
use crate::model::{GameId, Language};
use crate::render;
use crate::text::{Phrase, clock, play, say};
use crate::view::{CoopView, Theme};

/// It has no embed, since it is edited through its channel, where that would need a permission.
pub fn coop_board(language: Language, view: &CoopView) -> Reply {
    let mut lines = vec![
        format!("### {}", view.title.in_words(language)),
        status(language, view),
    ];
    lines.extend(play::contributions(
        language,
        &view.contributions,
        view.outcome.is_some(),
        |name| user_text::name(language, name),
    ));

    let join = main_button(
        say!(language, "button-join"),
        Control::Coop(view.game, CoopKey::Join),
    );
    let end = button(
        say!(language, "button-end"),
        Control::Coop(view.game, CoopKey::End),
    );
    let buttons = view.outcome.is_none().then_some([join, end]);

    Reply::public(lines.join("\n"))
        .with_picture(
            "board",
            render::grid_picture(language, &view.grid, Theme::default()),
        )
        .with_buttons(buttons.into_iter().flatten())
        .tracked_as(Tracked::Coop(view.game))
}

fn status(language: Language, view: &CoopView) -> String {
    let time = clock(view.time);

    match view.outcome {
        None => say!(language, "coop-open", most = MOST_SEATS),
        Some(Outcome::Won) => say!(language, "coop-won", time),
        Some(Outcome::Assisted) => say!(language, "coop-assisted", time),
        Some(Outcome::Resigned) => say!(language, "coop-resigned"),
        Some(Outcome::Abandoned) => say!(language, "coop-lapsed"),
    }
}

pub fn end_coop_question(language: Language, game: GameId) -> Reply {
    let yes = button(
        say!(language, "button-yes-end-it"),
        Control::Coop(game, CoopKey::ConfirmEnd),
    );

    Reply::private(say!(language, "coop-ask-end")).with_buttons([yes.style(ButtonStyle::Danger)])
}

pub fn coop_ended(language: Language) -> Reply {
    Reply::private(say!(language, "coop-ended"))
}

pub fn coop_needs_permissions(language: Language) -> Reply {
    Reply::private(say!(language, "coop-needs-permissions"))
}
