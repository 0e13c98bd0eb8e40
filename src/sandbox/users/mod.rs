//! Acting as a user: commands, buttons and forms.
//!
//! It does the work of Discord's own client, so it refuses what that client would not send.

mod act;
mod command;
mod event;
mod sending;

pub use super::model::BotAnswers;
pub use act::Act;
pub use sending::Sent;
