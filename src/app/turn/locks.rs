//! A lock for each player or game, which costs nothing while it is not held.

use std::collections::HashSet;
use std::hash::Hash;

use parking_lot::{Condvar, Mutex};

#[derive(Default)]
pub struct Locks<Key> {
    held: Mutex<HashSet<Key>>,
    released: Condvar,
}

/// The lock on one key, which is released when this is dropped.
pub struct Guard<'l, Key: Eq + Hash> {
    locks: &'l Locks<Key>,
    pub key: Key,
}

impl<Key: Copy + Eq + Hash> Locks<Key> {
    /// Blocks until nobody else holds `key`.
    pub fn lock(&self, key: Key) -> Guard<'_, Key> {
        let mut held = self.held.lock();
        while held.contains(&key) {
            self.released.wait(&mut held);
        }

        held.insert(key);
        Guard { locks: self, key }
    }
}

impl<Key: Eq + Hash> Drop for Guard<'_, Key> {
    fn drop(&mut self) {
        self.locks.held.lock().remove(&self.key);
        self.locks.released.notify_all();
    }
}
