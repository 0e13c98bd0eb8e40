//! What the stand-in remembers, and how Discord writes it on the wire.

mod fixtures;
mod interaction;
mod message;
mod place;
mod user;

pub use fixtures::{APPLICATION_ID, application, empty_server, role};
pub use interaction::{Interaction, Outcome};
pub use message::{Attachment, Message};
pub use place::Place;
pub use user::User;
