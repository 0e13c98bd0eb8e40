//! What a bot may do in a channel of its own accord: post, edit, read back and open threads.

use jiff::SignedDuration;
use serde_json::{Value, json};

use super::super::ids;
use super::super::json::text;
use super::super::model::{ChatLocation, Message, User};
use super::super::protocol::channel_type;
use super::super::world::World;
use super::body::Body;
use super::messages;
use super::refusal::Refusal;

/// How long a post keeps another with the same nonce from being made.
const NONCE_LIFE: SignedDuration = SignedDuration::from_mins(3);

const MESSAGES_A_PAGE: usize = 100;

/// Posts a message. A repeat of a recent one is answered with that one, if the bot asks for this.
pub fn post(world: &mut World, channel: u64, body: Body) -> Result<Value, Refusal> {
    let nonce = body.json.get("nonce");

    let drops_repeats = body.json["enforce_nonce"] == true;
    if drops_repeats && let Some(earlier) = recent_post(world, channel, nonce) {
        return Ok(earlier.to_wire());
    }

    let blank = Message {
        channel,
        direct_to: ChatLocation::recipient_of(channel),
        nonce: nonce.cloned(),
        ..Message::default()
    };

    Ok(messages::create(world, blank, body)?.to_wire())
}

pub fn edit(world: &mut World, channel: u64, id: u64, body: Body) -> Result<Value, Refusal> {
    let is_in_channel = history(world, channel).any(|message| message.id == id);
    if !is_in_channel {
        return Err(Refusal::UnknownMessage);
    }

    Ok(messages::edit(world, id, body)?.to_wire())
}

pub fn open_direct(request: &Value) -> Result<Value, Refusal> {
    let id = text(&request["recipient_id"])
        .parse()
        .map_err(Refusal::invalid)?;
    let recipient = User {
        id,
        name: format!("user{id}"),
        is_admin: false,
    };

    Ok(json!({
        "id": ChatLocation::direct(id).channel.to_string(),
        "type": channel_type::DIRECT,
        "recipients": [recipient.to_wire()],
    }))
}

/// A thread has the id of the message that it starts from.
pub fn open_thread(world: &mut World, id: u64, request: &Value) -> Result<Value, Refusal> {
    let message = world.messages.get_mut(&id).ok_or(Refusal::UnknownMessage)?;
    if message.thread.is_some() {
        return Err(Refusal::HasThread);
    }

    let name = text(&request["name"]);
    message.thread = Some(name.into());
    world.announce_change();

    Ok(
        json!({"id": id.to_string(), "type": channel_type::PUBLIC_THREAD, "guild_id": "1", "name": name}),
    )
}

/// Lists a page of the messages whose ids are above `after`.
pub fn read_history(world: &World, channel: u64, after: u64) -> Value {
    history(world, channel)
        .filter(|message| message.id > after)
        .take(MESSAGES_A_PAGE)
        .map(Message::to_wire)
        .collect()
}

fn recent_post<'w>(world: &'w World, channel: u64, nonce: Option<&Value>) -> Option<&'w Message> {
    let cutoff = world.now() - NONCE_LIFE;

    history(world, channel)
        .filter(|message| ids::created_at(message.id) > cutoff)
        .find(|message| message.nonce.as_ref() == nonce)
}

/// A channel's messages, oldest first. These routes cannot see ephemeral ones.
fn history(world: &World, channel: u64) -> impl Iterator<Item = &Message> {
    world
        .messages
        .values()
        .filter(move |message| message.channel == channel && !message.is_ephemeral())
}
