//! How often a player may ask for something costly: a print, an import or a race.

use itertools::Itertools;
use jiff::{SignedDuration, Timestamp};
use parking_lot::Mutex;

use super::{AppError, Request, Result};
use crate::store::PlayerId;

const MOST_IN_WINDOW: usize = 10;
const WINDOW: SignedDuration = SignedDuration::from_mins(1);

/// Who has spent an allowance within the window, and when, with the oldest first.
#[derive(Default)]
pub struct Allowances(Mutex<Vec<(PlayerId, Timestamp)>>);

impl Allowances {
    pub fn spend(&self, request: &Request) -> Result<()> {
        let mut recent = self.0.lock();

        // What is dated ahead goes too, or setting the clock back would lock players out.
        recent.retain(|&(_, at)| request.now.duration_since(at).abs() < WINDOW);

        let own = recent
            .iter()
            .filter(|(player, _)| *player == request.player)
            .collect_vec();
        if own.len() >= MOST_IN_WINDOW {
            let (_, oldest) = *own[0];
            let wait = WINDOW - request.now.duration_since(oldest);
            return Err(AppError::TooOften {
                seconds_left: wait.as_secs_f64().ceil() as u64,
            });
        }

        recent.push((request.player, request.now));
        Ok(())
    }
}
