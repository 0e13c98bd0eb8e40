//! The finish card, and the result that Share posts.

use itertools::Itertools;
use serenity::all::CreateButton;

use super::reply::{button, main_button};
use super::teaching::lesson_button;
use super::{Reply, user_text};
use crate::app::Tap;
use crate::bot::custom_id::Control;
use crate::bot::last_boards::Shown;
use crate::explain::play::{self, headline, remarks, with_streak};
use crate::explain::words::clock;
use crate::game::Outcome;
use crate::model::Origin;
use crate::render;
use crate::view::{Consent, Finish, Opening, SharedResult, Streak, Title, Visibility};

pub fn card(finish: &Finish) -> Reply {
    let mut lines = vec![
        format!("## {}", headline(finish)),
        format!("**{}**", play::title(&finish.title)),
    ];
    lines.extend(remarks(finish));
    lines.extend(play::shares(&finish.shares, true, user_text::name));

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

fn next_steps(finish: &Finish) -> Vec<CreateButton> {
    let on_card = |tap| Control::Board(finish.key, tap);
    let mut buttons = Vec::new();

    // A co-op board's own message tells the channel.
    if finish.outcome.is_solved() && finish.title.origin != Origin::Coop {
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
    let title = play::title(&result.title);
    let time = result.time.map(|time| format!(" in **{}**", clock(time)));
    let time = time.unwrap_or_default();

    let sentence = match result.outcome {
        Outcome::Won => format!("{name} solved **{title}**{time}, unassisted."),
        Outcome::Assisted => format!("{name} solved **{title}**{time}, with help."),
        Outcome::Resigned | Outcome::Abandoned => format!("{name} played **{title}**."),
    };
    let sentence = [
        Some(sentence),
        play::timer_aside(result.time, result.play_time),
    ];
    let sentence = sentence.into_iter().flatten().join(" ");
    let streak = result.streak.filter(is_worth_sharing);

    Reply::public(with_streak(&sentence, streak))
        .with_buttons(invitation(&result.title))
        .aside()
        .sharing(result.game)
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
        Origin::Daily(day, _) => {
            let same_daily = Control::PostedDaily(title.variant, day);
            Some(button(format!("Play daily {day}"), same_daily))
        }
        Origin::Archive(day) => {
            let opening = Opening::Archive(title.variant, day, Consent::NotAsked);
            Some(button("Try this puzzle", Control::Open(opening, None)))
        }
        _ => None,
    }
}
