//! What belongs to one player: their stats, settings, sessions and data.

mod home;
mod privacy;
pub mod sessions;
mod settings;
mod stats;
