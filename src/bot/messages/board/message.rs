//! Putting the board message together.

use serenity::all::ButtonStyle;

use super::keys::{Keys, Row};
use super::{keypad, notices, panels};
use crate::bot::last_boards::Shown;
use crate::bot::messages::{Reply, text};
use crate::explain::play;
use crate::explain::words::clock;
use crate::game::Action;
use crate::render;
use crate::view::{BoardView, Panel};

pub fn board(view: &BoardView) -> Reply {
    let heading = format!("**{}** · {}", play::title(&view.title), clock(view.elapsed));
    let top = text::lines([Some(heading), keypad::directions(view)]);

    // On a phone, text above the picture is off the screen while the keypad is on it. So all that
    // changes goes between the two.
    let caption = text::lines([
        notices::text(view),
        Some(panels::text(view)).filter(|text| !text.is_empty()),
        view.is_first_assist
            .then(|| text::small(play::cost_of_assist(&view.title.origin))),
    ]);

    let shown = Shown {
        slot: view.slot,
        key: view.key,
        is_over: false,
    };

    let mut reply = Reply::new(view.visibility, top)
        .with_caption(&caption)
        .with_picture("board", render::board_picture(view))
        .showing(shown);

    for row in rows(view) {
        reply = reply.with_buttons(row);
    }
    reply
}

fn rows(view: &BoardView) -> Vec<Row> {
    let keys = Keys { view };

    match (&view.panel, &view.cage_sets) {
        (Panel::CageSets, Some(cage)) => keys.cage_sets(cage),
        (Panel::Keypad | Panel::Sums(_) | Panel::CageSets, _) => keys.keypad(),
        (Panel::More, _) => keys.more(),
        (Panel::Nudge(_), _) => keys.nudge(),
        (Panel::Hint(hint), _) => keys.hint(hint),
        (Panel::TaskMet(met), _) => keys.after_task(met),
        (Panel::Question(question), _) => keys.answers(question),
        (Panel::Paused, _) => vec![vec![
            keys.act("Resume", Action::Resume)
                .style(ButtonStyle::Primary),
        ]],
    }
}
