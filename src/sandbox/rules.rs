//! The limits for which Discord refuses a body. Each check names the first that is broken.

use itertools::Itertools;
use serde_json::Value;

use super::Message;
use super::model::{list, text};

pub type Verdict = Result<(), String>;

fn at_most(what: &str, count: usize, limit: usize) -> Verdict {
    if count <= limit {
        Ok(())
    } else {
        Err(format!("{what}: {count}, and the limit is {limit}"))
    }
}

fn needed(what: &str, value: &Value, longest: usize) -> Verdict {
    match text(value).chars().count() {
        0 => Err(format!("{what} is missing")),
        length => at_most(what, length, longest),
    }
}

fn distinct<'v>(what: &str, values: impl Iterator<Item = &'v Value>) -> Verdict {
    values
        .map(text)
        .duplicates()
        .next()
        .map_or(Ok(()), |value| {
            Err(format!("{what} {value:?} is used twice"))
        })
}

pub fn message(message: &Message) -> Verdict {
    at_most("content", message.content.chars().count(), 2000)?;
    at_most("embeds", message.embeds.len(), 10)?;
    let descriptions = || {
        message
            .embeds
            .iter()
            .map(|embed| text(&embed["description"]).chars().count())
    };
    at_most(
        "an embed's description",
        descriptions().max().unwrap_or(0),
        4096,
    )?;
    at_most("all embeds", descriptions().sum(), 6000)?;
    at_most("attachments", message.attachments.len(), 10)?;
    for file in &message.attachments {
        at_most("an attachment's bytes", file.bytes.len(), 10 << 20)?;
        at_most(
            "alt text",
            file.description
                .as_deref()
                .unwrap_or_default()
                .chars()
                .count(),
            1024,
        )?;
    }
    if message.content.trim().is_empty()
        && message.embeds.is_empty()
        && message.attachments.is_empty()
    {
        return Err("the message is empty".into());
    }
    rows(&message.components)
}

pub fn form(form: &Value) -> Verdict {
    needed("a form's title", &form["title"], 45)?;
    needed("a form's custom_id", &form["custom_id"], 100)?;
    rows(list(&form["components"]))
}

pub fn suggestions(choices: &[Value]) -> Verdict {
    at_most("choices", choices.len(), 25)?;
    choices
        .iter()
        .try_for_each(|choice| needed("a choice's name", &choice["name"], 100))
}

fn rows(rows: &[Value]) -> Verdict {
    at_most("rows", rows.len(), 5)?;
    distinct(
        "custom_id",
        rows.iter()
            .flat_map(|row| list(&row["components"]))
            .map(|control| &control["custom_id"]),
    )?;
    for controls in rows.iter().map(|row| list(&row["components"])) {
        let are_buttons = controls.iter().all(|control| control["type"] == 2);
        at_most(
            "controls in a row",
            controls.len(),
            if are_buttons { 5 } else { 1 },
        )?;
        controls.first().ok_or("a row is empty")?;
        controls.iter().try_for_each(control)?;
    }
    Ok(())
}

fn control(control: &Value) -> Verdict {
    needed("a custom_id", &control["custom_id"], 100)?;
    at_most(
        "a placeholder",
        text(&control["placeholder"]).chars().count(),
        100,
    )?;
    match control["type"].as_u64() {
        Some(2) => needed("a button's label", &control["label"], 80),
        Some(4) => needed("a field's label", &control["label"], 45),
        _ => {
            let options = list(&control["options"]);
            at_most("a select's options", options.len(), 25)?;
            distinct("the value", options.iter().map(|option| &option["value"]))?;
            options
                .iter()
                .try_for_each(|option| needed("an option's label", &option["label"], 100))
        }
    }
}

/// Commands, or the options of one.
pub fn commands(siblings: &[Value]) -> Verdict {
    at_most("commands or options", siblings.len(), 25)?;
    distinct("the name", siblings.iter().map(|sibling| &sibling["name"]))?;
    if !siblings.is_sorted_by_key(|sibling| sibling["required"] != true) {
        return Err("required options must come first".into());
    }
    siblings.iter().try_for_each(|sibling| {
        needed("a name", &sibling["name"], 32)?;
        if text(&sibling["name"])
            .contains(|symbol: char| symbol.is_uppercase() || symbol.is_whitespace())
        {
            return Err(format!("{} must be one lower-case word", sibling["name"]));
        }
        needed("a description", &sibling["description"], 100)?;
        suggestions(list(&sibling["choices"]))?;
        commands(list(&sibling["options"]))
    })
}
