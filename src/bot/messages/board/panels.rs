//! The text of whichever panel is open.

use itertools::Itertools;

use super::state_of_play::state_of_play;
use super::sums;
use crate::bot::messages::text;
use crate::explain::play;
use crate::view::{BoardView, HintView, Panel};

pub fn text(view: &BoardView) -> String {
    if let Panel::Sums(houses) = &view.panel {
        return houses.iter().map(sums::text).join("\n");
    }
    let Some((heading, body)) = play::panel(view) else {
        return state_of_play(view);
    };

    let place = match view.panel {
        Panel::Hint(HintView::Step {
            number,
            plan_length,
            ..
        }) => play::place_in_plan(number, plan_length),
        _ => None,
    };
    text::lines([
        place.map(|place| text::small(&place)),
        Some(format!("**{heading}** {body}")),
    ])
}
