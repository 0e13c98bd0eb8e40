//! One connection to the gateway: it greets the bot, and answers its packets.

use axum::Router;
use axum::extract::State;
use axum::extract::ws::{WebSocket, WebSocketUpgrade};
use axum::response::Response;
use axum::routing::get;
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::super::json::text;
use super::super::model::User;
use super::super::world::{SharedWorld, World};
use super::frames::{self, Frame, close_code, opcode};
use super::session::Outbox;

const PATH: &str = "/gateway";
const API_VERSION: u64 = 10;

const MEMBERS_INTENT: u64 = 1 << 1;
const PRESENCES_INTENT: u64 = 1 << 8;
const MESSAGE_CONTENT_INTENT: u64 = 1 << 15;

/// A host would have to turn these on by hand, so the bot must do without them.
const PRIVILEGED_INTENTS: u64 = MEMBERS_INTENT | PRESENCES_INTENT | MESSAGE_CONTENT_INTENT;

pub fn routes() -> Router<SharedWorld> {
    Router::new().route(PATH, get(connect))
}

/// The gateway's address, for a stand-in that is served at `http_url`.
pub fn url(http_url: &str) -> String {
    let socket_url = http_url.replacen("http", "ws", 1);

    format!("{socket_url}{PATH}")
}

async fn connect(State(world): State<SharedWorld>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(async move |socket| {
        // A broken connection is no fault here: the tests kill the bot all the time.
        let _ = converse(&world, socket).await;
    })
}

async fn converse(world: &SharedWorld, mut socket: WebSocket) -> Result<(), axum::Error> {
    let (outbox, mut outgoing) = mpsc::unbounded_channel();

    socket.send(frames::hello()).await?;

    loop {
        tokio::select! {
            Some(frame) = outgoing.recv() => socket.send(frame).await?,
            incoming = socket.recv() => match incoming {
                Some(frame) => receive(world, &frame?, &outbox),
                None => return Ok(()),
            },
        }
    }
}

fn receive(world: &SharedWorld, frame: &Frame, outbox: &Outbox) {
    let Frame::Text(packet) = frame else {
        return;
    };
    let packet = serde_json::from_str(packet).unwrap_or_default();

    if let Some(reply) = answer(&mut world.lock(), &packet, outbox) {
        // This cannot fail, since the caller holds the other end.
        let _ = outbox.send(reply);
    }
}

/// Acts on a packet, and returns the reply if there is one. A malformed packet is ignored.
fn answer(world: &mut World, packet: &Value, outbox: &Outbox) -> Option<Frame> {
    let data = &packet["d"];
    let has_right_token = text(&data["token"]).trim_start_matches("Bot ") == world.bot_token;

    match packet["op"].as_u64()? {
        opcode::HEARTBEAT => Some(frames::heartbeat_ack()),
        opcode::IDENTIFY | opcode::RESUME if !has_right_token => {
            Some(frames::close(close_code::AUTHENTICATION_FAILED))
        }
        opcode::IDENTIFY => identify(world, data, outbox),
        opcode::RESUME => resume(world, data, outbox),
        _ => None,
    }
}

/// Starts a session, or returns the frame that refuses it.
fn identify(world: &mut World, data: &Value, outbox: &Outbox) -> Option<Frame> {
    let intents = data["intents"].as_u64()?;
    if intents & PRIVILEGED_INTENTS != 0 {
        return Some(frames::close(close_code::DISALLOWED_INTENTS));
    }

    let shard = data["shard"][0].as_u64().unwrap_or(0) as usize;
    world.gateway.sessions.get_mut(shard)?.start(outbox);
    world.gateway.identifies += 1;

    let ready = ready_event(world, shard);
    world.gateway.sessions[shard].dispatch("READY", &ready);

    None
}

/// Resumes a session, or returns the frame that refuses it.
fn resume(world: &mut World, data: &Value, outbox: &Outbox) -> Option<Frame> {
    let mut sessions = world.gateway.sessions.iter_mut();
    let Some(session) = sessions.find(|it| data["session_id"] == it.id()) else {
        return Some(frames::invalid_session());
    };

    session.resume(outbox, data["seq"].as_u64()?);

    None
}

fn ready_event(world: &World, shard: usize) -> Value {
    // At this point Discord gives only the ids, and calls every server unavailable.
    let servers: Value = world
        .servers
        .iter()
        .filter(|&&id| world.gateway.shard_of(id) == shard)
        .map(|id| json!({"id": id.to_string(), "unavailable": true}))
        .collect();

    json!({
        "v": API_VERSION,
        "user": User::bot().to_wire(),
        "guilds": servers,
        "application": world.application,
        "shard": [shard, world.gateway.shard_count()],
        "session_id": world.gateway.sessions[shard].id(),
        "resume_gateway_url": url(&world.url),
    })
}
