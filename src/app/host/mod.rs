//! What the bot does for itself: noting its status, and keeping its database tidy.

pub mod status;
mod upkeep;
