//! What one player may do at once, and how often.

use std::collections::{HashSet, VecDeque};

use jiff::{SignedDuration, Timestamp};
use parking_lot::{Condvar, Mutex};

use super::{PlayerId, Problem, Request, Result};

/// Lets each player's requests through one at a time.
#[derive(Default)]
pub struct Turns {
    busy: Mutex<HashSet<PlayerId>>,
    freed: Condvar,
}

pub struct TurnGuard<'a>(&'a Turns, PlayerId);

impl Turns {
    pub fn wait_for(&self, player: PlayerId) -> TurnGuard<'_> {
        self.freed
            .wait_while(&mut self.busy.lock(), |busy| !busy.insert(player));
        TurnGuard(self, player)
    }
}

impl Drop for TurnGuard<'_> {
    fn drop(&mut self) {
        self.0.busy.lock().remove(&self.1);
        self.0.freed.notify_all();
    }
}

/// The prints, imports and races of the last minute, oldest first.
#[derive(Default)]
pub struct Allowances(Mutex<VecDeque<(Timestamp, PlayerId)>>);

impl Allowances {
    const MOST: usize = 10;
    const WINDOW: SignedDuration = SignedDuration::from_mins(1);

    pub fn spend(&self, &Request { player, now, .. }: &Request) -> Result<()> {
        let mut recent = self.0.lock();
        recent.retain(|&(at, _)| now.duration_since(at).abs() < Self::WINDOW);
        let mut own = recent.iter().filter(|&&(_, spender)| spender == player);
        if let Some(&(oldest, _)) = own.next()
            && own.count() + 1 >= Self::MOST
        {
            let wait = Self::WINDOW - now.duration_since(oldest);
            return Err(Problem::TooOften {
                seconds_left: wait.as_secs_f64().ceil() as u64,
            });
        }
        recent.push_back((now, player));
        Ok(())
    }
}
