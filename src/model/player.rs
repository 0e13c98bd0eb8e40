//! What is remembered of a player between games.

use jiff::Timestamp;

use super::{GameId, PlayerId, RaceId};
use crate::calendar::{Day, Zone};
use crate::puzzle::{Level, Variant};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    pub theme: Option<String>,
    /// This and `last_level` are those of their last casual game.
    pub last_variant: Variant,
    pub last_level: Level,
    /// The game last shown or touched, which is the one that commands act on.
    pub current_game: Option<GameId>,
    /// A race that they have joined or started since. While it runs, commands act on that instead.
    pub current_race: Option<RaceId>,
    /// Whether they have ever solved a puzzle.
    pub has_solved: bool,
    /// An imported puzzle that waits for a yes to replacing another game.
    pub pending_import: Option<String>,
}

impl Player {
    /// Makes `game` the one that commands act on.
    pub fn make_current(&mut self, game: GameId) {
        self.current_game = Some(game);
        self.current_race = None;
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reminder {
    pub player: PlayerId,
    pub hour: u8,
    pub zone: Zone,
    /// Unset once it has stopped.
    pub due_at: Option<Timestamp>,
    /// The last day on which one was sent, or at least attempted.
    pub reminded_day: Option<Day>,
    /// The last daily that the player started.
    pub started_day: Option<Day>,
    /// On how many days they have been reminded since then.
    pub unheeded: u32,
}
