//! The daily's cover, and the post that announces it.

use itertools::Itertools;
use strum::IntoEnumIterator;

use super::community::figure;
use super::reply::{button, main_button};
use super::{Reply, text, user_text};
use crate::app::{DailyCover, DailyPost, Menu, Opening, PostSection, Standing, Tap};
use crate::bot::custom_id::Control;
use crate::calendar::Day;
use crate::explain::words;
use crate::puzzle::{Level, Variant};

pub fn cover(
    DailyCover {
        variant,
        day,
        streak,
        earlier,
        closed,
        is_newcomer,
        picture,
    }: DailyCover,
) -> Reply {
    let rules = match variant {
        Variant::Classic => "Fill every row, column and box with 1 to 9.",
        Variant::Killer => {
            "Fill every row, column and box with 1 to 9; each cage adds up to its number and repeats no digit."
        }
    };
    let content = text::lines([
        Some(format!("**Daily {day} · {variant} · {}**\n{rules}", day.level())),
        Some("You get one attempt. Today's board ranks wins by the time from Start to finish, pauses included.".into()),
        (streak > 0).then(|| format!("Your daily streak is {}. Win without hints to add to it.", words::count(streak, "day"))),
        earlier.map(|(earlier, _)| format!("Daily {earlier} is unfinished and still counts. Starting {day} closes it.")),
        closed.map(|closed| format!("You left daily {closed} unfinished, so it counts as played, not won.")),
    ]);
    let easy_game = Opening::Casual {
        variant,
        level: Level::Easy,
        public: false,
    };
    let buttons = [
        earlier.map(|(earlier, key)| {
            main_button(
                format!("Finish {earlier} first"),
                Control::Board(key, Tap::Show(Menu::Keypad)),
            )
        }),
        Some(main_button(
            "Start",
            Control::Open(Opening::Daily(variant, day), None),
        )),
        Some(button(
            format!("{} daily", variant.other()),
            Control::Daily(variant.other()),
        )),
        is_newcomer.then(|| button("Try an Easy game first", Control::Open(easy_game, None))),
    ];
    Reply::private(content)
        .with_buttons(buttons.into_iter().flatten())
        .with_picture("daily", picture)
}

/// How a post starts, by which it is found again in its channel.
pub fn post_heading(day: Day) -> String {
    format!("## Daily {day} · ")
}

pub fn daily_post(post: &DailyPost) -> Reply {
    let day = post.record.day;
    let opening = format!(
        "{}{}\nToday's Sudoku is here. One attempt each, and only you see your board.",
        post_heading(day),
        day.level()
    );
    let content = text::lines(
        [Some(opening)]
            .into_iter()
            .chain(post.sections.iter().map(section)),
    );
    let play = |variant| main_button(format!("Play {variant}"), Control::Daily(variant));
    Reply::public(content).with_buttons(Variant::iter().map(play))
}

fn section(section: &PostSection) -> Option<String> {
    let list = |label: &str, standings: &[Standing]| {
        let entries = standings.iter().map(|entry| {
            format!(
                "{} **{}**",
                user_text::name(&entry.name),
                figure(entry.figure)
            )
        });
        (!standings.is_empty()).then(|| format!("{label}: {}", entries.format(" · ")))
    };
    let body = text::lines([
        (section.finishers > 0).then(|| {
            format!(
                "Solved today by {}",
                words::count(section.finishers, "player")
            )
        }),
        list("Fastest today", &section.today),
        list("Fastest yesterday", &section.yesterday),
        list("Longest streaks", &section.streaks),
    ]);
    (!body.is_empty()).then(|| format!("### {}\n{body}", section.variant))
}
