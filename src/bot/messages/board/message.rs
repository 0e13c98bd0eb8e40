//! Putting the board message together.

use serenity::all::ButtonStyle;

use super::keys::{Keys, Row};
use super::{keypad, notices, panels};
use crate::bot::last_boards::Shown;
use crate::bot::messages::{Reply, markup};
use crate::game::{Action, Event, Keypad};
use crate::model::{Language, Slot, Suggestion};
use crate::puzzle::Variant;
use crate::render;
use crate::text::{Phrase, clock, play, say};
use crate::view::{BoardView, Guide, Notice, Panel};

pub fn board(language: Language, view: &BoardView) -> Reply {
    let heading = format!(
        "**{}** · {}",
        view.title.in_words(language),
        clock(view.timer.elapsed)
    );
    let top = markup::lines([Some(heading), keypad::directions(language, view)]);

    // On a phone, text above the picture is off the screen while the keypad is on it. So all that
    // changes goes between the two.
    let caption = markup::lines([
        notices::text(language, view).filter(|_| !gives_way_to_guide(view)),
        Some(panels::text(language, view)).filter(|text| !text.is_empty()),
        view.is_first_assist
            .then(|| markup::small(play::cost_of_assist(language, &view.title.origin))),
        guide(language, view),
    ]);

    let shown = Shown {
        slot: view.slot,
        key: view.key,
        is_over: false,
    };

    let mut reply = Reply::new(view.visibility, top)
        .with_caption(&caption)
        .with_picture("board", render::board_picture(language, view))
        .showing(shown)
        .suggesting(is_first_killer(view).then_some(Suggestion::MiniKiller));

    for row in rows(language, view) {
        reply = reply.with_buttons(row);
    }
    reply
}

/// Where the keys show the cells, they show an entry too. So beside a guide it is not worth a line.
fn gives_way_to_guide(view: &BoardView) -> bool {
    let is_entry = matches!(&view.notice, Notice::Did(Event::Entered(made)) if made.len() == 1);

    is_entry && view.guide.is_some() && Keypad::has_cell_keys(view.title.variant.layout())
}

/// It comes last, right above the keys that it speaks of.
fn guide(language: Language, view: &BoardView) -> Option<String> {
    let guide = view.guide.filter(|_| view.panel == Panel::Keypad)?;

    Some(format!(
        "👉 {}",
        play::guide_in_chat(language, view.title.variant, guide)
    ))
}

/// A daily's cover has made the suggestion already, and a race is no time for one.
fn is_first_killer(view: &BoardView) -> bool {
    view.title.variant == Variant::Killer
        && view.guide == Some(Guide::Rule)
        && view.slot == Slot::Casual
}

fn rows(language: Language, view: &BoardView) -> Vec<Row> {
    let keys = Keys { language, view };

    match (&view.panel, &view.cage_sets) {
        (Panel::CageSets, Some(cage)) => keys.cage_sets(cage),
        (Panel::Keypad | Panel::CageSets, _) => keys.keypad(),
        (Panel::Sums(_), _) => keys.under_sums(),
        (Panel::More, _) => keys.more(),
        (Panel::Nudge(_), _) => keys.nudge(),
        (Panel::Hint(hint), _) => keys.hint(hint),
        (Panel::TaskMet(met), _) => keys.after_task(met),
        (Panel::Question(question), _) => keys.answers(question),
        (Panel::Paused, _) => vec![vec![
            keys.act(say!(language, "button-resume"), Action::Resume)
                .style(ButtonStyle::Primary),
        ]],
    }
}
