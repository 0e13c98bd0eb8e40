//! Which daily is open, where and when. Nothing here reads the clock: it is told the time.

mod day;
mod host_clock;
mod hour;
#[cfg(test)]
mod tests;
mod zone;
pub mod zone_search;

pub use day::Day;
pub use host_clock::{HostClock, Jump, LONGEST_STEP};
pub use hour::read_hour;
pub use zone::Zone;
