//! The limits on forms, and on the rows of controls in a form or a message.

use serde_json::Value;

use super::super::json::{list, text};
use super::super::protocol::LINK_STYLE;
use super::super::protocol::component_type::{BUTTON, TEXT_FIELD};
use super::verdict::{RuleCheck, at_most, distinct, optional_text, required_text};

pub fn check_form(form: &Value) -> RuleCheck {
    required_text("a form's title", &form["title"], 45)?;
    required_text("a form's custom_id", &form["custom_id"], 100)?;

    check_rows(list(&form["components"]))
}

pub fn check_rows(rows: &[Value]) -> RuleCheck {
    at_most("rows", rows.len(), 5)?;

    let controls = rows
        .iter()
        .flat_map(controls_of)
        .filter(|control| !is_link(control));
    distinct("custom_id", controls.map(|control| &control["custom_id"]))?;

    rows.iter().map(controls_of).try_for_each(check_row)
}

fn controls_of(row: &Value) -> &[Value] {
    list(&row["components"])
}

fn check_row(controls: &[Value]) -> RuleCheck {
    if controls.is_empty() {
        return Err("a row is empty".into());
    }

    // A select or a text field fills its row.
    let are_buttons = controls.iter().all(|control| control["type"] == BUTTON);
    let room = if are_buttons { 5 } else { 1 };
    at_most("controls in a row", controls.len(), room)?;

    controls.iter().try_for_each(check_control)
}

fn check_control(control: &Value) -> RuleCheck {
    if is_link(control) {
        required_text("a link", &control["url"], 512)?;
    } else {
        required_text("a custom_id", &control["custom_id"], 100)?;
    }
    optional_text("a placeholder", text(&control["placeholder"]), 100)?;

    match control["type"].as_u64() {
        Some(BUTTON) => required_text("a button's label", &control["label"], 80),
        Some(TEXT_FIELD) => required_text("a field's label", &control["label"], 45),
        _ => check_select_options(list(&control["options"])),
    }
}

fn is_link(control: &Value) -> bool {
    control["style"] == LINK_STYLE
}

fn check_select_options(options: &[Value]) -> RuleCheck {
    at_most("a select's options", options.len(), 25)?;
    distinct("the value", options.iter().map(|option| &option["value"]))?;

    for option in options {
        required_text("an option's label", &option["label"], 100)?;
    }

    Ok(())
}
