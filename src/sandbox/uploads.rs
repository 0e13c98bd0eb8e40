//! The files that users attach, and the messages that they write.

use axum::Router;
use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::routing::get;

use super::model::{Attachment, Message, User};
use super::world::{SharedWorld, World};

/// Only so many of the latest uploads can be downloaded, as Discord's links expire too.
const UPLOADS_KEPT: usize = 32;

impl World {
    /// Keeps a file where the bot can download it, and returns its id.
    pub fn upload(&mut self, filename: &str, bytes: Bytes) -> u64 {
        let id = self.next_id();
        let file = Attachment {
            id,
            filename: filename.into(),
            description: None,
            url: format!("{}/attachments/{id}", self.url),
            bytes,
        };

        self.uploads.insert(id, file);
        if self.uploads.len() > UPLOADS_KEPT {
            self.uploads.pop_first();
        }

        id
    }

    /// Posts a message of a user's own, of which the bot hears nothing. It returns the message's id.
    pub fn say(&mut self, user: &User, channel: u64, content: &str, upload: Option<u64>) -> u64 {
        let id = self.next_id();
        let file = upload.and_then(|id| self.uploads.get(&id));

        let message = Message {
            id,
            channel,
            author: Some(user.clone()),
            content: content.into(),
            attachments: file.cloned().into_iter().collect(),
            ..Message::default()
        };

        self.messages.insert(id, message);
        self.announce_change();
        id
    }
}

pub fn routes() -> Router<SharedWorld> {
    Router::new().route("/attachments/{id}", get(download))
}

async fn download(
    State(world): State<SharedWorld>,
    Path(id): Path<u64>,
) -> Result<Bytes, StatusCode> {
    let file = world.lock().uploads.get(&id).map(|file| file.bytes.clone());

    file.ok_or(StatusCode::NOT_FOUND)
}
