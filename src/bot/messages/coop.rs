//! A co-op board's public message, and the question before it is ended.

use serenity::all::ButtonStyle;

use super::reply::{Tracked, button, main_button};
use super::{Reply, user_text};
use crate::app::MOST_SEATS;
use crate::bot::custom_id::{Control, CoopKey};
use crate::explain::play;
use crate::explain::words::clock;
use crate::game::Outcome;
use crate::model::GameId;
use crate::render;
use crate::view::{CoopView, Theme};

/// It has no embed, since it is edited through its channel, where that would need a permission.
pub fn coop_board(view: &CoopView) -> Reply {
    let mut lines = vec![format!("### {}", play::title(&view.title)), status(view)];
    lines.extend(play::shares(
        &view.shares,
        view.outcome.is_some(),
        user_text::name,
    ));

    let join = main_button("Join", Control::Coop(view.game, CoopKey::Join));
    let end = button("End", Control::Coop(view.game, CoopKey::End));
    let buttons = view.outcome.is_none().then_some([join, end]);

    Reply::public(lines.join("\n"))
        .with_picture("board", render::grid_picture(&view.grid, Theme::default()))
        .with_buttons(buttons.into_iter().flatten())
        .tracked_as(Tracked::Coop(view.game))
}

fn status(view: &CoopView) -> String {
    let time = clock(view.time);

    match view.outcome {
        None => format!("Solve it together. Join gives you a keypad; up to {MOST_SEATS} can play."),
        Some(Outcome::Won) => format!("**Solved together in {time}!**"),
        Some(Outcome::Assisted) => format!("**Solved together in {time}, with help.**"),
        Some(Outcome::Resigned) => "This board was ended. Here is its solution.".into(),
        Some(Outcome::Abandoned) => "This board has lapsed, after a week with no move.".into(),
    }
}

pub fn end_coop_question(game: GameId) -> Reply {
    let yes = button("Yes, end it", Control::Coop(game, CoopKey::ConfirmEnd));

    Reply::private("**End this board for everyone, and show its solution?**")
        .with_buttons([yes.style(ButtonStyle::Danger)])
}

pub fn coop_ended() -> Reply {
    Reply::private("The board is ended. `/coop` opens another.")
}

pub fn coop_needs_permissions() -> Reply {
    Reply::private(
        "Nonet needs the **View Channel** and **Attach Files** permissions here to keep a co-op \
         board up to date.",
    )
}
