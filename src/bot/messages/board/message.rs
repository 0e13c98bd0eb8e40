//! Putting the board message together.

use super::{keys, notices, panels};
use crate::bot::last_boards::Shown;
use crate::bot::messages::{Reply, text};
use crate::explain::words::clock;
use crate::render;
use crate::view::BoardView;

pub fn board(view: &BoardView) -> Reply {
    let heading = format!("**{}** · {}", text::title(&view.title), clock(view.elapsed));
    let top = text::lines([
        Some(heading),
        notices::text(view),
        notices::cost_of_assist(view),
    ]);
    let shown = Shown {
        slot: view.slot,
        key: view.key,
        is_over: false,
    };

    let mut reply = Reply::new(view.visibility, top)
        .with_text(&panels::text(view))
        .with_picture("board", render::board_picture(view))
        .showing(shown);

    for row in keys::rows(view) {
        reply = reply.with_buttons(row);
    }
    reply
}
