//! What tells one game from another.

use crate::model::{GameId, Origin, SavedGame};
use crate::puzzle::{Level, Variant};

/// A game as it stood when it was shown. A tap that carries an older revision is out of date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardKey {
    pub game: GameId,
    pub revision: u32,
}

/// What a game is called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Title {
    pub variant: Variant,
    pub level: Level,
    pub origin: Origin,
}

/// Who sees a game or a message.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Visibility {
    /// Just the player.
    #[default]
    Private,
    /// The whole channel.
    Public,
}

impl BoardKey {
    pub fn of(saved: &SavedGame) -> Self {
        Self {
            game: saved.id,
            revision: saved.revision,
        }
    }
}

impl Title {
    pub fn of(saved: &SavedGame) -> Self {
        Self {
            variant: saved.variant(),
            level: saved.level,
            origin: saved.origin.clone(),
        }
    }
}

impl Visibility {
    pub fn public_if(is_public: bool) -> Self {
        if is_public {
            Self::Public
        } else {
            Self::Private
        }
    }

    pub fn is_public(self) -> bool {
        self == Self::Public
    }
}
