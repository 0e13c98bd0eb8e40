//! What one player may do at once, and how often.

use std::collections::{HashSet, VecDeque};
use std::sync::{Condvar, Mutex};

use jiff::{SignedDuration, Timestamp};

use super::{PlayerId, Problem, Request, Result};
use crate::lock::lock;

/// Lets each player's requests through one at a time.
#[derive(Default)]
pub struct Turns {
    busy: Mutex<HashSet<PlayerId>>,
    freed: Condvar,
}

pub struct TurnGuard<'a>(&'a Turns, PlayerId);

impl Turns {
    pub fn wait_for(&self, player: PlayerId) -> TurnGuard<'_> {
        let busy = lock(&self.busy);
        drop(self.freed.wait_while(busy, |busy| !busy.insert(player)));
        TurnGuard(self, player)
    }
}

impl Drop for TurnGuard<'_> {
    fn drop(&mut self) {
        lock(&self.0.busy).remove(&self.1);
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
        let mut recent = lock(&self.0);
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
