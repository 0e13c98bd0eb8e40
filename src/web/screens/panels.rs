//! The card and the marks of whichever panel a game in play has open.

use serde_json::{Value, json};
use strum::IntoEnumIterator;

use super::cards::{Button, ButtonRole, Card};
use super::grids;
use crate::explain::{play, words};
use crate::game::Action;
use crate::logic::Marks;
use crate::view::{BoardView, HintView, Opening, Panel, Question, StepView};
use crate::web::protocol::{Intent, Verb};

pub fn marks(view: &BoardView) -> Value {
    match &view.panel {
        Panel::Hint(HintView::Step { step, .. }) => grids::step(step),
        Panel::Hint(HintView::Reveal(cell)) => {
            grids::marks(&Marks::framing(vec![[*cell].into_iter().collect()]))
        }
        Panel::Nudge(nudge) if let Some(area) = nudge.area() => {
            grids::marks(&Marks::framing(area.parts()))
        }
        _ => Value::Null,
    }
}

pub fn card(view: &BoardView) -> Value {
    let Some((heading, text)) = play::panel(view) else {
        return Value::Null;
    };

    let mut card = match &view.panel {
        Panel::Hint(HintView::Step {
            step,
            number,
            plan_length,
        }) => Card {
            label: play::place_in_plan(*number, *plan_length).unwrap_or_default(),
            ..Card::of_worded_step(step, with_outcome_first(text, step))
        },
        _ => Card {
            heading: heading.trim_end_matches('.').into(),
            text,
            ..Card::default()
        },
    };
    card.buttons = buttons(view);

    json!(card)
}

/// A chain's lines can push its conclusion out of the card, while Apply stays in sight.
fn with_outcome_first(text: String, step: &StepView) -> String {
    let is_numbered = text.contains('\n');
    if !is_numbered {
        return text;
    }

    let removed = words::candidates(&step.stage.step.eliminations);
    format!("This removes {removed}.\n{text}")
}

fn buttons(view: &BoardView) -> Vec<Button> {
    let main = |label, verb| Button::act(label, verb).with_role(ButtonRole::Main);

    let (mut buttons, way_back) = match &view.panel {
        Panel::Paused => return vec![main("Resume", Verb::Resume)],
        Panel::Nudge(_) => (vec![main("Full hint", Verb::Hint)], "Close"),
        Panel::Hint(hint) => (
            [main("Apply", Verb::Apply)]
                .into_iter()
                .chain(beyond_apply(hint))
                .collect(),
            "Close",
        ),
        Panel::Question(Question::KeepNotes) => {
            let keep = confirming("Keep mine", &Action::AutoNotes);
            let refill = main("Refill", Verb::Refill);

            ([refill].into_iter().chain(keep).collect(), "Close")
        }
        Panel::Question(question) => (Vec::from_iter(yes(question, view)), "No"),
        Panel::TaskMet(met) => {
            let another = Button::open("Another", &Opening::Practice(met.technique), None);
            (Vec::from_iter(another), "Play on")
        }
        Panel::Keypad | Panel::More | Panel::CageSets | Panel::Sums(_) => return Vec::new(),
    };

    buttons.push(Button::new(way_back, Intent::Show));
    buttons
}

fn beyond_apply(hint: &HintView) -> Vec<Button> {
    let next = Button::new("Next hint", Intent::NextHint);

    match hint {
        HintView::WrongNotes(slips) if slips.notes.is_empty() => Vec::new(),
        HintView::WrongNotes(_) => vec![Button::act("Skip", Verb::SkipNotes)],
        HintView::Step { .. } if hint.leads_on_to_a_digit() => {
            vec![next, Button::act("To digit", Verb::ToDigit)]
        }
        HintView::Step { .. } => vec![next],
        HintView::WrongDigit(_) | HintView::Reveal(_) => Vec::new(),
    }
}

fn yes(question: &Question, view: &BoardView) -> Option<Button> {
    let button = match question {
        Question::Assist { action, .. } => confirming("Yes", action),
        Question::Resign(_) => confirming("Yes", &Action::Resign),
        Question::KeepNotes => None,
        Question::Leave { opening, .. } => {
            Button::open("Yes", opening, Some((view.key.game.0, view.key.revision)))
        }
    };
    button.map(|button| button.with_role(ButtonRole::Confirm))
}

/// A button that carries out `action` without asking again.
fn confirming(label: &'static str, action: &Action) -> Option<Button> {
    let action = Verb::iter().find(|verb| verb.read() == *action)?;
    let intent = Intent::Act {
        action,
        confirmed: true,
    };

    Some(Button::new(label, intent))
}
