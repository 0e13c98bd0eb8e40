//! The daily's cover, and the post that announces it.

use itertools::Itertools;
use serenity::all::CreateButton;
use strum::IntoEnumIterator;

use super::leaderboard::figure;
use super::reply::{button, main_button};
use super::{Reply, text, user_text};
use crate::app::{Menu, Tap};
use crate::bot::custom_id::Control;
use crate::calendar::Day;
use crate::explain::{play, words};
use crate::puzzle::{Level, Variant};
use crate::render;
use crate::view::{
    ArchiveOffer, Consent, DailyCover, DailyPost, OfferCause, Opening, PostSection, Standing,
    Visibility,
};

pub fn cover(cover: &DailyCover) -> Reply {
    let DailyCover { variant, day, .. } = *cover;
    let heading = format!(
        "**Daily {day} · {variant} · {}** · rated {}/10",
        day.level(),
        cover.rating
    );
    let lines = [vec![heading], play::cover(cover)].concat();

    Reply::private(lines.join("\n"))
        .with_buttons(cover_buttons(cover))
        .with_picture("daily", render::daily_banner(cover))
}

fn cover_buttons(cover: &DailyCover) -> Vec<CreateButton> {
    let DailyCover { variant, day, .. } = *cover;
    let mut buttons = Vec::new();

    if let Some((earlier, key)) = cover.earlier {
        let resume = Control::Board(key, Tap::Show(Menu::Keypad));
        buttons.push(main_button(format!("Finish {earlier} first"), resume));
    }

    let start = Control::Open(Opening::Daily(variant, day), None);
    buttons.push(main_button("Start", start));

    let other = variant.other();
    let show_other = if cover.is_from_reminder {
        Control::RemindedDaily(other)
    } else {
        Control::Daily(other)
    };
    buttons.push(button(format!("{other} daily"), show_other));

    if cover.is_newcomer {
        let easy_game = Opening::Casual {
            variant,
            level: Level::Easy,
            visibility: Visibility::Private,
        };
        buttons.push(button(
            "Try an Easy game first",
            Control::Open(easy_game, None),
        ));
    }

    buttons
}

pub fn offer(offer: &ArchiveOffer) -> Reply {
    let ArchiveOffer {
        variant,
        day,
        cause,
    } = *offer;
    let (heading, body) = play::offer(offer);

    let (label, consent) = match cause {
        OfferCause::OldPost { .. } => (format!("Play {day}"), Consent::NotAsked),
        OfferCause::UsesAttempt => (format!("Yes, play {day}"), Consent::Given),
    };
    let earlier = Control::Open(Opening::Archive(variant, day, consent), None);

    Reply::private(format!("**{heading}** {body}")).with_buttons([
        main_button("Today's daily", Control::Daily(variant)),
        button(label, earlier),
    ])
}

/// How a post starts, by which it is found again in its channel.
pub fn post_heading(day: Day) -> String {
    format!("## Daily {day} · ")
}

/// A post as it is first sent, with its banner.
pub fn new_daily_post(post: &DailyPost) -> Reply {
    daily_post(post).with_picture("daily", render::post_banner(post.record.day))
}

/// A post's text and buttons, which are all that an edit changes.
pub fn daily_post(post: &DailyPost) -> Reply {
    let day = post.record.day;
    let mut lines = vec![
        format!("{}{}", post_heading(day), day.level()),
        // A post is still read days later, so nothing in it says "today".
        format!(
            "The Sudoku for {}. One attempt each, and only you see your board.",
            day.long_date()
        ),
    ];
    lines.extend(post.role.map(text::role));
    lines.extend(post.sections.iter().filter_map(section));

    let play_button = |variant| {
        main_button(
            format!("Play {variant} {day}"),
            Control::PostedDaily(variant, day),
        )
    };
    Reply::public(lines.join("\n"))
        .with_buttons(Variant::iter().map(play_button))
        .pinging(post.role)
}

/// A variant that nobody in the server has played gets no section.
fn section(section: &PostSection) -> Option<String> {
    let players = words::count(section.finishers, "player");
    let body = text::lines([
        (section.finishers > 0).then(|| format!("Solved by {players}")),
        leaders("Fastest", &section.today),
        leaders("Fastest the day before", &section.yesterday),
        leaders("Longest streaks", &section.streaks),
        leaders("Last week", &section.last_week),
        leaders("Last month", &section.last_month),
    ]);

    (!body.is_empty()).then(|| format!("### {}\n{body}", section.variant))
}

fn leaders(label: &str, standings: &[Standing]) -> Option<String> {
    if standings.is_empty() {
        return None;
    }

    let entries = standings.iter().map(|standing| {
        let name = user_text::name(&standing.name);
        format!("{name} **{}**", figure(standing.figure))
    });

    Some(format!("{label}: {}", entries.format(" · ")))
}
