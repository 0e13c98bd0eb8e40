//! Which daily is open, where and when. Nothing here reads the clock: it is told the time.

mod day;
#[cfg(test)]
mod tests;
mod zone;
pub mod zone_search;

pub use day::Day;
pub use zone::Zone;
