//! A race and its racers.

use jiff::Timestamp;

use super::{ChannelId, GameId, MessageId, PlayerId, RaceId, ServerId};
use crate::game::Outcome;
use crate::puzzle::{Grid, Level, Puzzle, Variant};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Race {
    pub id: RaceId,
    pub server: ServerId,
    pub channel: ChannelId,
    /// The lobby. It is unset until Discord has said which message that is.
    pub message: Option<MessageId>,
    pub variant: Variant,
    pub level: Level,
    /// When the lobby lapses; once the race has started, when it ends.
    pub deadline: Timestamp,
    /// Unset while the lobby gathers.
    pub start: Option<RaceStart>,
    /// Counts what has happened to the lobby's content, so that a change during an edit is not
    /// missed.
    pub changes: u32,
    /// In order of joining.
    pub racers: Vec<Racer>,
    /// The finishes of those who have since deleted their data.
    pub anonymous_finishes: Vec<RaceEnd>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RaceStart {
    pub at: Timestamp,
    pub puzzle: Puzzle,
    pub solution: Grid,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Racer {
    pub player: PlayerId,
    pub name: String,
    /// Unset until they open their board.
    pub game: Option<GameId>,
    /// How many cells they have filled, rightly or not.
    pub filled: u32,
    pub end: Option<RaceEnd>,
}

/// How a racer's game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RaceEnd {
    pub outcome: Outcome,
    pub at: Timestamp,
    /// Unset if the host's clock was set back during the race. Then `at` gives only the order.
    pub is_timed: bool,
}

impl Race {
    pub fn racer(&self, player: PlayerId) -> Option<&Racer> {
        self.racers.iter().find(|racer| racer.player == player)
    }

    /// The ends of all who have solved the puzzle, each with its racer unless it is anonymous.
    pub fn finishes(&self) -> impl Iterator<Item = (RaceEnd, Option<&Racer>)> {
        let named = self
            .racers
            .iter()
            .filter_map(|racer| Some((racer.end?, Some(racer))));
        let anonymous = self.anonymous_finishes.iter().map(|&end| (end, None));

        named
            .chain(anonymous)
            .filter(|(end, _)| end.outcome.is_solved())
    }
}
