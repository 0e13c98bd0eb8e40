//! The heading and the text of a hint, a nudge, a verdict, a question or a pause.

use super::{events, questions};
use crate::explain::lessons::lesson;
use crate::explain::reason::reason;
use crate::explain::where_to_look::{self, place};
use crate::game::Nudge;
use crate::logic::Technique;
use crate::view::{BoardView, HintView, Panel, TaskMet};

/// Returns `None` for the panels of ordinary play, which each front end words in its own way.
pub fn panel(view: &BoardView) -> Option<(String, String)> {
    let origin = &view.title.origin;
    let paused = |text: &str| ("Paused.".into(), text.into());

    Some(match &view.panel {
        Panel::Keypad | Panel::More | Panel::CageSets | Panel::Sums(_) => return None,
        Panel::Nudge(shown) => ("Nudge.".into(), nudge(shown)),
        Panel::Hint(shown) => hint(shown),
        Panel::TaskMet(met) => task_met(met),
        Panel::Question(asked) => questions::question(asked, origin),
        Panel::Paused if origin.is_contest() => {
            paused("The grid is hidden, but the time that ranks you runs on.")
        }
        Panel::Paused => paused("The timer is stopped, and the grid hidden."),
    })
}

/// Such as `Step 2 of 4 toward a digit`. A plan of one step needs no such line.
pub fn place_in_plan(number: usize, length: usize) -> Option<String> {
    (length > 1).then(|| format!("Step {number} of {length} toward a digit"))
}

/// What a practice game asks for.
pub fn task(technique: Technique) -> String {
    let phrase = lesson(technique).phrase;
    let verb = if phrase.starts_with("the ") {
        "Find"
    } else {
        "Use"
    };

    format!("{verb} {phrase}, then place the digit or remove the notes that it tells you to.")
}

fn hint(hint: &HintView) -> (String, String) {
    let (heading, text) = match hint {
        HintView::WrongDigit(wrong) => (
            "A wrong digit",
            format!(
                "The {} in {} is not part of the solution, so it has to go first.",
                wrong.digit, wrong.cell
            ),
        ),
        HintView::Reveal(cell) => (
            "No step found",
            format!("None of Nonet's techniques works here, but it can reveal {cell}."),
        ),
        HintView::WrongNotes(slips) if slips.notes.is_empty() => {
            ("Check your sets", events::slips(slips))
        }
        HintView::WrongNotes(slips) => (
            "Check your notes",
            format!(
                "{} Have them refilled, or Skip if you only note some digits.",
                events::slips(slips)
            ),
        ),
        HintView::Step { step, .. } => (step.technique().name(), reason(&step.stage, &step.puzzle)),
    };

    (format!("{heading}."), text)
}

fn nudge(nudge: &Nudge) -> String {
    match nudge {
        Nudge::WrongDigit(area) => format!("One of your digits in {} is wrong.", place(area)),
        Nudge::WrongNotes(area) => {
            format!("Your notes in {} rule out something true.", place(area))
        }
        Nudge::Step(technique, area) => where_to_look::nudge(*technique, area),
        Nudge::Stuck => {
            "None of Nonet's techniques works here, but a hint can reveal a cell.".into()
        }
    }
}

fn task_met(met: &TaskMet) -> (String, String) {
    let phrase = lesson(met.technique).phrase;

    if met.is_passed {
        (
            format!("That is {phrase}."),
            "You have passed this lesson.".into(),
        )
    } else {
        (
            format!("The hint has shown you {phrase}."),
            "To pass the lesson, find it yourself in another puzzle.".into(),
        )
    }
}
