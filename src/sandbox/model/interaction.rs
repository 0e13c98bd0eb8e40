//! Something that a user did, and how far the bot has got with answering it.

use std::time::{Duration, Instant};

use serde::Serialize;
use serde_json::Value;
use tokio::sync::watch;

use super::place::ChatLocation;

use super::super::protocol::callback_type::{DEFERRED_MESSAGE, DEFERRED_UPDATE};
use super::message::Message;

/// One command, press or submitted form.
pub struct Interaction {
    /// One of the numbers in `protocol::interaction_type`.
    pub kind: u64,
    pub user: u64,
    pub place: ChatLocation,
    /// The line that goes above its answers, such as `Player 1 used /play`.
    pub cause: Option<String>,
    /// The message whose control was used.
    pub source: Option<u64>,
    pub sent_at: Instant,
    /// The message that `@original` means in a route.
    pub original: Option<u64>,
    /// The user's side listens to this for the answer.
    pub outcome: watch::Sender<BotAnswers>,
}

impl Interaction {
    /// How long a bot has for its first answer.
    pub const DEADLINE: Duration = Duration::from_secs(3);

    /// How long a bot may go on editing its answer and following it up.
    const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);

    pub fn is_acknowledged(&self) -> bool {
        self.outcome.borrow().is_acknowledged()
    }

    pub fn is_past_deadline(&self) -> bool {
        self.sent_at.elapsed() > Self::DEADLINE
    }

    pub fn has_expired(&self) -> bool {
        self.sent_at.elapsed() > Self::TOKEN_LIFE
    }
}

/// What the bot has answered so far.
#[derive(Clone, Debug, Default, Serialize)]
pub struct BotAnswers {
    /// How it first answered: one of the numbers in `protocol::callback_type`.
    pub callback: Option<u64>,
    /// The message that it last sent or edited.
    pub message: Option<Message>,
    pub form: Option<Value>,
    pub suggestions: Option<Vec<Value>>,
}

impl BotAnswers {
    pub fn is_acknowledged(&self) -> bool {
        self.callback.is_some()
    }

    /// Whether the bot has put off its answer, and has yet to give it.
    pub fn is_deferred(&self) -> bool {
        let was_put_off = matches!(self.callback, Some(DEFERRED_MESSAGE | DEFERRED_UPDATE));

        was_put_off && self.message.is_none()
    }
}
