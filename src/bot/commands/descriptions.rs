//! Giving each command and option its description from the catalogue.
//!
//! That of `/admin setup` is the message `command-admin-setup`, and each option's is an attribute.

use std::convert::Infallible;
use std::sync::Arc;

use poise::Command;

use crate::bot::Bot;
use crate::model::Language;
use crate::text::computed;

/// `prefix` is the id of the command that this one belongs to.
pub fn describe(command: &mut Command<Arc<Bot>, Infallible>, prefix: &str) {
    let id = format!("{prefix}-{}", command.name);
    let description = |option: Option<&str>| computed(Language::ENGLISH, &id, option).into();

    command.description = Some(description(None));

    for option in &mut command.parameters {
        option.description = Some(description(Some(&option.name)));
    }
    for subcommand in &mut command.subcommands {
        describe(subcommand, &id);
    }
}
