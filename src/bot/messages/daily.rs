//! The daily's cover, and the post that announces it.

use itertools::Itertools;
use serenity::all::CreateButton;

use super::leaderboard::figure;
use super::reply::{button, main_button};
use super::{Reply, markup, user_text};
use crate::app::{Menu, Tap};
use crate::bot::custom_id::Control;
use crate::calendar::Day;
use crate::model::Language;
use crate::puzzle::{Level, Variant};
use crate::render;
use crate::text::{Phrase, long_date, play, say};
use crate::view::{
    ArchiveOffer, Consent, DailyCover, DailyPost, OfferCause, Opening, PostSection, Standing,
    Visibility,
};

pub fn cover(language: Language, cover: &DailyCover) -> Reply {
    let DailyCover { variant, day, .. } = *cover;
    let heading = say!(
        language,
        "cover-heading",
        day,
        variant,
        level = day.level_of(variant),
        rating = cover.rating
    );
    let lines = [vec![heading], play::cover(language, cover)].concat();

    Reply::private(lines.join("\n"))
        .with_buttons(cover_buttons(language, cover))
        .with_picture("daily", render::daily_banner(language, cover))
}

fn cover_buttons(language: Language, cover: &DailyCover) -> Vec<CreateButton> {
    let DailyCover { variant, day, .. } = *cover;
    let mut buttons = Vec::new();

    if let Some((earlier, key)) = cover.earlier {
        let resume = Control::Board(key, Tap::Show(Menu::Keypad));
        buttons.push(main_button(
            say!(language, "button-finish-earlier", earlier),
            resume,
        ));
    }

    let start = Control::Open(Opening::Daily(variant, day), None);
    buttons.push(main_button(say!(language, "button-start"), start));

    for other in Variant::DAILIES.into_iter().filter(|&it| it != variant) {
        let show_other = if cover.is_from_reminder {
            Control::RemindedDaily(other)
        } else {
            Control::Daily(other)
        };
        let label = say!(language, "button-other-daily", variant = other);

        buttons.push(button(label, show_other));
    }

    if cover.is_newcomer {
        let easy_game = Opening::Casual {
            variant,
            level: Level::Easy,
            visibility: Visibility::Private,
        };
        buttons.push(button(
            say!(language, "button-try-an-easy-game-first"),
            Control::Open(easy_game, None),
        ));
    }

    buttons
}

pub fn offer(language: Language, offer: &ArchiveOffer) -> Reply {
    let ArchiveOffer {
        variant,
        day,
        cause,
    } = *offer;
    let (heading, body) = play::offer(language, offer);

    let (label, consent) = match cause {
        OfferCause::OldPost { .. } => (say!(language, "button-play-day", day), Consent::NotAsked),
        OfferCause::UsesAttempt => (say!(language, "button-yes-play-day", day), Consent::Given),
    };
    let earlier = Control::Open(Opening::Archive(variant, day, consent), None);

    Reply::private(format!("**{heading}** {body}")).with_buttons([
        main_button(
            say!(language, "button-todays-daily"),
            Control::Daily(variant),
        ),
        button(label, earlier),
    ])
}

/// How a post starts, by which it is found again in its channel.
pub fn post_heading(language: Language, day: Day) -> String {
    format!("## {} · ", say!(language, "daily-number", day))
}

/// A post as it is first sent, with its banner.
pub fn new_daily_post(language: Language, post: &DailyPost) -> Reply {
    daily_post(language, post).with_picture("daily", render::post_banner(language, post.record.day))
}

/// A post's text and buttons, which are all that an edit changes.
pub fn daily_post(language: Language, post: &DailyPost) -> Reply {
    let day = post.record.day;
    let mut lines = vec![
        format!(
            "{}{}",
            post_heading(language, day),
            day.level().in_words(language)
        ),
        // A post is still read days later, so nothing in it says "today".
        say!(language, "post-introduction", date = long_date(day)),
    ];
    lines.extend(post.role.map(markup::role));
    lines.extend(post.sections.iter().filter_map(|it| section(language, it)));

    let play_button = |variant| {
        main_button(
            say!(language, "button-play-daily", variant, day),
            Control::PostedDaily(variant, day),
        )
    };
    Reply::public(lines.join("\n"))
        .with_buttons(Variant::DAILIES.map(play_button))
        .pinging(post.role)
}

/// A variant that nobody in the server has played gets no section.
fn section(language: Language, section: &PostSection) -> Option<String> {
    let count = section.finishers;
    let leaders = |standings| leaders(language, standings);

    let body = markup::lines([
        (count > 0).then(|| say!(language, "post-finishers", count)),
        leaders(&section.today).map(|names| say!(language, "post-fastest", names)),
        leaders(&section.yesterday).map(|names| say!(language, "post-fastest-day-before", names)),
        leaders(&section.streaks).map(|names| say!(language, "post-streaks", names)),
        leaders(&section.last_week).map(|names| say!(language, "post-last-week", names)),
        leaders(&section.last_month).map(|names| say!(language, "post-last-month", names)),
    ]);
    let variant = section.variant.in_words(language);

    (!body.is_empty()).then(|| format!("### {variant}\n{body}"))
}

fn leaders(language: Language, standings: &[Standing]) -> Option<String> {
    let mut entries = standings.iter().map(|standing| {
        let name = user_text::name(language, &standing.name);

        format!("{name} **{}**", figure(language, standing.figure))
    });

    (!standings.is_empty()).then(|| entries.join(" · "))
}
