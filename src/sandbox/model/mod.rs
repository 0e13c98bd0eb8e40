//! What the stand-in remembers, and how Discord writes it on the wire.

mod fixtures;
mod interaction;
mod message;
mod place;
mod user;

pub use fixtures::{APPLICATION_ID, application, empty_server, role};
pub use interaction::{BotAnswers, Interaction};
pub use message::{Attachment, Message};
pub use place::ChatLocation;
pub use user::User;
