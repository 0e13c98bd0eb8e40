//! The plain data that the layers share: ids, games, players, servers, races and posts.
//!
//! Nothing here knows how it is stored or shown.

mod change;
mod ids;
mod language;
mod origin;
mod player;
mod post;
mod race;
mod rulings;
mod saved_game;
mod server;
mod store_error;
mod team;
mod visitor;

pub use change::Change;
pub use ids::{
    ApplicationId, ChannelId, GameId, InteractionId, MessageId, PlayerId, PostId, RaceId, RoleId,
    ServerId, SessionId,
};
pub use language::Language;
pub use origin::{Origin, Slot};
pub use player::{GridOption, Player, Reminder, Suggestion};
pub use post::{Post, PostFailure, PostPart};
pub use race::{Race, RaceEnd, RaceStart, Racer};
pub use rulings::{Ruling, RulingList, Rulings};
pub use saved_game::SavedGame;
pub use server::Server;
pub use store_error::{SharedCause, StoreError};
pub use team::{Member, Team};
pub use visitor::{MoveId, Visitor};
