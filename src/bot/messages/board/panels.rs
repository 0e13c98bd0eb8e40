//! The text of whichever panel is open.

use itertools::Itertools;

use super::state_of_play::state_of_play;
use super::sums;
use crate::bot::messages::markup;
use crate::model::Language;
use crate::text::play;
use crate::view::{BoardView, HintView, Panel};

pub fn text(language: Language, view: &BoardView) -> String {
    if let Panel::Sums(houses) = &view.panel {
        return houses
            .iter()
            .map(|house| sums::text(language, house))
            .join("\n");
    }
    let Some((heading, body)) = play::panel(language, view) else {
        return state_of_play(language, view);
    };

    let place = match view.panel {
        Panel::Hint(HintView::Step {
            number,
            plan_length,
            ..
        }) => play::place_in_plan(language, number, plan_length),
        _ => None,
    };
    markup::lines([
        place.map(markup::small),
        Some(format!("**{heading}** {body}")),
    ])
}
