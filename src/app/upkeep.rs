//! What a host's timers and health check ask for.

use jiff::Timestamp;

use super::App;
use crate::store;

impl App {
    /// Clears out what need not be kept.
    pub fn tidy(&self, now: Timestamp) -> store::Result<()> {
        while self.store.write(|db| db.sweep(now))? {}
        self.store.checkpoint()
    }

    /// Fails unless the database takes a write.
    pub fn mark_alive(&self, now: Timestamp) -> store::Result<()> {
        self.store.write(|db| db.mark_alive(now))
    }

    pub fn last_alive(&self) -> store::Result<Timestamp> {
        self.store.read(|db| db.last_alive())
    }
}
