//! The finish card, and the result that Share posts.

use itertools::Itertools;
use serenity::all::CreateButton;

use super::reply::{button, main_button};
use super::teaching::lesson_button;
use super::{Reply, user_text};
use crate::app::Tap;
use crate::bot::custom_id::Control;
use crate::bot::last_boards::Shown;
use crate::game::Outcome;
use crate::model::{Language, Origin};
use crate::render;
use crate::text::play::{self, headline, remarks, with_streak};
use crate::text::{Phrase, clock, say};
use crate::view::{Consent, Finish, Opening, SharedResult, Streak, Title, Visibility};

pub fn card(language: Language, finish: &Finish) -> Reply {
    let mut lines = vec![
        format!("## {}", headline(language, finish)),
        format!("**{}**", finish.title.in_words(language)),
    ];
    lines.extend(remarks(language, finish));
    lines.extend(play::contributions(
        language,
        &finish.contributions,
        true,
        |name| user_text::name(language, name),
    ));

    let shown = Shown {
        slot: finish.slot,
        key: finish.key,
        is_over: true,
    };

    Reply::new(finish.visibility, lines.join("\n"))
        .with_buttons(next_steps(language, finish))
        .with_picture(
            "board",
            render::grid_picture(language, &finish.grid, finish.theme),
        )
        .showing(shown)
}

fn next_steps(language: Language, finish: &Finish) -> Vec<CreateButton> {
    let on_card = |tap| Control::Board(finish.key, tap);
    let mut buttons = Vec::new();

    // A co-op board's own message tells the channel.
    if finish.outcome.is_solved() && finish.title.origin != Origin::Coop {
        buttons.push(main_button(
            say!(language, "button-share"),
            on_card(Tap::Share),
        ));
    }
    if finish.has_review {
        buttons.push(button(
            say!(language, "button-review"),
            on_card(Tap::Review),
        ));
    }
    if finish.outcome == Outcome::Resigned && !finish.shows_solution {
        buttons.push(button(
            say!(language, "button-solution"),
            on_card(Tap::AskSolution),
        ));
    }
    buttons.push(button(
        say!(language, "button-new-puzzle"),
        on_card(Tap::DealBeside),
    ));

    if let Some(technique) = finish.hardest {
        buttons.push(lesson_button(language, technique));
    }
    if finish.outcome == Outcome::Resigned {
        buttons.push(button(say!(language, "button-print"), on_card(Tap::Print)));
    }

    buttons
}

/// The message for the whole channel. It holds no digit of the grid.
pub fn shared(language: Language, result: &SharedResult) -> Reply {
    let name = user_text::name(language, &result.name);
    let title = &result.title;
    let time = result.time.map(clock);

    let sentence = match (result.outcome, time) {
        (Outcome::Won, Some(time)) => say!(language, "shared-won-in", name, title, time),
        (Outcome::Won, None) => say!(language, "shared-won", name, title),
        (Outcome::Assisted, Some(time)) => say!(language, "shared-assisted-in", name, title, time),
        (Outcome::Assisted, None) => say!(language, "shared-assisted", name, title),
        (Outcome::Resigned | Outcome::Abandoned, _) => say!(language, "shared-played", name, title),
    };
    let sentence = [
        Some(sentence),
        play::timer_aside(language, result.time, result.play_time),
    ];
    let sentence = sentence.into_iter().flatten().join(" ");
    let streak = result.streak.filter(is_worth_sharing);

    Reply::public(with_streak(language, &sentence, streak))
        .with_buttons(invitation(language, &result.title))
        .aside()
        .sharing(result.game)
}

/// A win streak of one would only repeat that the game was won.
fn is_worth_sharing(streak: &Streak) -> bool {
    matches!(streak, Streak::Wins(2..) | Streak::Days(1..))
}

/// The button with which others can play the same puzzle, if they can.
fn invitation(language: Language, title: &Title) -> Option<CreateButton> {
    match title.origin {
        Origin::Bank(id) | Origin::Replay(id) => {
            let opening = Opening::Bank {
                id,
                visibility: Visibility::Private,
            };
            Some(button(
                say!(language, "button-try-this-puzzle"),
                Control::Open(opening, None),
            ))
        }
        Origin::Daily(day, _) => {
            let same_daily = Control::PostedDaily(title.variant, day);
            Some(button(
                say!(language, "button-play-same-daily", day),
                same_daily,
            ))
        }
        Origin::Archive(day) => {
            let opening = Opening::Archive(title.variant, day, Consent::NotAsked);
            Some(button(
                say!(language, "button-try-this-puzzle"),
                Control::Open(opening, None),
            ))
        }
        _ => None,
    }
}
