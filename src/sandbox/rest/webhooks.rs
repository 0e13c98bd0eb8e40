//! What a bot may do with an interaction's token after its first answer.

use serde_json::Value;

use super::super::model::{Interaction, Message};
use super::super::world::World;
use super::body::Body;
use super::messages;
use super::refusal::Refusal;

pub fn read_original(world: &World, token: &str) -> Result<Value, Refusal> {
    let id = original_id(world, token)?;

    Ok(messages::find(world, id)?.to_wire())
}

pub fn edit_original(world: &mut World, token: &str, body: Body) -> Result<Value, Refusal> {
    let id = original_id(world, token)?;
    let message = messages::edit(world, id, body)?.clone();

    deliver(world, token, message)
}

pub fn delete_original(world: &mut World, token: &str) -> Result<(), Refusal> {
    let id = original_id(world, token)?;

    messages::delete(world, id)
}

/// Sends one more message. If the first answer is still loading, this takes its place.
pub fn follow_up(world: &mut World, token: &str, body: Body) -> Result<Value, Refusal> {
    let interaction = acknowledged(world, token)?;

    let original = interaction.original.and_then(|id| world.messages.get(&id));
    if original.is_some_and(|original| original.is_loading) {
        return edit_original(world, token, body);
    }

    let blank = messages::blank_answer(interaction, &body);
    let message = messages::create(world, blank, body)?.clone();

    deliver(world, token, message)
}

/// Finds the interaction, if its token works: that is from its first answer until it expires.
fn acknowledged<'w>(world: &'w World, token: &str) -> Result<&'w Interaction, Refusal> {
    let Some(interaction) = world.interactions.get(token) else {
        return Err(Refusal::UnknownWebhook);
    };

    if !interaction.is_acknowledged() {
        return Err(Refusal::UnknownWebhook);
    }
    if interaction.has_expired() {
        return Err(Refusal::ExpiredToken);
    }

    Ok(interaction)
}

fn original_id(world: &World, token: &str) -> Result<u64, Refusal> {
    let interaction = acknowledged(world, token)?;

    interaction.original.ok_or(Refusal::UnknownMessage)
}

/// Passes a message to the user who is waiting, and returns it as the bot is told of it.
fn deliver(world: &World, token: &str, message: Message) -> Result<Value, Refusal> {
    let interaction = acknowledged(world, token)?;
    let wire = message.to_wire();

    interaction
        .outcome
        .send_modify(|outcome| outcome.message = Some(message));

    Ok(wire)
}
