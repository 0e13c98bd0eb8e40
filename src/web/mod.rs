//! The touch grid: the same games as in chat, as a web page and as a Discord Activity.
//!
//! It knows no SQL, and judges no move: the page only guesses at an entry, and adds up a selection.
//! A visit passes through these files in turn:
//!
//! 1. `assets` serves the page, which is in `page/`.
//! 2. `sign_in` trades a link's ticket, or a code that `discord` has vouched for, for a session.
//! 3. `socket` takes the page's WebSocket, and `protocol` reads its frames.
//! 4. `visit` runs a use case of `app` for each, and `screens` turns the view into one of `frames`.
//! 5. `watchers` tells a visit when its game or its player has changed elsewhere, and `selections` where the
//!    others at a co-op board are looking.

mod assets;
mod discord;
mod error;
mod frames;
mod language;
mod limits;
mod onlookers;
mod protocol;
mod screens;
mod selections;
mod server;
mod shared;
mod sign_in;
mod socket;
#[cfg(test)]
mod typescript;
mod visit;
mod watchers;

pub use discord::DiscordAccess;
pub use server::{WebConfig, serve};
