//! The frames that the gateway sends, and the numbers in them.

use std::fmt::Display;

use axum::extract::ws::CloseFrame;
pub use axum::extract::ws::Message as Frame;
use serde_json::{Value, json};

const HEARTBEAT_INTERVAL_MS: u64 = 41_250;

/// What a packet is.
pub mod opcode {
    pub const DISPATCH: u64 = 0;
    pub const HEARTBEAT: u64 = 1;
    pub const IDENTIFY: u64 = 2;
    pub const RESUME: u64 = 6;
    pub const INVALID_SESSION: u64 = 9;
    pub const HELLO: u64 = 10;
    pub const HEARTBEAT_ACK: u64 = 11;
}

/// Why the gateway hangs up.
pub mod close_code {
    pub const UNKNOWN_ERROR: u16 = 4000;
    pub const AUTHENTICATION_FAILED: u16 = 4004;
    pub const DISALLOWED_INTENTS: u16 = 4014;
}

/// The first frame on a new connection.
pub fn hello() -> Frame {
    let data = json!({"heartbeat_interval": HEARTBEAT_INTERVAL_MS});

    packet(&json!({"op": opcode::HELLO, "d": data}))
}

pub fn heartbeat_ack() -> Frame {
    packet(&json!({"op": opcode::HEARTBEAT_ACK}))
}

/// Tells the bot that its session is gone, and that it must identify afresh.
pub fn invalid_session() -> Frame {
    let can_resume = false;

    packet(&json!({"op": opcode::INVALID_SESSION, "d": can_resume}))
}

/// An event. `data` must display as JSON, which saves copying it into another JSON value.
pub fn event(sequence: u64, name: &str, data: impl Display) -> Frame {
    let op = opcode::DISPATCH;

    Frame::text(format!(
        r#"{{"op":{op},"s":{sequence},"t":"{name}","d":{data}}}"#
    ))
}

pub fn close(code: u16) -> Frame {
    Frame::Close(Some(CloseFrame {
        code,
        reason: "".into(),
    }))
}

fn packet(packet: &Value) -> Frame {
    Frame::text(packet.to_string())
}
