//! The screen of a game in play.

use itertools::Itertools;

use super::grid::GridJson;
use super::panels;
use super::screen::{PlayJson, ScreenJson};
use crate::model::{Language, Slot};
use crate::text::{Phrase, play, say};
use crate::view::{BoardView, Guide, Notice};

pub fn board(language: Language, view: &BoardView) -> ScreenJson {
    let play = PlayJson {
        can_undo: view.can_undo,
        can_redo: view.can_redo,
        shows_mistakes: view.shows_mistakes,
        is_contest: view.title.origin.is_contest(),
        is_coop: view.slot == Slot::Coop,
        task: match view.task {
            Some(technique) => Some(play::task(language, technique)),
            None => view
                .is_earlier_daily
                .then(|| say!(language, "grid-earlier-daily")),
        },
        guide: view
            .guide
            .map(|it| play::guide_on_grid(language, view.title.variant, it)),
        lead: match view.guide {
            Some(Guide::Lead(lead)) => Some(lead.cell.index()),
            _ => None,
        },
    };
    let grid = view.grid.as_ref();

    ScreenJson {
        title: view.title.in_words(language),
        game: Some(view.key.game.0),
        revision: view.key.revision,
        theme: view.theme.id(),
        elapsed: view.timer.elapsed.as_millis() as u64,
        runs_for: view.timer.runs_for.as_millis() as u64,
        notice: notice(language, view),
        refusal: refusal(language, view).unwrap_or_default(),
        play: Some(play),
        grid: grid.map(|grid| GridJson::of(grid, &view.every_cage)),
        marks: panels::marks(view),
        card: panels::card(language, view),
        ..ScreenJson::default()
    }
}

/// An entry is on the board for all to see, so it is not echoed as it is in chat.
fn notice(language: Language, view: &BoardView) -> String {
    let told = match &view.notice {
        Notice::Did(event) if !event.is_plain_entry() => {
            play::what_happened(language, view.title.variant.layout(), event)
        }
        _ => None,
    };

    let cost = view
        .is_first_assist
        .then(|| play::cost_of_assist(language, &view.title.origin));

    let grid = view.grid.as_ref();
    let conflicts = grid.and_then(|grid| play::conflicts(language, &grid.conflicts));

    [told, cost, conflicts].into_iter().flatten().join("\n")
}

fn refusal(language: Language, view: &BoardView) -> Option<String> {
    match &view.notice {
        Notice::Refused(refusal) => Some(refusal.in_words(language)),
        Notice::Overtaken { name, cell, digit } => {
            Some(play::overtaken(language, name.clone(), *cell, *digit))
        }
        _ => None,
    }
}
