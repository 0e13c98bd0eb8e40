//! Serving HTTP to strangers, none of whom can take up so much that another is kept out.
//!
//! The touch grid and the health endpoint both listen through here. It knows none of their routes.

mod address;
mod server;
mod waiting_room;

pub use address::Address;
pub use server::serve;
pub use waiting_room::{WaitingRoom, WaitingSlot};
