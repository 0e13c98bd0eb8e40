//! Stats, settings and privacy.

use serenity::all::ButtonStyle;
use strum::IntoEnumIterator;

use super::reply::button;
use super::{Reply, user_text};
use crate::bot::custom_id::Control;
use crate::puzzle::Variant;
use crate::render;
use crate::view::{Settings, StatsView};

pub fn stats_heading(name: &str) -> String {
    format!("Stats of {}", user_text::name(name))
}

pub fn stats(heading: &str, stats: &StatsView) -> Reply {
    let others = Variant::iter().filter(|&variant| variant != stats.variant);
    let switch_to =
        |variant: Variant| button(variant.to_string(), Control::Stats(stats.player, variant));

    Reply::private(heading)
        .with_picture("stats", render::stats_card(stats))
        .with_buttons(others.map(switch_to))
}

pub fn settings(settings: &Settings) -> Reply {
    let theme = format!(
        "Your boards are drawn in the **{}** theme. `/settings theme` changes it.",
        settings.theme.id()
    );
    let reminder = match &settings.reminder {
        Some((hour, zone)) => format!(
            "If you have finished neither daily by **{hour:02}:00**, `{}` time, Nonet sends you a \
             direct message. `/settings reminder_off` ends that.",
            zone.name()
        ),
        None => "You have no reminder. `/settings reminder` sets one.".into(),
    };

    Reply::private(format!("{theme}\n{reminder}"))
}

pub fn personal_data(json: String) -> Reply {
    Reply::private("This is everything that Nonet stores about you.")
        .with_file("nonet-data.json", json)
}

pub fn deletion_question() -> Reply {
    let question = "**Delete all your data?** Your games, stats, streaks and settings go, in every \
        server, and cannot be brought back. `/privacy export` gives you a copy first.\n\
        Some things stay. Messages that Nonet has already posted stay in their channels, with your \
        name in them. If you have played today's daily, that attempt stays spent. Your digits stay on \
        a co-op board, without your name, and an exclusion from a server's boards still holds.";

    let delete = button("Yes, delete it all", Control::DeleteData).style(ButtonStyle::Danger);
    let keep = button("No, keep it", Control::KeepData);

    Reply::private(question).with_buttons([delete, keep])
}

pub fn data_deleted() -> Reply {
    Reply::private("Your data is deleted. If you use Nonet again, you start afresh.")
}

pub fn data_kept() -> Reply {
    Reply::private("Nothing was deleted.")
}
