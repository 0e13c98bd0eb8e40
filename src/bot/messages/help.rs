//! `/help`, a screen at a time. The screens are prose, and so live in `assets/help.md`.

use itertools::Itertools;
use serenity::all::{
    CreateActionRow, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
};

use super::Reply;
use crate::bot::custom_id::Control;
use crate::explain::{ReferencePart, reference};

const TEXT: &str = include_str!("../../../assets/help.md");
const HEADING_MARK: &str = "### ";

/// This stands for the quick reference, which is worked out and is printed too.
const REFERENCE_MARK: &str = "{quick reference}";

/// The screen whose heading is `topic`, or else the first.
pub fn help(topic: Option<&str>) -> Reply {
    let wanted = screens().find(|&(heading, _)| Some(heading) == topic);
    let (heading, body) = wanted.or(screens().next()).unwrap_or_default();

    let body = body.trim().replace(REFERENCE_MARK, &quick_reference());
    let content = format!("{HEADING_MARK}{heading}\n{body}");
    Reply::private(content).with_row(menu_of_topics(heading))
}

fn quick_reference() -> String {
    let part = |part: ReferencePart| format!("**{}**\n{}", part.heading, part.lines.join("\n"));

    reference().into_iter().map(part).join("\n")
}

/// The heading and the body of each screen.
fn screens() -> impl Iterator<Item = (&'static str, &'static str)> {
    TEXT.split(HEADING_MARK)
        .filter_map(|screen| screen.split_once('\n'))
}

fn menu_of_topics(selected: &str) -> CreateActionRow {
    let options = screens()
        .map(|(heading, _)| {
            CreateSelectMenuOption::new(heading, heading).default_selection(heading == selected)
        })
        .collect();

    let id = Control::HelpTopics.to_string();
    let menu = CreateSelectMenu::new(id, CreateSelectMenuKind::String { options });

    CreateActionRow::SelectMenu(menu)
}
