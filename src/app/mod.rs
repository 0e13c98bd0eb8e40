//! The use cases. Each is given the time, and loads, decides, commits and returns a plain view.
//!
//! Nothing here draws, words or knows a protocol. Every use case blocks, so its caller runs it off
//! the async threads. Each is a method of [`App`], in the file that is named after its subject.

// The use cases.
mod admin;
mod archive;
mod casual;
mod coop;
mod daily;
mod hosting;
mod import_export;
mod lessons;
mod members;
mod moderating;
mod opening;
mod playing;
mod posts;
mod printing;
mod profile;
mod race;
mod rankings;
mod reminders;
mod reviewing;
mod sessions;
mod touching;
mod typing;
mod upkeep;

// What they are built from.
mod allowances;
mod contests;
mod current;
mod dealing;
mod error;
mod finishing;
mod locks;
mod race_standing;
mod request;
mod results;
mod service;
mod showing;
mod slow_hints;
mod tap;
mod team;
mod turn;

#[cfg(test)]
mod tests;

pub use admin::{RoleChange, Setup};
pub use casual::PlayOptions;
pub use coop::MOST_SEATS;
pub use error::{AppError, Contest, CoopError, RaceError, Result};
pub use hosting::Presence;
pub use import_export::LONGEST_IMPORT;
pub use members::MemberAnswer;
pub use moderating::{Excluding, Voiding};

pub use posts::Delivery;
pub use printing::PrintOrder;
pub use race::{LobbyKey, MOST_RACERS};
pub use request::{Request, RequestId};
pub use service::App;
pub use sessions::Session;
pub use tap::{Menu, Tap};
pub use touching::Attention;
