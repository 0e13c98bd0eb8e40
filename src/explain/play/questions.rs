//! What a player is asked before they lose a win or a game, and what they are told if not asked.

use crate::explain::words;
use crate::game::Action;
use crate::model::Origin;
use crate::view::{Question, Stakes};

/// What is asked, and then what saying yes would cost.
pub fn question(question: &Question, origin: &Origin) -> (String, String) {
    let (asked, stakes) = match question {
        Question::KeepNotes => {
            let choice = "Refill writes every candidate in every cell. Keep mine fills only the cells \
                          without notes, and takes what is impossible out of yours, so an answer \
                          that you left out stays out.";

            return ("Refill your own notes, or keep them?".into(), choice.into());
        }
        // A finish with help holds the daily streak, so that is not at stake.
        Question::Assist { action, stakes } => (
            offer_of(action),
            &Stakes {
                daily_streak: 0,
                ..*stakes
            },
        ),
        Question::Resign(stakes) if origin.is_contest() => ("Give up?", stakes),
        Question::Resign(stakes) => ("Show the solution, and end the game?", stakes),
        Question::Leave { stakes, .. } => ("Leave this game for the new one?", stakes),
    };
    let cost = cost_of(question, origin);

    match streaks_at_stake(stakes).as_slice() {
        [] => (asked.into(), format!("{cost}.")),
        streaks => (
            asked.into(),
            format!("{cost}, and end {}.", words::and(streaks)),
        ),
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
        (Origin::Daily(..), Question::Assist { .. }) => {
            "A finish would hold your daily streak but not add to it. It would count as played, not won"
        }
        (Origin::Coop, _) => "It would end for everyone",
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

/// What a game's first assist has cost.
pub fn cost_of_assist(origin: &Origin) -> &'static str {
    if origin.counts_in_stats() {
        "That was an assist, so this game now counts as played, not won."
    } else if *origin == Origin::Coop {
        "That was an assist, so the whole team's finish will say \"with help\"."
    } else {
        "That was an assist, which costs nothing in an unranked game."
    }
}
