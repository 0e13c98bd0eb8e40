//! The finish card, and the result that Share posts.

use serenity::all::CreateButton;

use super::reply::{button, main_button};
use super::teaching::lesson_button;
use super::{Reply, text, user_text};
use crate::app::Tap;
use crate::bot::custom_id::Control;
use crate::bot::last_boards::Shown;
use crate::explain::words::{self, clock};
use crate::game::Outcome;
use crate::render;
use crate::view::{Finish, Opening, Origin, SharedResult, Streak, Title, Visibility};

pub fn card(finish: &Finish) -> Reply {
    let mut lines = vec![
        format!("## {}", headline(finish)),
        format!("**{}**", text::title(&finish.title)),
        with_streak(verdict(finish), finish.streak),
    ];
    lines.extend(remarks(finish));

    let shown = Shown {
        slot: finish.slot,
        key: finish.key,
        is_over: true,
    };

    Reply::new(finish.visibility, lines.join("\n"))
        .with_buttons(next_steps(finish))
        .with_picture("board", render::grid_picture(&finish.grid, finish.theme))
        .showing(shown)
}

fn headline(finish: &Finish) -> String {
    let time = finish.time.map(|time| format!(" in {}", clock(time)));
    let time = time.unwrap_or_default();

    match finish.outcome {
        Outcome::Won => format!("Solved{time}!"),
        Outcome::Assisted => format!("Solved{time}, with help"),
        Outcome::Resigned if finish.shows_solution => "The solution".into(),
        Outcome::Resigned => "You gave up".into(),
        Outcome::Abandoned if finish.is_out_of_time => "The race ran out of time".into(),
        Outcome::Abandoned => "Left unfinished".into(),
    }
}

/// How the game counts.
fn verdict(finish: &Finish) -> &'static str {
    match &finish.title.origin {
        Origin::Race(_) => "The lobby shows the order.",
        origin if !origin.counts_in_stats() => "Unranked.",
        _ if finish.outcome == Outcome::Won => "Won.",
        _ => "Played, not won.",
    }
}

fn remarks(finish: &Finish) -> Vec<String> {
    let is_ranked_win = finish.outcome == Outcome::Won && finish.title.origin.counts_in_stats();
    let mut remarks = Vec::new();

    if finish.is_best_time {
        let time = clock(finish.play_time);
        remarks.push(format!(
            "By the game's timer, {time} is your best time at this level."
        ));
    }
    if is_ranked_win && finish.is_too_fast {
        remarks.push("That is under a second a blank, so it sets no time.".into());
    }
    if finish.outcome.is_solved() && finish.time.is_none() {
        remarks.push("The host's clock was set back during this game, so it has no time.".into());
    }
    if finish.outcome == Outcome::Resigned && !finish.shows_solution {
        remarks.push("The solution stays hidden while others can still play this puzzle.".into());
    }
    if let Some(technique) = finish.hardest {
        remarks.push(format!("Hardest technique needed: {}.", technique.name()));
    }

    remarks
}

fn next_steps(finish: &Finish) -> Vec<CreateButton> {
    let on_card = |tap| Control::Board(finish.key, tap);
    let mut buttons = Vec::new();

    if finish.outcome.is_solved() {
        buttons.push(main_button("Share", on_card(Tap::Share)));
    }
    if finish.has_review {
        buttons.push(button("Review", on_card(Tap::Review)));
    }
    if finish.outcome == Outcome::Resigned && !finish.shows_solution {
        buttons.push(button("Solution", on_card(Tap::AskSolution)));
    }
    buttons.push(button("New puzzle", on_card(Tap::DealBeside)));

    if let Some(technique) = finish.hardest {
        buttons.push(lesson_button("Lesson", technique));
    }
    if finish.outcome == Outcome::Resigned {
        buttons.push(button("Print", on_card(Tap::Print)));
    }

    buttons
}

/// The message for the whole channel. It holds no digit of the grid.
pub fn shared(result: &SharedResult) -> Reply {
    let name = user_text::name(&result.name);
    let title = text::title(&result.title);
    let time = result.time.map(|time| format!(" in **{}**", clock(time)));
    let time = time.unwrap_or_default();

    let sentence = match result.outcome {
        Outcome::Won => format!("{name} solved **{title}**{time}, unassisted."),
        Outcome::Assisted => format!("{name} solved **{title}**{time}, with help."),
        Outcome::Resigned | Outcome::Abandoned => format!("{name} played **{title}**."),
    };
    let streak = result.streak.filter(is_worth_sharing);

    Reply::public(with_streak(&sentence, streak))
        .with_buttons(invitation(&result.title))
        .aside()
}

/// A win streak of one would only repeat that the game was won.
fn is_worth_sharing(streak: &Streak) -> bool {
    matches!(streak, Streak::Wins(2..) | Streak::Days(1..))
}

/// The button with which others can play the same puzzle, if they can.
fn invitation(title: &Title) -> Option<CreateButton> {
    match title.origin {
        Origin::Bank(id) | Origin::Replay(id) => {
            let opening = Opening::Bank {
                id,
                visibility: Visibility::Private,
            };
            Some(button("Try this puzzle", Control::Open(opening, None)))
        }
        Origin::Daily(..) => Some(button("Play the daily", Control::Daily(title.variant))),
        _ => None,
    }
}

fn with_streak(sentence: &str, streak: Option<Streak>) -> String {
    match streak {
        None => sentence.into(),
        Some(Streak::Wins(wins)) => format!("{sentence} Win streak: {wins}."),
        Some(Streak::Days(days)) => {
            format!("{sentence} Daily streak: {}.", words::count(days, "day"))
        }
    }
}
