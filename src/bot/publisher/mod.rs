//! What the bot sends by itself: daily posts, reminders, and edits to posts, lobbies and co-op
//! boards.
//!
//! The times at which these are due are in the database, so a restart loses none of them.

mod edits;
mod posts;
mod reminders;
mod rounds;

pub use edits::forget_post_if_lost;
pub use posts::post_if_due;
pub use rounds::Publisher;
