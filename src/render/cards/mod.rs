//! The pictures that hold no grid.

mod calendar;
mod covers;
mod stats;

pub(super) use covers::pause_cover;
pub use covers::{daily_banner, post_banner};
pub use stats::stats_card;
