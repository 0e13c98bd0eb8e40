//! The gateway: the WebSocket on which Discord tells a bot what has happened.

mod frames;
mod session;
mod shards;
mod socket;

pub use shards::GatewayState;
pub use socket::{routes, url};
