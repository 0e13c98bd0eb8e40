//! The gateway: one session at a time, which can be resumed.

use std::collections::VecDeque;

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc::{self, UnboundedSender};

use super::model::text;
use super::{Sandbox, User, World, secret};

const REPLAYABLE: usize = 1000;
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;

#[derive(Default)]
pub struct Gateway {
    pub identifies: u32,
    session: String,
    sequence: u64,
    recent: VecDeque<(u64, Message)>,
    socket: Option<UnboundedSender<Message>>,
}

impl Gateway {
    pub fn is_connected(&self) -> bool {
        self.socket
            .as_ref()
            .is_some_and(|socket| !socket.is_closed())
    }

    /// While the bot is away, the event waits for it to resume.
    pub fn dispatch(&mut self, name: &str, data: &Value) {
        self.sequence += 1;
        let frame = Message::text(format!(
            r#"{{"op":0,"s":{},"t":"{name}","d":{data}}}"#,
            self.sequence
        ));
        if self.recent.len() == REPLAYABLE {
            self.recent.pop_front();
        }
        self.recent.push_back((self.sequence, frame.clone()));
        self.socket.take_if(|socket| socket.send(frame).is_err());
    }

    pub fn hang_up(&mut self, code: u16) {
        if let Some(socket) = self.socket.take() {
            drop(socket.send(close(code)));
        }
    }

    fn attach(&mut self, socket: &UnboundedSender<Message>) {
        self.hang_up(4000);
        self.socket = Some(socket.clone());
    }
}

pub async fn connect(State(sandbox): State<Sandbox>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(async move |socket| drop(converse(&sandbox, socket).await))
}

async fn converse(sandbox: &Sandbox, mut socket: WebSocket) -> Result<(), axum::Error> {
    let (outbox, mut outgoing) = mpsc::unbounded_channel();
    socket
        .send(frame(
            &json!({"op": 10, "d": {"heartbeat_interval": 41250}}),
        ))
        .await?;
    loop {
        tokio::select! {
            Some(frame) = outgoing.recv() => socket.send(frame).await?,
            incoming = socket.recv() => match incoming.transpose()? {
                None => return Ok(()),
                Some(Message::Text(packet)) => {
                    let packet = serde_json::from_str(&packet).unwrap_or_default();
                    if let Some(reply) = answer(&mut sandbox.world(), &packet, &outbox) {
                        drop(outbox.send(reply));
                    }
                }
                Some(_) => {}
            },
        }
    }
}

fn answer(world: &mut World, packet: &Value, socket: &UnboundedSender<Message>) -> Option<Message> {
    let (data, gateway) = (&packet["d"], &mut world.gateway);
    match packet["op"].as_u64()? {
        1 => return Some(frame(&json!({"op": 11}))),
        2 | 6 if text(&data["token"]).trim_start_matches("Bot ") != world.bot_token => {
            return Some(close(4004));
        }
        2 if data["intents"].as_u64()? & PRIVILEGED_INTENTS != 0 => return Some(close(4014)),
        2 => {
            gateway.attach(socket);
            (gateway.session, gateway.sequence) = (secret(), 0);
            gateway.recent.clear();
            gateway.identifies += 1;
            let servers = world
                .servers
                .iter()
                .map(|id| json!({"id": id.to_string(), "unavailable": true}));
            let ready = json!({
                "v": 10, "user": User::bot().wire(), "guilds": servers.collect::<Value>(), "application": world.application, "shard": data["shard"],
                "session_id": gateway.session, "resume_gateway_url": url(&world.url),
            });
            gateway.dispatch("READY", &ready);
        }
        6 if data["session_id"] != gateway.session => {
            return Some(frame(&json!({"op": 9, "d": false})));
        }
        6 => {
            let seen = data["seq"].as_u64()?;
            gateway.attach(socket);
            for (_, missed) in gateway
                .recent
                .iter()
                .filter(|(sequence, _)| *sequence > seen)
            {
                socket.send(missed.clone()).ok()?;
            }
            gateway.dispatch("RESUMED", &json!({}));
        }
        _ => {}
    }
    None
}

pub fn url(base: &str) -> String {
    format!("{}/gateway", base.replacen("http", "ws", 1))
}

fn frame(packet: &Value) -> Message {
    Message::text(packet.to_string())
}

fn close(code: u16) -> Message {
    Message::Close(Some(CloseFrame {
        code,
        reason: "".into(),
    }))
}
