//! The way by which a result that is shared on the touch grid gets to the bot, which can post it.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Mutex, mpsc, oneshot};

use crate::model::{ChannelId, Language};
use crate::view::SharedResult;

/// The page's socket is held up meanwhile, and the page would take a longer silence for a break.
const PATIENCE: Duration = Duration::from_secs(4);

/// It needs no bound, since each game is shared once and a player may start only so many.
#[derive(Clone)]
pub struct ShareQueue {
    sender: mpsc::UnboundedSender<QueuedShare>,
    receiver: Arc<Mutex<mpsc::UnboundedReceiver<QueuedShare>>>,
}

pub struct QueuedShare {
    pub result: SharedResult,
    pub channel: ChannelId,
    pub language: Language,
    pub outcome: oneshot::Sender<ShareOutcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShareOutcome {
    Posted,
    /// Nothing was posted, and the result can be shared again.
    Refused,
    Unknown,
}

impl Default for ShareQueue {
    fn default() -> Self {
        let (sender, receiver) = mpsc::unbounded_channel();

        Self {
            sender,
            receiver: Arc::new(Mutex::new(receiver)),
        }
    }
}

impl ShareQueue {
    /// Has a result posted, and waits a while to hear what came of it.
    pub async fn post(
        &self,
        result: SharedResult,
        channel: ChannelId,
        language: Language,
    ) -> ShareOutcome {
        let (outcome, heard) = oneshot::channel();

        // This cannot fail, since the queue holds its own receiver.
        let _ = self.sender.send(QueuedShare {
            result,
            channel,
            language,
            outcome,
        });

        match tokio::time::timeout(PATIENCE, heard).await {
            Ok(Ok(outcome)) => outcome,
            _ => ShareOutcome::Unknown,
        }
    }

    pub async fn next(&self) -> QueuedShare {
        let next = self.receiver.lock().await.recv().await;

        next.expect("the queue holds its own sender")
    }
}
