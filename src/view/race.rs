//! A race as its channel sees it. It holds nothing of the puzzle but its number of blanks.

use std::time::Duration;

use jiff::Timestamp;

use crate::model::RaceId;
use crate::puzzle::{Level, Variant};

#[derive(Clone, Debug)]
pub struct Lobby {
    pub race: RaceId,
    pub variant: Variant,
    pub level: Level,
    pub phase: RacePhase,
    /// When the lobby lapses or, once the race has started, when it ends.
    pub deadline: Timestamp,
    pub blanks: usize,
    /// The finishers in their order, and then the rest in order of joining.
    pub racers: Vec<RacerRow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RacePhase {
    Gathering,
    /// It was never started.
    Lapsed,
    Running,
    /// Every racer finished or gave up in time.
    Over,
    OutOfTime,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RacerRow {
    Finished {
        /// Unset for a racer who has deleted their data.
        name: Option<String>,
        place: usize,
        /// Unset if the host's clock was set back during the race.
        time: Option<Duration>,
        assisted: bool,
    },
    /// They have finished, but the server's admins have excluded them.
    Unranked { name: String },
    Unfinished {
        name: String,
        /// How many cells they have filled, rightly or not.
        filled: u32,
        gave_up: bool,
    },
}
