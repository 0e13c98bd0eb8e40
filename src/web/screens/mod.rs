//! Views as JSON. `page/types.d.ts` describes the same from the other side.
//!
//! All sentences are made here, as plain text, so the page only ever sets `textContent`.

mod cards;
mod grids;
mod panels;

use jiff::Timestamp;
use serde_json::{Value, json};

use crate::explain::play;
use crate::game::Timer;
use crate::model::{GameId, Slot};
use crate::view::{BoardView, Notice, Screen, Title};

/// With no screen, the page offers the choice of a new game.
pub fn screen(screen: Option<&Screen>) -> Value {
    match screen {
        Some(Screen::Board(view)) => board(view),
        Some(Screen::Finish(view)) => cards::finish(view),
        Some(Screen::Review(view)) => cards::review(view),
        Some(Screen::Cover(cover)) => cards::cover(cover),
        // No intent leads to the others.
        None
        | Some(Screen::Offer(_) | Screen::Form(_) | Screen::Shared(_) | Screen::Printout(_)) => {
            json!({"title": "Nonet", "wantsChoice": true})
        }
    }
}

pub fn games(games: &[(GameId, Title)]) -> Value {
    let entry =
        |(game, title): &(GameId, Title)| json!({"game": game.0, "title": play::title(title)});

    json!({"type": "games", "games": Value::from_iter(games.iter().map(entry))})
}

pub fn timer(timer: &Timer, now: Timestamp) -> Value {
    json!({
        "type": "timer",
        "elapsed": timer.elapsed(now).as_millis() as u64,
        "runsFor": timer.runs_for(now).as_millis() as u64,
    })
}

fn board(view: &BoardView) -> Value {
    let mut screen = json!({
        "game": view.key.game.0,
        "revision": view.key.revision,
        "title": play::title(&view.title),
        "theme": view.theme.id(),
        "elapsed": view.elapsed.as_millis() as u64,
        "runsFor": view.timer_runs_for.as_millis() as u64,
        "notice": notice(view),
        "play": {
            "canUndo": view.can_undo,
            "canRedo": view.can_redo,
            "showsMistakes": view.shows_mistakes,
            "isContest": view.title.origin.is_contest(),
            "isCoop": view.slot == Slot::Coop,
            "task": view.task.map(play::task),
        },
    });

    // These are large, and `json!` would copy them.
    screen["grid"] = view
        .grid
        .as_ref()
        .map(|grid| grids::grid(grid, &view.every_cage))
        .into();
    screen["marks"] = panels::marks(view);
    screen["card"] = panels::card(view);
    screen
}

/// An entry is on the board for all to see, so it is not echoed as it is in chat.
fn notice(view: &BoardView) -> String {
    let told = match &view.notice {
        Notice::Did(event) if !event.is_plain_entry() => play::what_happened(event),
        Notice::Refused(refusal) => Some(refusal.to_string()),
        Notice::Overtaken { name, cell, digit } => {
            Some(play::overtaken(name.clone(), *cell, *digit))
        }
        _ => None,
    };
    let conflicts = view
        .grid
        .as_ref()
        .and_then(|grid| play::conflicts(&grid.conflicts));
    let cost = view
        .is_first_assist
        .then(|| play::cost_of_assist(&view.title.origin).into());

    Vec::from_iter([told, cost, conflicts].into_iter().flatten()).join("\n")
}
