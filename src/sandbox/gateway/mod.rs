//! The gateway: the WebSocket on which Discord tells a bot what has happened.

mod frames;
mod session;
mod socket;

pub use session::Gateway;
pub use socket::{routes, url};
