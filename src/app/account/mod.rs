//! What belongs to one player: their stats, settings, sessions and data.

mod privacy;
pub mod sessions;
mod settings;
mod stats;
