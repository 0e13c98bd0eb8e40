//! SQLite, every line of SQL, and the stored formats.
//!
//! [`Store`] runs transactions. Inside one, a [`Db`] has the queries, and each file that is named
//! after a table adds those of that table. A released database opens in every later release.

mod attempts;
mod checking;
mod dailies;
mod database;
mod db;
mod error;
mod file;
mod games;
mod grid_keys;
mod host;
mod ids;
mod members;
mod origin;
mod players;
mod posts;
mod privacy;
mod races;
mod results;
mod servers;
mod set_aside;
mod snapshot;
mod sweeping;
#[cfg(test)]
mod tests;
mod values;
mod writer;

pub use attempts::Attempt;
pub use dailies::DailyResult;
pub use database::Store;
pub use db::{Change, Db};
pub use error::{Result, StoreError};
pub use file::back_up;
pub use games::SavedGame;
pub use grid_keys::{KeyKind, MoveId, Visitor};
pub use ids::{
    ApplicationId, ChannelId, GameId, InteractionId, MessageId, PlayerId, PostId, RaceId, ServerId,
    SessionId,
};
pub use members::Score;
pub use origin::{Origin, Slot};
pub use players::{Player, Sighting};
pub use posts::Post;
pub use races::{Race, RaceEnd, RaceStart, Racer};
pub use results::GameResult;
pub use servers::Server;
