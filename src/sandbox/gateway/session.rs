//! One shard's session, which outlives its connections so that it can be resumed.

use std::collections::VecDeque;
use std::fmt::Display;

use serde_json::json;
use tokio::sync::mpsc::UnboundedSender;

use super::super::ids;
use super::frames::{self, Frame, close_code};

/// How many of the latest events are kept for a bot that resumes.
const EVENTS_KEPT: usize = 1000;

/// The queue of frames that are to be written to one connection.
pub type Outbox = UnboundedSender<Frame>;

/// The gateway's side of the session.
#[derive(Default)]
pub struct GatewaySession {
    id: String,
    /// The number of the latest event.
    sequence: u64,
    recent_events: VecDeque<SentEvent>,
    connection: Option<Outbox>,
}

struct SentEvent {
    sequence: u64,
    frame: Frame,
}

impl GatewaySession {
    pub fn is_connected(&self) -> bool {
        self.connection
            .as_ref()
            .is_some_and(|outbox| !outbox.is_closed())
    }

    /// Sends an event to the bot. While the bot is away, the event waits for it to resume.
    pub fn dispatch(&mut self, name: &str, data: impl Display) {
        self.sequence += 1;
        let frame = frames::event(self.sequence, name, data);

        if self.recent_events.len() == EVENTS_KEPT {
            self.recent_events.pop_front();
        }
        self.recent_events.push_back(SentEvent {
            sequence: self.sequence,
            frame: frame.clone(),
        });

        if let Some(outbox) = &self.connection
            && outbox.send(frame).is_err()
        {
            self.connection = None;
        }
    }

    /// Closes the bot's connection with one of Discord's close codes.
    pub fn hang_up(&mut self, code: u16) {
        if let Some(outbox) = self.connection.take() {
            // The bot may have gone already.
            let _ = outbox.send(frames::close(code));
        }
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    /// Forgets the old session, and starts a new one on this connection.
    pub fn start(&mut self, outbox: &Outbox) {
        self.switch_to(outbox);

        self.id = ids::secret();
        self.sequence = 0;
        self.recent_events.clear();
    }

    /// Goes on with the session on this connection, from the event after `last_seen`.
    pub fn resume(&mut self, outbox: &Outbox, last_seen: u64) {
        self.switch_to(outbox);

        let events = self.recent_events.iter();
        for missed in events.filter(|event| event.sequence > last_seen) {
            let has_left_again = outbox.send(missed.frame.clone()).is_err();
            if has_left_again {
                return;
            }
        }

        self.dispatch("RESUMED", json!({}));
    }

    fn switch_to(&mut self, outbox: &Outbox) {
        self.hang_up(close_code::UNKNOWN_ERROR);
        self.connection = Some(outbox.clone());
    }
}
