//! What is said under a board in ordinary play: conflicts, the cage's sets and the notes mode.
//!
//! Every line here pushes the top of the picture off a small screen, so there are few.

use itertools::Itertools;

use crate::bot::messages::text;
use crate::explain::{play, words};
use crate::game::{CageSets, Event, Keypad, NotesMode};
use crate::view::{BoardView, Notice, Panel};

pub fn state_of_play(view: &BoardView) -> String {
    text::lines([
        view.task
            .map(|task| format!("**Your task:** {}", play::task(task))),
        view.grid
            .as_ref()
            .and_then(|grid| play::conflicts(&grid.conflicts)),
        mistakes(view),
        view.cage_sets.as_ref().map(combinations),
        guide(view),
    ])
}

/// The digits that are known to be wrong, unless the notice has just named them.
fn mistakes(view: &BoardView) -> Option<String> {
    let cells = view.grid.as_ref()?.known_mistakes;
    let is_told = matches!(
        view.notice,
        Notice::Did(Event::Checked(_) | Event::Judged(..))
    );

    (!cells.is_empty() && !is_told).then(|| format!("⚠ {}", play::wrong_digits(cells)))
}

/// Such as `**8 in 2 cells:** 1+7, ~~2+6~~, 3+5`.
fn combinations(sets: &CageSets) -> String {
    let listed = sets.sets.iter().map(|set| {
        let digits = words::combination(set.digits);
        if set.is_open() {
            digits
        } else {
            format!("~~{digits}~~")
        }
    });

    let verdict = match sets.open().count() {
        0 => " (none fits the digits and notes so far)".into(),
        2.. if !sets.needed.is_empty() => format!(" (always {})", words::and(sets.needed.iter())),
        _ => String::new(),
    };

    let sum = sets.cage.sum;
    let size = words::count(sets.cage.cells.len(), "cell");
    format!("**{sum} in {size}:** {}{verdict}", listed.format(", "))
}

/// What a panel's buttons do or cost, or else where a digit key makes its note.
fn guide(view: &BoardView) -> Option<String> {
    let Keypad { cursor, notes, .. } = view.keypad;

    let guide = match (&view.panel, notes) {
        (Panel::CageSets, _) => "Tap a set to cross it off, or to bring it back.".into(),
        (Panel::More, _) if view.title.origin.counts_in_stats() => {
            "Nudge, Hint, Check and Show mistakes are assists: the game then counts as played, not won.".into()
        }
        (Panel::More, _) => "Nudge, Hint, Check and Show mistakes are assists.".into(),
        (_, NotesMode::Off) => return None,
        (_, NotesMode::Cell) => format!("Digits are notes in {cursor}."),
        (_, NotesMode::Cage) => format!("Digits are notes in the whole cage of {cursor}."),
    };

    Some(text::small(&guide))
}
