//! The finish card, and the result that Share posts.

use super::reply::{button, main_button};
use super::{Reply, text, user_text};
use crate::app::{Finish, Opening, Origin, SharedResult, Streak, Tap};
use crate::bot::custom_id::Control;
use crate::bot::last_boards::Shown;
use crate::explain::words;
use crate::game::Outcome;
use crate::render::Picture;
use crate::stats::clock;

pub fn card(finish: &Finish, picture: Picture) -> Reply {
    let Finish {
        key,
        title,
        outcome,
        public,
        ..
    } = finish;
    let time = finish
        .time
        .map_or(String::new(), |time| format!(" in {}", clock(time)));
    let headline = match outcome {
        Outcome::Won => format!("Solved{time}!"),
        Outcome::Assisted => format!("Solved{time}, with help"),
        Outcome::Resigned if finish.shows_solution => "The solution".into(),
        Outcome::Resigned => "You gave up".into(),
        Outcome::Abandoned if finish.is_out_of_time => "The race ran out of time".into(),
        Outcome::Abandoned => "Left unfinished".into(),
    };
    let verdict = match (&title.origin, outcome) {
        (Origin::Race(_), _) => "The lobby shows the order.",
        (origin, _) if !origin.counts_in_stats() => "Unranked.",
        (_, Outcome::Won) => "Won.",
        _ => "Played, not won.",
    };
    let is_withheld = *outcome == Outcome::Resigned && !finish.shows_solution;
    let is_rejected =
        finish.is_too_fast && *outcome == Outcome::Won && title.origin.counts_in_stats();
    let is_untimed = outcome.is_solved() && finish.time.is_none();
    let content = text::lines([
        Some(format!("## {headline}\n**{}**", text::title(title))),
        Some(format!(
            "{verdict}{}",
            finish
                .streak
                .map_or(String::new(), |run| format!(" {}.", streak(run)))
        )),
        finish.is_best_time.then(|| {
            format!(
                "By the game's timer, {} is your best time at this level.",
                clock(finish.play_time)
            )
        }),
        is_rejected.then(|| "That is under a second a blank, so it sets no time.".into()),
        is_untimed
            .then(|| "The host's clock was set back during this game, so it has no time.".into()),
        is_withheld
            .then(|| "The solution stays hidden while others can still play this puzzle.".into()),
        finish
            .hardest
            .map(|technique| format!("Hardest technique needed: {}.", technique.name())),
    ]);
    let buttons = [
        outcome
            .is_solved()
            .then(|| main_button("Share", Control::Board(*key, Tap::Share))),
        Some(button("New puzzle", Control::Board(*key, Tap::Another))),
        finish.hardest.map(|technique| {
            button(
                format!("Lesson: {}", technique.name()),
                Control::Learn(technique),
            )
        }),
        (*outcome == Outcome::Resigned).then(|| button("Print", Control::Board(*key, Tap::Print))),
    ];
    let shown = Shown {
        slot: finish.slot,
        key: *key,
        is_over: true,
    };
    Reply::private(content)
        .public_if(*public)
        .showing(shown)
        .with_buttons(buttons.into_iter().flatten())
        .with_picture("board", picture)
}

/// It holds no digit of the grid.
pub fn shared(result: &SharedResult) -> Reply {
    let (name, title) = (user_text::name(&result.name), text::title(&result.title));
    let time = result
        .time
        .map_or(String::new(), |time| format!(" in **{}**", clock(time)));
    let deed = match result.outcome {
        Outcome::Won => format!("solved **{title}**{time}, unassisted"),
        Outcome::Assisted => format!("solved **{title}**{time}, with help"),
        Outcome::Resigned | Outcome::Abandoned => format!("played **{title}**"),
    };
    let run = result
        .streak
        .filter(|run| matches!(run, Streak::Wins(2..) | Streak::Days(1..)));
    let invitation = match result.title.origin {
        Origin::Bank(id) | Origin::Replay(id) => Some(button(
            "Try this puzzle",
            Control::Open(Opening::Bank { id, public: false }, None),
        )),
        Origin::Daily(..) => Some(button(
            "Play the daily",
            Control::Daily(result.title.variant),
        )),
        _ => None,
    };
    let content = format!(
        "{name} {deed}.{}",
        run.map_or(String::new(), |run| format!(" {}.", streak(run)))
    );
    Reply::public(content).aside().with_buttons(invitation)
}

fn streak(streak: Streak) -> String {
    match streak {
        Streak::Wins(wins) => format!("Win streak: {wins}"),
        Streak::Days(days) => format!("Daily streak: {}", words::count(days, "day")),
    }
}
