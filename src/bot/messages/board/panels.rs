//! The text of whichever panel is open: the keypad's, a hint, a question or the pause.

use super::state_of_play::state_of_play;
use crate::explain::{self, words};
use crate::game::Action;
use crate::view::{BoardView, HintView, Origin, Panel, Question, Stakes};

pub fn text(view: &BoardView) -> String {
    let origin = &view.title.origin;

    match &view.panel {
        Panel::Keypad | Panel::More | Panel::CageSets => state_of_play(view),
        Panel::Hint(shown) => hint(shown),
        Panel::Question(asked) => question(asked, origin),
        Panel::Paused if origin.is_contest() => {
            "Paused. The grid is hidden, but the time that ranks you runs on.".into()
        }
        Panel::Paused => "Paused. The timer is stopped, and the grid hidden.".into(),
    }
}

fn hint(hint: &HintView) -> String {
    match hint {
        HintView::WrongDigit(wrong) => format!(
            "**A wrong digit.** The {} in {} is not part of the solution, so it has to go first.",
            wrong.digit, wrong.cell
        ),
        HintView::Reveal(cell) => format!(
            "**No step found.** None of Nonet's techniques works here, but it can reveal {cell}."
        ),
        HintView::Step(view) => {
            let reason = explain::reason(&view.step, &view.position());
            format!("**{}.** {reason}", view.step.technique.name())
        }
    }
}

/// What is asked, and then what saying yes would cost.
fn question(question: &Question, origin: &Origin) -> String {
    let (asked, stakes) = match question {
        Question::Assist { action, stakes } => (offer_of(action), stakes),
        Question::Resign(stakes) if origin.is_contest() => ("Give up?", stakes),
        Question::Resign(stakes) => ("Show the solution, and end the game?", stakes),
        Question::Leave { stakes, .. } => ("Leave this game for the new one?", stakes),
    };
    let cost = cost_of(question, origin);

    match streaks_at_stake(stakes).as_slice() {
        [] => format!("**{asked}** {cost}."),
        streaks => format!("**{asked}** {cost}, and end {}.", words::and(streaks)),
    }
}

fn offer_of(assist: &Action) -> &'static str {
    match assist {
        Action::Check => "Check the board?",
        Action::ToggleMistakes => "Show mistakes?",
        _ => "Take a hint?",
    }
}

fn cost_of(question: &Question, origin: &Origin) -> &'static str {
    match (origin, question) {
        (Origin::Race(_), Question::Assist { .. }) => {
            "You would rank behind everyone who finishes unassisted"
        }
        (Origin::Race(_), _) => "You would be out of this race",
        _ if origin.counts_in_stats() => "It would count as played, not won",
        _ => "Your progress in it would be lost",
    }
}

fn streaks_at_stake(stakes: &Stakes) -> Vec<String> {
    let streaks = [
        ("daily streak", stakes.daily_streak),
        ("win streak", stakes.win_streak),
    ];

    streaks
        .into_iter()
        .filter(|&(_, length)| length > 0)
        .map(|(name, length)| format!("your {name} of {length}"))
        .collect()
}
