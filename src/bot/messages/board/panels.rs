//! The text of whichever panel is open: the keypad's, a hint, a verdict, a question or the pause.

use itertools::Itertools;

use super::state_of_play::state_of_play;
use super::{notices, sums};
use crate::bot::messages::{teaching, text};
use crate::explain::{self, words};
use crate::game::{Action, Nudge};
use crate::view::{BoardView, HintView, Origin, Panel, Question, Stakes, TaskMet};

pub fn text(view: &BoardView) -> String {
    let origin = &view.title.origin;

    match &view.panel {
        Panel::Keypad | Panel::More | Panel::CageSets => state_of_play(view),
        Panel::Sums(houses) => houses.iter().map(sums::text).join("\n"),
        Panel::Nudge(shown) => nudge(shown),
        Panel::Hint(shown) => hint(shown),
        Panel::TaskMet(met) => task_met(met),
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
        HintView::WrongNotes(slips) => format!(
            "**Check your notes.** {} Refill them, or Skip if you only note some digits.",
            notices::slips(slips)
        ),
        HintView::Step {
            step,
            plan_length: 1,
            ..
        } => teaching::step(step),
        HintView::Step {
            step,
            number,
            plan_length,
        } => {
            let place = text::small(&format!("Step {number} of {plan_length} toward a digit"));
            format!("{place}\n{}", teaching::step(step))
        }
    }
}

fn nudge(nudge: &Nudge) -> String {
    let advice = match nudge {
        Nudge::WrongDigit(area) => {
            format!("One of your digits in {} is wrong.", explain::place(area))
        }
        Nudge::WrongNotes(area) => format!(
            "Your notes in {} rule out something true.",
            explain::place(area)
        ),
        Nudge::Step(technique, area) => explain::nudge(*technique, area),
        Nudge::Stuck => {
            "None of Nonet's techniques works here, but a hint can reveal a cell.".into()
        }
    };

    format!("**Nudge.** {advice}")
}

fn task_met(met: &TaskMet) -> String {
    let phrase = explain::lesson(met.technique).phrase;

    if met.is_passed {
        format!("✓ **That is {phrase}.** You have passed this lesson.")
    } else {
        format!(
            "The hint has shown you {phrase}. To pass the lesson, find it yourself in another puzzle."
        )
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
        Action::Nudge => "Take a nudge?",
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
