//! The files that a release is recorded in.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::support::sandbox::Message;
use crate::support::{HERE, Seen};

/// The folder of one release.
pub struct Release(PathBuf);

/// The messages that were in the chat when a release was recorded.
#[derive(Serialize, Deserialize)]
pub struct Chat {
    /// A casual Killer, with a digit, notes, a crossed-off set and a move to redo.
    pub casual: OldMessage,
    /// The finish card of daily #62.
    pub finish: OldMessage,
    /// Daily #63, which the same player has begun.
    pub daily: OldMessage,
    /// A practice puzzle with a hint open.
    pub hint: OldMessage,
    /// The cover of an imported puzzle that is paused.
    pub paused: OldMessage,
    /// The lobby of a race that is under way.
    pub lobby: OldMessage,
    /// The post for daily #63.
    pub post: OldMessage,
    /// A Mini Killer with one digit. Releases before 1.2.0 have neither this nor a challenge.
    pub mini: Option<OldMessage>,
    /// The post of a classic challenge, which one player has finished.
    pub challenge: Option<OldMessage>,
}

/// As much of a message as it takes to press its buttons again.
#[derive(Serialize, Deserialize)]
pub struct OldMessage {
    id: u64,
    components: Vec<Value>,
    /// The one player who could see it, if it was private.
    pub player: Option<u64>,
    pub grid: String,
}

impl Release {
    pub fn all() -> Vec<Self> {
        fs::read_dir(archive())
            .unwrap()
            .map(|entry| entry.unwrap().path())
            .filter(|path| path.is_dir())
            .map(Self)
            .collect()
    }

    pub fn named(version: &str) -> Self {
        Self(archive().join(version))
    }

    /// Makes an empty folder for the version that is being built.
    pub fn create() -> Self {
        let folder = archive().join(env!("CARGO_PKG_VERSION"));
        fs::create_dir(&folder).expect("a release is recorded once");

        Self(folder)
    }

    pub fn database(&self) -> PathBuf {
        self.0.join("nonet.db")
    }

    pub fn read_chat(&self) -> Chat {
        let json = fs::read_to_string(self.chat_file()).unwrap();

        serde_json::from_str(&json).unwrap()
    }

    pub fn write_chat(&self, chat: &Chat) {
        let json = serde_json::to_value(chat).unwrap();

        fs::write(self.chat_file(), format!("{json}\n")).unwrap();
    }

    fn chat_file(&self) -> PathBuf {
        self.0.join("messages.json")
    }
}

impl OldMessage {
    pub fn of(message: &Message) -> Self {
        Self {
            id: message.id,
            components: message.components.clone(),
            player: message.only_for,
            grid: message.grid(),
        }
    }

    pub fn to_message(&self) -> Message {
        Message {
            id: self.id,
            channel: HERE.channel,
            only_for: self.player,
            components: self.components.clone(),
            ..Message::default()
        }
    }
}

fn archive() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases")
}
