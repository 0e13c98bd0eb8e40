//! The board message.

use itertools::Itertools;

use super::text::{self, first_three};
use super::{Reply, keys};
use crate::app::{BoardView, HintView, Notice, Origin, Panel, Question, Stakes};
use crate::bot::last_boards::Shown;
use crate::explain::words;
use crate::game::{Action, Applied, CageSets, Conflict, Event, Keypad, NotesMode, Pad};
use crate::puzzle::CellSet;
use crate::stats::clock;

/// Enough to catch a swapped row and column in any batch typed by hand.
const LONGEST_ECHO: usize = 30;

pub fn board(view: BoardView) -> Reply {
    let heading = format!("**{}** · {}", text::title(&view.title), clock(view.elapsed));
    let reply = Reply::private(text::lines([Some(heading), notice(&view.notice)]));
    let reply = match &view.panel {
        Panel::Paused if view.title.origin.is_contest() => {
            reply.with_text("Paused. The grid is hidden, but the time that ranks you runs on.")
        }
        Panel::Paused => reply.with_text("Paused. The timer is stopped, and the grid hidden."),
        Panel::Hint(hint) => reply.with_text(&hint_text(hint)),
        Panel::Question(asked) => reply.with_text(&question(asked, &view.title.origin)),
        Panel::Keypad | Panel::More | Panel::CageSets => reply.with_text(&state_of_play(&view)),
    };
    let shown = Shown {
        slot: view.slot,
        key: view.key,
        is_over: false,
    };
    let reply = keys::rows(&view)
        .into_iter()
        .fold(reply, Reply::with_buttons);
    reply
        .public_if(view.public)
        .showing(shown)
        .with_picture("board", view.picture)
}

fn state_of_play(view: &BoardView) -> String {
    let mistakes = view
        .mistakes
        .filter(|cells| !cells.is_empty())
        .map(|cells| format!("⚠ {}", wrong_digits(cells)));
    let guide = match view.panel {
        Panel::CageSets => "Tap a combination to cross it off, or to bring it back.".into(),
        Panel::More if view.title.origin.counts_in_stats() => {
            "Hint, Check and Show mistakes are assists: the game then counts as played, not won."
                .into()
        }
        Panel::More => "Hint, Check and Show mistakes are assists.".into(),
        _ => keypad_state(view.keypad),
    };
    let legend = (view.needs_legend && view.panel == Panel::Keypad)
        .then(|| format!("-# {}", keys::legend()));
    let task = match view.title.origin {
        Origin::Practice(technique) if !view.can_undo => Some(format!(
            "The next step is **{}**. Can you find it? Hint shows where.",
            technique.name()
        )),
        _ => None,
    };
    let sets = view.cage_sets.as_ref().map(combinations);
    text::lines([
        task,
        conflicts(&view.conflicts),
        mistakes,
        sets,
        Some(format!("-# {guide}")),
        legend,
    ])
}

fn keypad_state(Keypad { cursor, pad, notes }: Keypad) -> String {
    let digits = match notes {
        NotesMode::Off => format!("A digit goes in {cursor}."),
        NotesMode::Cell => format!("A digit toggles a note in {cursor}."),
        NotesMode::Cage => format!("A digit toggles a note in the whole cage of {cursor}."),
    };
    match pad {
        Pad::Boxes => format!("{digits} To move, pick a box with the arrows."),
        Pad::Cells => format!("{digits} The arrows now pick a cell of {}.", cursor.block()),
    }
}

fn notice(notice: &Notice) -> Option<String> {
    match notice {
        Notice::None => None,
        Notice::Did(event) => what_happened(event),
        Notice::Refused(refusal) => Some(format!("⚠ {refusal}")),
        Notice::OutOfDate => Some(
            "That tap was on an out-of-date board, and changed nothing. This is the board now."
                .into(),
        ),
    }
}

fn what_happened(event: &Event) -> Option<String> {
    Some(match event {
        Event::Quiet | Event::HintShown(_) => return None,
        Event::Entered(moves) if moves.is_empty() => {
            "Those are clues already, so nothing changed.".into()
        }
        Event::Entered(moves) if moves.len() <= LONGEST_ECHO => {
            format!("Entered {}.", words::and(moves))
        }
        Event::Entered(moves) => format!("Entered {}.", first_three(moves)),
        Event::Undone(cells) => format!("Undid the change to {}.", first_three(cells.iter())),
        Event::Redone(cells) => format!("Redid the change to {}.", first_three(cells.iter())),
        Event::Cleared => "Cleared the board. Undo brings it all back.".into(),
        Event::AutoNotes => "Filled in the notes.".into(),
        Event::Checked { mistakes } if mistakes.is_empty() => {
            "Checked: every digit so far is right.".into()
        }
        Event::Checked { mistakes } => format!("⚠ Checked. {}", wrong_digits(*mistakes)),
        Event::HintApplied(applied) => hints_applied(applied),
    })
}

