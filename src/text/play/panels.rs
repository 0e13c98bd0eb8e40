//! The heading and the text of a hint, a nudge, a verdict, a question or a pause.

use super::{events, questions};
use crate::game::Nudge;
use crate::logic::Technique;
use crate::model::Language;
use crate::puzzle::Layout;
use crate::text::lessons::{is_method, mid_sentence};
use crate::text::{Phrase, hints, reason, say};
use crate::view::{BoardView, HintView, Panel, TaskMet};

/// Returns `None` for the panels of ordinary play, which each front end words in its own way.
pub fn panel(language: Language, view: &BoardView) -> Option<(String, String)> {
    let origin = &view.title.origin;
    let paused = |text| (say!(language, "paused-heading"), text);

    Some(match &view.panel {
        Panel::Keypad | Panel::More | Panel::CageSets | Panel::Sums(_) => return None,
        Panel::Nudge(shown) => (
            say!(language, "nudge-heading"),
            nudge(language, view.title.variant.layout(), shown),
        ),
        Panel::Hint(shown) => hint(language, shown),
        Panel::TaskMet(met) => task_met(language, met),
        Panel::Question(asked) => questions::question(language, asked, origin),
        Panel::Paused if origin.is_contest() => paused(say!(language, "paused-contest")),
        Panel::Paused => paused(say!(language, "paused")),
    })
}

/// Such as `Step 2 of 4 toward a digit`. A plan of one step needs no such line.
pub fn place_in_plan(language: Language, number: usize, length: usize) -> Option<String> {
    (length > 1).then(|| say!(language, "place-in-plan", number, length))
}

/// What a practice game asks for.
pub fn task(language: Language, technique: Technique) -> String {
    if is_method(technique) {
        say!(language, "task-method", technique = mid_sentence(technique))
    } else {
        say!(
            language,
            "task-pattern",
            technique = mid_sentence(technique)
        )
    }
}

fn hint(language: Language, hint: &HintView) -> (String, String) {
    let (heading, text) = match hint {
        HintView::WrongDigit(wrong) => (
            say!(language, "hint-wrong-digit-heading"),
            say!(
                language,
                "hint-wrong-digit",
                digit = wrong.digit,
                cell = wrong.cell
            ),
        ),
        HintView::Reveal(cell) => (
            say!(language, "hint-reveal-heading"),
            say!(language, "hint-reveal", cell = *cell),
        ),
        HintView::WrongNotes(slips) if slips.notes.is_empty() => (
            say!(language, "hint-wrong-sets-heading"),
            events::slips(language, slips),
        ),
        HintView::WrongNotes(slips) => (
            say!(language, "hint-wrong-notes-heading"),
            say!(
                language,
                "hint-wrong-notes",
                slips = events::slips(language, slips)
            ),
        ),
        HintView::Step { step, .. } => (
            step.in_words(language),
            reason(language, &step.stage, &step.puzzle),
        ),
    };

    (say!(language, "hint-heading", heading), text)
}

fn nudge(language: Language, layout: Layout, nudge: &Nudge) -> String {
    match nudge {
        Nudge::WrongDigit(area) => say!(language, "nudge-wrong-digit", area),
        Nudge::WrongNotes(area) => {
            say!(language, "nudge-wrong-notes", area)
        }
        Nudge::Step(technique, area) => hints::nudge(language, layout, *technique, area),
        Nudge::Stuck => {
            say!(language, "nudge-stuck")
        }
    }
}

fn task_met(language: Language, met: &TaskMet) -> (String, String) {
    let technique = mid_sentence(met.technique);

    if met.is_passed {
        (
            say!(language, "task-passed-heading", technique),
            say!(language, "task-passed"),
        )
    } else {
        (
            say!(language, "task-shown-heading", technique),
            say!(language, "task-shown"),
        )
    }
}
