//! Creating, editing and deleting messages, by whichever route the bot asks for it.

use serde_json::{Value, json};

use super::super::json::{has_flag, list, text};
use super::super::model::{Attachment, ChatLocation, Interaction, Message};
use super::super::protocol::EPHEMERAL_FLAG;
use super::super::rules;
use super::super::world::World;
use super::body::Body;
use super::refusal::Refusal;

/// A new message in answer to `interaction`, with nothing in it yet.
pub fn blank_answer(interaction: &Interaction, body: &Body) -> Message {
    let is_ephemeral = has_flag(&body.json["flags"], EPHEMERAL_FLAG);

    Message {
        channel: interaction.place.channel,
        only_for: is_ephemeral.then_some(interaction.user),
        direct_to: ChatLocation::recipient_of(interaction.place.channel),
        cause: interaction.cause.clone(),
        ..Message::default()
    }
}

pub fn find(world: &World, id: u64) -> Result<&Message, Refusal> {
    world.messages.get(&id).ok_or(Refusal::UnknownMessage)
}

pub fn create(world: &mut World, blank: Message, body: Body) -> Result<&Message, Refusal> {
    let id = world.next_id();

    write(world, Message { id, ..blank }, body)
}

/// Shows that the bot is thinking, and returns the id of the message that says so.
pub fn create_loading(world: &mut World, blank: Message) -> u64 {
    let id = world.next_id();
    let message = Message {
        id,
        is_loading: true,
        ..blank
    };

    world.messages.insert(id, message);
    world.announce_change();

    id
}

pub fn edit(world: &mut World, id: u64, body: Body) -> Result<&Message, Refusal> {
    // A copy is edited, so that a refused edit changes nothing.
    let message = find(world, id)?.clone();

    write(world, message, body)
}

pub fn delete(world: &mut World, id: u64) -> Result<(), Refusal> {
    world.messages.remove(&id).ok_or(Refusal::UnknownMessage)?;
    world.announce_change();

    Ok(())
}

/// Applies `body` to a message, and stores the result if it keeps the rules.
fn write(world: &mut World, mut message: Message, body: Body) -> Result<&Message, Refusal> {
    update_fields(&mut message, &body.json);
    update_attachments(world, &mut message, body)?;
    rules::check_message(&message).map_err(Refusal::Invalid)?;

    let id = message.id;
    world.messages.insert(id, message);
    world.announce_change();

    find(world, id)
}

/// A field that is left out stays as it was, but mentions must be turned off each time.
fn update_fields(message: &mut Message, json: &Value) {
    if let Some(content) = json.get("content") {
        message.content = text(content).into();
    }
    if let Some(embeds) = json.get("embeds") {
        message.embeds = list(embeds).to_vec();
    }
    if let Some(rows) = json.get("components") {
        message.components = list(rows).to_vec();
    }

    message.may_ping = json["allowed_mentions"]["parse"] != json!([]);
    message.pinged_roles = list(&json["allowed_mentions"]["roles"]).to_vec();
    message.is_loading = false;
}

/// A list of attachments is the whole new list: the old files that stay, and the uploads.
fn update_attachments(world: &mut World, message: &mut Message, body: Body) -> Result<(), Refusal> {
    if let Some(listed) = body.json.get("attachments") {
        message
            .attachments
            .retain(|old| entry_for(listed, old.id).is_some());
    }

    for (index, upload) in (0..).zip(body.uploads) {
        let Some(entry) = entry_for(&body.json["attachments"], index) else {
            return Err(Refusal::invalid("an upload is missing from attachments"));
        };

        message.attachments.push(Attachment {
            url: String::new(),
            id: world.next_id(),
            filename: upload.filename,
            description: entry["description"].as_str().map(String::from),
            bytes: upload.bytes,
        });
    }

    Ok(())
}

/// Finds a file in a list of attachments, where its id may be a number or a string.
fn entry_for(listed: &Value, id: u64) -> Option<&Value> {
    list(listed)
        .iter()
        .find(|entry| entry["id"] == id || text(&entry["id"]).parse() == Ok(id))
}
