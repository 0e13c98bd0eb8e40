//! What is said under a board in ordinary play: conflicts, the cage's combinations, and what a key
//! does.

use itertools::Itertools;

use super::{keys, notices};
use crate::bot::messages::text::{self, first_three};
use crate::explain::{self, words};
use crate::game::{CageSets, Conflict, Keypad, NotesMode, Pad};
use crate::view::{BoardView, Panel};

const MOST_CONFLICTS_NAMED: usize = 3;

pub fn state_of_play(view: &BoardView) -> String {
    let needs_legend = view.is_newcomer && view.panel == Panel::Keypad;

    text::lines([
        practice_task(view),
        view.grid
            .as_ref()
            .and_then(|grid| conflicts(&grid.conflicts)),
        mistakes(view),
        view.cage_sets.as_ref().map(combinations),
        Some(text::small(&guide(view))),
        needs_legend.then(|| text::small(&keys::legend())),
    ])
}

/// A practice game names the technique to look for, until its step has been made.
fn practice_task(view: &BoardView) -> Option<String> {
    let phrase = explain::lesson(view.task?).phrase;
    let opening = if phrase.starts_with("the ") {
        "find"
    } else {
        "use"
    };

    Some(format!(
        "**Your task:** {opening} {phrase}, then place the digit or remove the notes that it tells you to."
    ))
}

fn conflicts(conflicts: &[Conflict]) -> Option<String> {
    if conflicts.is_empty() {
        return None;
    }

    let mut sentences: Vec<String> = conflicts
        .iter()
        .take(MOST_CONFLICTS_NAMED)
        .map(conflict)
        .collect();

    let unnamed = conflicts.len() - sentences.len();
    if unnamed > 0 {
        sentences.push(format!("And {}.", words::count(unnamed, "more conflict")));
    }

    Some(format!("⚠ {}", sentences.join(" ")))
}

fn conflict(conflict: &Conflict) -> String {
    let sentence = match *conflict {
        Conflict::InHouse {
            house,
            digit,
            cells,
        } => {
            format!("{house} repeats {digit} at {}.", first_three(cells.iter()))
        }
        Conflict::InCage { cage, digit, cells } => {
            let cage = words::cage(cage);
            format!("{cage} repeats {digit} at {}.", first_three(cells.iter()))
        }
        Conflict::WrongSum { cage, actual } => {
            format!("{} adds up to {actual}.", words::cage(cage))
        }
    };

    words::capitalised(sentence)
}

fn mistakes(view: &BoardView) -> Option<String> {
    let cells = view.mistakes?;

    (!cells.is_empty()).then(|| format!("⚠ {}", notices::wrong_digits(cells)))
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

    let open_count = sets.sets.iter().filter(|set| set.is_open()).count();
    let common = sets.common_digits();
    let verdict = match open_count {
        0 => " (none fits the digits and notes so far)".into(),
        2.. if !common.is_empty() => format!(" (always {})", words::and(common.iter())),
        _ => String::new(),
    };

    let sum = sets.cage.sum;
    let size = words::count(sets.cage.cells.len(), "cell");
    format!("**{sum} in {size}:** {}{verdict}", listed.format(", "))
}

/// How to use the buttons that are showing.
fn guide(view: &BoardView) -> String {
    match view.panel {
        Panel::CageSets => "Tap a combination to cross it off, or to bring it back.".into(),
        Panel::More if view.title.origin.counts_in_stats() => {
            "Nudge, Hint, Check and Show mistakes are assists: the game then counts as played, not won."
                .into()
        }
        Panel::More => "Nudge, Hint, Check and Show mistakes are assists.".into(),
        _ => keypad_guide(view.keypad),
    }
}

fn keypad_guide(Keypad { cursor, pad, notes }: Keypad) -> String {
    let digits = match notes {
        NotesMode::Off => format!("A digit goes in {cursor}."),
        NotesMode::Cell => format!("A digit toggles a note in {cursor}."),
        NotesMode::Cage => format!("A digit toggles a note in the whole cage of {cursor}."),
    };

    match pad {
        Pad::Boxes => format!("{digits} To move, pick a box with the arrows."),
        Pad::Cells => format!(
            "{digits} The arrows now pick a cell of {}.",
            cursor.box_house()
        ),
    }
}
