//! Which hints have just been posted, so that a double tap posts one once.

use std::num::NonZeroUsize;

use jiff::{SignedDuration, Timestamp};
use lru::LruCache;
use parking_lot::Mutex;

use crate::model::{GameId, SavedGame};

/// A second tap within this time posts nothing. A later one may be a retry, and is let through.
const REPEAT_AFTER: SignedDuration = SignedDuration::from_mins(1);

const MOST_REMEMBERED: NonZeroUsize = NonZeroUsize::new(256).unwrap();

/// When the hint of each game, at a revision, was last posted.
pub struct PostedHints(Mutex<LruCache<(GameId, u32), Timestamp>>);

impl Default for PostedHints {
    fn default() -> Self {
        Self(Mutex::new(LruCache::new(MOST_REMEMBERED)))
    }
}

impl PostedHints {
    pub fn is_repeat(&self, saved: &SavedGame, now: Timestamp) -> bool {
        let last = self.0.lock().get(&(saved.id, saved.revision)).copied();

        last.is_some_and(|at| now.duration_since(at).abs() < REPEAT_AFTER)
    }

    pub fn record(&self, saved: &SavedGame, now: Timestamp) {
        self.0.lock().put((saved.id, saved.revision), now);
    }
}
