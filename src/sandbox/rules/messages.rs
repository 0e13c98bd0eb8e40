//! The limits on a message's text, embeds and files.

use serde_json::Value;

use super::super::json::text;
use super::super::model::{Attachment, Message};
use super::super::protocol::MOST_ATTACHMENT_BYTES;
use super::components::check_rows;
use super::verdict::{RuleCheck, at_most, optional_text};

pub fn check_message(message: &Message) -> RuleCheck {
    optional_text("content", &message.content, 2000)?;
    check_embeds(&message.embeds)?;
    check_attachments(&message.attachments)?;

    let has_text = !message.content.trim().is_empty();
    let is_empty = !has_text && message.embeds.is_empty() && message.attachments.is_empty();
    if is_empty {
        return Err("the message is empty".into());
    }

    check_rows(&message.components)
}

fn check_embeds(embeds: &[Value]) -> RuleCheck {
    at_most("embeds", embeds.len(), 10)?;

    let lengths = embeds
        .iter()
        .map(|embed| text(&embed["description"]).chars().count());
    let longest = lengths.clone().max().unwrap_or(0);

    at_most("an embed's description", longest, 4096)?;
    at_most("all embeds", lengths.sum(), 6000)
}

fn check_attachments(files: &[Attachment]) -> RuleCheck {
    at_most("attachments", files.len(), 10)?;

    for file in files {
        let size = file.bytes.len();
        at_most("an attachment's bytes", size, MOST_ATTACHMENT_BYTES)?;

        let alt_text = file.description.as_deref().unwrap_or_default();
        optional_text("alt text", alt_text, 1024)?;
    }

    Ok(())
}
