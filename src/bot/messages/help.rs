//! `/help`, a screen at a time. The screens are prose, and so live in `assets/help.md`.

use serenity::all::{
    CreateActionRow, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
};

use super::Reply;
use crate::bot::custom_id::Control;

const TEXT: &str = include_str!("../../../assets/help.md");
const HEADING: &str = "### ";

/// The screen with that heading, or else the first.
pub fn help(topic: Option<&str>) -> Reply {
    let screens = || {
        TEXT.split(HEADING)
            .filter_map(|screen| screen.split_once('\n'))
    };
    let wanted = screens().find(|&(heading, _)| Some(heading) == topic);
    let (shown, body) = wanted.or(screens().next()).unwrap_or_default();
    let options = screens().map(|(heading, _)| {
        CreateSelectMenuOption::new(heading, heading).default_selection(heading == shown)
    });
    let menu = CreateSelectMenu::new(
        Control::HelpTopics.to_string(),
        CreateSelectMenuKind::String {
            options: options.collect(),
        },
    );
    Reply::private(format!("{HEADING}{shown}\n{}", body.trim()))
        .with_row(CreateActionRow::SelectMenu(menu))
}
