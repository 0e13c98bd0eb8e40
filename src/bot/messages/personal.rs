//! Stats, settings and privacy.

use serenity::all::ButtonStyle;
use strum::IntoEnumIterator;

use super::reply::button;
use super::{Reply, user_text};
use crate::bot::custom_id::Control;
use crate::puzzle::Variant;
use crate::render;
use crate::view::{StatsView, Theme};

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

pub fn settings(theme: Theme) -> Reply {
    Reply::private(format!(
        "Your boards are drawn in the **{}** theme. `/settings theme` changes it.",
        theme.id()
    ))
}

pub fn personal_data(json: String) -> Reply {
    Reply::private("This is everything that Nonet stores about you.")
        .with_file("nonet-data.json", json)
}

pub fn deletion_question() -> Reply {
    let question = "**Delete all your data?** Your games, stats, streaks and settings go, in every \
        server, and cannot be brought back. `/privacy export` gives you a copy first.\n\
        Two things stay. Messages that Nonet has already posted stay in their channels, with your \
        name in them. And if you have played today's daily, that attempt stays spent.";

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
