//! How hard to compress, which depends on how many pictures are being asked for.
//!
//! A small file reaches its player sooner, but only as long as the processor keeps up.

use std::num::NonZeroUsize;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use flate2::Compression;
use parking_lot::Mutex;

/// Higher levels save few bytes on a board, and take much longer.
const THOROUGH: Compression = Compression::new(2);

/// This takes half the time, and makes a board two fifths larger.
const HURRIED: Compression = Compression::new(1);

/// At one picture in this long for each core, taps take about half of the processor.
const EASY_GAP: Duration = Duration::from_millis(7);

/// A burst is no rush until the pictures are this far ahead of that pace.
const BURST: Duration = Duration::from_millis(100);

/// A leaky bucket: each picture pushes `clear_at` further off, and time catches up with it.
struct Demand {
    gap: Duration,
    clear_at: Instant,
}

/// Counts a picture that is about to be deflated, and chooses its level.
pub fn for_next_picture() -> Compression {
    static DEMAND: LazyLock<Mutex<Demand>> = LazyLock::new(|| {
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);

        Mutex::new(Demand {
            gap: EASY_GAP / cores as u32,
            clear_at: Instant::now(),
        })
    });

    DEMAND.lock().add_picture(Instant::now())
}

impl Demand {
    fn add_picture(&mut self, now: Instant) -> Compression {
        // The cap lets a rush be forgotten soon after it ends, however long it was.
        let backlog = self.clear_at.saturating_duration_since(now) + self.gap;
        self.clear_at = now + backlog.min(2 * BURST);

        if backlog > BURST { HURRIED } else { THOROUGH }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_lasting_rush_is_hurried_and_only_until_it_ends() {
        let mut now = Instant::now();
        let mut demand = Demand {
            gap: EASY_GAP,
            clear_at: now,
        };
        let mut last_of = |count: usize, gap: Duration| {
            let levels = (0..count).map(|_| {
                now += gap;
                demand.add_picture(now)
            });
            levels.reduce(|_, later| later).unwrap()
        };

        assert_eq!(last_of(1000, EASY_GAP), THOROUGH);
        assert_eq!(last_of(5, Duration::ZERO), THOROUGH);
        assert_eq!(last_of(1000, EASY_GAP / 2), HURRIED);
        assert_eq!(last_of(1, 2 * BURST), THOROUGH);
    }
}
