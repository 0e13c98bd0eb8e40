//! Cards, which take the pad's place: a heading, some text, and buttons that each hold an intent.
//!
//! This file has the kind itself, and the screens that are not a game in play.

use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};

use super::grids;
use crate::explain::{self, play, words};
use crate::game::Outcome;
use crate::logic::Technique;
use crate::view::{DailyCover, Finish, GridView, Opening, ReviewView, StepView};
use crate::web::protocol::{DealIntent, Intent, Verb};

#[derive(Default, Serialize)]
pub struct Card {
    /// A small line above the heading.
    pub label: String,
    pub heading: String,
    pub text: String,
    /// More about the technique, which the player can unfold.
    pub lesson: Option<String>,
    pub buttons: Vec<Button>,
}

#[derive(Serialize)]
pub struct Button {
    label: String,
    /// With none, the button opens the choice of a game.
    intent: Option<Intent>,
    role: ButtonRole,
    /// The game that the intent is for, if that is not the one on the screen.
    game: Option<u64>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ButtonRole {
    Plain,
    Main,
    /// It answers a question with yes.
    Confirm,
}

impl Button {
    pub fn new(label: impl Into<String>, intent: Intent) -> Self {
        Self {
            label: label.into(),
            intent: Some(intent),
            role: ButtonRole::Plain,
            game: None,
        }
    }

    pub fn act(label: &str, action: Verb) -> Self {
        Self::new(
            label,
            Intent::Act {
                action,
                confirmed: false,
            },
        )
    }

    /// Returns `None` for an opening that only chat offers.
    pub fn open(label: &str, opening: &Opening, leaving: Option<(u64, u32)>) -> Option<Self> {
        let deal = DealIntent::of(opening)?;

        Some(Self::new(label, Intent::Open { deal, leaving }))
    }

    pub fn choose_game(label: &str) -> Self {
        Self {
            intent: None,
            ..Self::new(label, Intent::Show)
        }
    }

    pub fn with_role(self, role: ButtonRole) -> Self {
        Self { role, ..self }
    }
}

impl Card {
    pub fn of_step(view: &StepView) -> Self {
        Self::of_worded_step(view, explain::reason(&view.stage, &view.puzzle))
    }

    pub fn of_worded_step(view: &StepView, text: String) -> Self {
        Self {
            heading: view.technique().name().into(),
            text,
            lesson: Some(lesson(view.technique())),
            ..Self::default()
        }
    }
}

fn lesson(technique: Technique) -> String {
    let lesson = explain::lesson(technique);

    [lesson.idea, lesson.how_to_spot].join("\n")
}

pub fn finish(finish: &Finish) -> Value {
    let is_solution_held_back = finish.outcome == Outcome::Resigned && !finish.shows_solution;
    let buttons = [
        Some(Button::choose_game("New puzzle").with_role(ButtonRole::Main)),
        finish
            .has_review
            .then(|| Button::new("Review", Intent::Review { index: None })),
        is_solution_held_back.then(|| Button::new("Solution", Intent::Solution)),
    ];

    let card = Card {
        heading: play::headline(finish),
        text: [
            play::remarks(finish),
            play::shares(&finish.shares, true, str::to_owned),
        ]
        .concat()
        .join("\n"),
        buttons: buttons.into_iter().flatten().collect(),
        ..Card::default()
    };

    json!({
        "game": finish.key.game.0,
        "title": play::title(&finish.title),
        "theme": finish.theme.id(),
        "grid": grids::grid(&finish.grid, &[]),
        "isSolved": finish.outcome.is_solved(),
        "card": card,
    })
}

pub fn review(view: &ReviewView) -> Value {
    let turn_to = |label, index| Button::new(label, Intent::Review { index: Some(index) });
    let earlier = view.index.checked_sub(1);
    let later = Some(view.index + 1).filter(|&index| index < view.count);
    let buttons = [
        earlier.map(|index| turn_to("Previous", index)),
        later.map(|index| turn_to("Next", index).with_role(ButtonRole::Main)),
        Some(Button::new("Done", Intent::Show)),
    ];

    let place = format!("Key move {} of {}.", view.index + 1, view.count);
    let card = Card {
        label: [Some(place), view.wait.map(play::wait)]
            .into_iter()
            .flatten()
            .join(" "),
        buttons: buttons.into_iter().flatten().collect(),
        ..Card::of_step(&view.step)
    };
    let grid = GridView::plain(&view.step.puzzle, view.step.stage.digits());

    json!({
        "game": view.key.game.0,
        "title": play::title(&view.title),
        "theme": view.theme.id(),
        "grid": grids::grid(&grid, &[]),
        "marks": grids::step(&view.step),
        "card": card,
    })
}

pub fn cover(cover: &DailyCover) -> Value {
    let DailyCover { variant, day, .. } = *cover;

    let finish_earlier = cover.earlier.map(|(earlier, key)| Button {
        game: Some(key.game.0),
        ..Button::new(format!("Finish {earlier} first"), Intent::Show)
    });
    let start = Button::open("Start", &Opening::Daily(variant, day), None);
    let buttons = [
        start.map(|start| start.with_role(ButtonRole::Main)),
        finish_earlier,
        Some(Button::choose_game("Other games")),
    ];

    let card = Card {
        label: words::capitalised(format!(
            "{} {variant}, rated {}/10",
            day.level(),
            cover.rating
        )),
        heading: format!("Daily {day}"),
        text: play::cover(cover).join("\n"),
        buttons: buttons.into_iter().flatten().collect(),
        ..Card::default()
    };

    json!({"title": format!("Daily {day} · {variant}"), "theme": cover.theme.id(), "card": card})
}
