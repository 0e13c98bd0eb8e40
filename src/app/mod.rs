//! The use cases. Each loads, decides, commits and returns a plain view; none knows of Discord's protocol.
//!
//! They block, so the caller runs them off its async threads.

mod admin;
mod board;
mod casual;
mod contests;
mod daily;
mod dealing;
mod hosting;
mod lessons;
mod limits;
mod posts;
mod printing;
mod profile;
mod race;
mod rankings;
mod results;
mod screen;
mod sharing;
#[cfg(test)]
mod tests;
mod turn;
mod upkeep;

use jiff::Timestamp;

pub use admin::{Setup, Voiding};
pub use board::{BoardKey, Menu, Tap};
pub use casual::PlayOptions;
pub use contests::Contest;
pub use daily::DailyCover;
pub use dealing::Opening;
pub use hosting::Presence;
pub use lessons::{LessonView, lessons};
pub use posts::{DailyPost, Delivery, PostSection};
pub use printing::{PrintOrder, Printed};
pub use race::{Lobby, LobbyKey, MOST_RACERS, RacePhase, RaceProblem, RacerRow};
pub use rankings::{Figure, Leaderboard, Ranking, Standing};
pub use screen::{
    BoardView, Finish, HintView, Notice, Panel, Question, Screen, SharedResult, Stakes, Streak,
    Title,
};
pub use sharing::{Export, LONGEST_IMPORT};

use crate::calendar::Day;
use crate::game::Refusal;
use crate::game::typed::TypingError;
use crate::puzzle::format::FormatError;
use crate::puzzle::{Level, Variant};
use crate::solve::NotUnique;
use crate::store::Store;
pub use crate::store::{
    ApplicationId, ChannelId, GameId, InteractionId, MessageId, Origin, PlayerId, PostId, RaceId,
    Server, ServerId, Slot, StoreError,
};

pub struct App {
    store: Store,
    turns: limits::Turns,
    allowances: limits::Allowances,
}

/// Who is asking, where and when.
#[derive(Clone, Debug)]
pub struct Request {
    pub id: InteractionId,
    pub player: PlayerId,
    pub name: String,
    /// Set only where the bot itself is in the server.
    pub server: Option<ServerId>,
    pub now: Timestamp,
}

pub type Result<T> = std::result::Result<T, Problem>;

/// Why a request was not carried out. Nothing has changed, unless a damaged game was set aside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// The request has been carried out and answered already.
    Repeated,
    NoGame,
    GameOver(Title),
    GameGone,
    NotYours,
    AlreadyShared,
    Refused(Refusal),
    Typing(TypingError),
    NoSuchLevel(Variant, Level),
    NoSuchId(String),
    AttemptSpent(Day),
    LiveContest(Contest),
    ImportTooLong,
    /// Another import has taken its place since the player was asked about it.
    ImportGone,
    Unreadable(FormatError),
    NotUnique(NotUnique),
    AlreadyFull,
    TooOften {
        seconds_left: u64,
    },
    NeedsServer,
    NoSuchZone(String),
    Race(RaceProblem),
    Storage(StoreError),
}

impl From<StoreError> for Problem {
    fn from(error: StoreError) -> Self {
        Self::Storage(error)
    }
}

impl App {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            turns: limits::Turns::default(),
            allowances: limits::Allowances::default(),
        }
    }
}

impl Request {
    fn server(&self) -> Result<ServerId> {
        self.server.ok_or(Problem::NeedsServer)
    }
}

fn expect_level(variant: Variant, level: Level) -> Result<()> {
    if level <= variant.top_level() {
        Ok(())
    } else {
        Err(Problem::NoSuchLevel(variant, level))
    }
}