fn wrong_digits(cells: CellSet) -> String {
    format!(
        "{} {} wrong.",
        first_three(cells.iter()),
        if cells.len() == 1 { "is" } else { "are" }
    )
}

fn hints_applied(
    Applied {
        erased,
        techniques,
        eliminations,
        placement,
    }: &Applied,
) -> String {
    if let Some(wrong) = erased {
        return format!("Cleared the wrong {} from {}.", wrong.digit, wrong.cell);
    }
    let removed = match eliminations.cells().len() {
        0 => None,
        1..=3 => Some(format!("removed {}", words::candidates(eliminations))),
        cells => Some(format!(
            "removed {} from {cells} cells",
            words::count(eliminations.len(), "candidate")
        )),
    };
    let placed = placement.map(|placed| format!("placed {}={}", placed.cell, placed.digit));
    let how = match techniques.as_slice() {
        [] => "Revealed".into(),
        [only] => only.name().into(),
        several => format!(
            "{} steps ({})",
            several.len(),
            first_three(several.iter().unique().map(|technique| technique.name()))
        ),
    };
    format!(
        "{how}: {}.",
        removed.into_iter().chain(placed).join(", then ")
    )
}

fn conflicts(conflicts: &[Conflict]) -> Option<String> {
    let repeat = |place: String, digit, cells: CellSet| {
        format!("{place} repeats {digit} at {}.", first_three(cells.iter()))
    };
    let sentences = conflicts.iter().take(3).map(|conflict| {
        words::capitalised(match *conflict {
            Conflict::InHouse {
                house,
                digit,
                cells,
            } => repeat(house.to_string(), digit, cells),
            Conflict::InCage { cage, digit, cells } => repeat(words::cage(cage), digit, cells),
            Conflict::WrongSum { cage, actual } => {
                format!("{} adds up to {actual}.", words::cage(cage))
            }
        })
    });
    let more = conflicts.len().checked_sub(3).filter(|&more| more > 0);
    let more = more.map(|more| format!("And {}.", words::count(more, "more conflict")));
    (!conflicts.is_empty()).then(|| format!("⚠ {}", sentences.chain(more).format(" ")))
}

fn combinations(cage: &CageSets) -> String {
    let sets = cage
        .sets
        .iter()
        .map(|set| match words::combination(set.digits) {
            open if set.is_open() => open,
            closed => format!("~~{closed}~~"),
        });
    let common = cage.common_digits();
    let verdict = match cage.sets.iter().filter(|set| set.is_open()).count() {
        0 => " (none fits the digits and notes so far)".into(),
        2.. if !common.is_empty() => format!(" (always {})", words::and(common.iter())),
        _ => String::new(),
    };
    format!(
        "**{} in {}:** {}{verdict}",
        cage.cage.sum,
        words::count(cage.cage.cells.len(), "cell"),
        sets.format(", ")
    )
}

fn hint_text(hint: &HintView) -> String {
    match hint {
        HintView::WrongDigit(wrong) => {
            format!(
                "**A wrong digit.** The {} in {} is not part of the solution, so it has to go first.",
                wrong.digit, wrong.cell
            )
        }
        HintView::Reveal(cell) => {
            format!(
                "**No step found.** None of Nonet's techniques works here, but it can reveal {cell}."
            )
        }
        HintView::Step {
            technique, reason, ..
        } => format!("**{}.** {reason}", technique.name()),
    }
}

fn question(question: &Question, origin: &Origin) -> String {
    let (
        ask,
        Stakes {
            win_streak,
            daily_streak,
        },
    ) = match *question {
        Question::Assist {
            action: Action::Check,
            stakes,
        } => ("Check the board?", stakes),
        Question::Assist {
            action: Action::ToggleMistakes,
            stakes,
        } => ("Show mistakes?", stakes),
        Question::Assist { stakes, .. } => ("Take a hint?", stakes),
        Question::Resign(stakes) if origin.is_contest() => ("Give up?", stakes),
        Question::Resign(stakes) => ("Show the solution, and end the game?", stakes),
        Question::Leave { stakes, .. } => ("Leave this game for the new one?", stakes),
    };
    let cost = match origin {
        Origin::Race(_) if matches!(question, Question::Assist { .. }) => {
            "You would rank behind everyone who finishes unassisted"
        }
        Origin::Race(_) => "You would be out of this race",
        _ if origin.counts_in_stats() => "It would count as played, not won",
        _ => "Your progress in it would be lost",
    };
    let streaks = [("daily streak", daily_streak), ("win streak", win_streak)]
        .into_iter()
        .filter(|&(_, run)| run > 0);
    match words::and(streaks.map(|(name, run)| format!("your {name} of {run}"))) {
        none if none.is_empty() => format!("**{ask}** {cost}."),
        streaks => format!("**{ask}** {cost}, and end {streaks}."),
    }
}
