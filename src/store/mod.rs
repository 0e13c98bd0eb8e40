//! SQLite, every line of SQL, and the stored formats.
//!
//! [`Store`] runs transactions. Inside one, a [`Db`] has the queries, and each file that is named
//! after a table adds those of that table. A released database opens in every later release.

mod attempts;
mod checking;
mod coop_seats;
mod coops;
mod dailies;
mod database;
mod db;
mod erasures;
mod error;
mod file;
mod games;
mod grid_keys;
mod host;
mod ids;
mod members;
mod moderation;
mod origin;
mod players;
mod post_failures;
mod posts;
mod privacy;
mod races;
mod reminders;
mod results;
mod rulings;
mod scores;
mod servers;
mod set_aside;
mod snapshot;
mod sweeping;
mod team;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod upgrade_tests;
mod values;
mod writer;

pub use attempts::Attempt;
pub use coops::CoopMessage;
pub use dailies::DailyResult;
pub use database::Store;
pub use db::{Change, Db};
pub use error::{Result, StoreError};
pub use file::back_up;
pub use games::SavedGame;
pub use grid_keys::{KeyKind, MoveId, Visitor};
pub use ids::{
    ApplicationId, ChannelId, GameId, InteractionId, MessageId, PlayerId, PostId, RaceId, RoleId,
    ServerId, SessionId,
};
pub use moderation::RulingList;
pub use origin::{Origin, Slot};
pub use players::{Player, Sighting};
pub use post_failures::{PostFailure, PostPart};
pub use posts::Post;
pub use privacy::Disclosure;
pub use races::{Race, RaceEnd, RaceStart, Racer};
pub use reminders::Reminder;
pub use results::GameResult;
pub use rulings::{Ruling, Rulings};
pub use scores::{Field, Score};
pub use servers::Server;
