//! What the bot sends by itself: daily posts, their edits, and the edits of race lobbies.
//!
//! The times at which these are due are in the database, so a restart loses none of them.

mod edits;
mod posts;

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use tokio::sync::Mutex;
use tokio::task::{self, JoinSet};
use tokio::time::{Interval, MissedTickBehavior, sleep};

pub use posts::PostOutcome;

use super::{Bot, Failure};
use crate::app::{App, StoreError};
use crate::runtime::Pulse;

/// Discord allows 50 calls a second. Answers to interactions do not count.
const CALLS_A_SECOND: u32 = 35;

const REST: Duration = Duration::from_secs(1);

/// Slower rounds keep a full disk from flooding the log.
const REST_AFTER_FAILURE: Duration = Duration::from_secs(10);

pub struct Publisher {
    pace: Mutex<Interval>,
    posts: Pulse,
    post_edits: Pulse,
    lobby_edits: Pulse,
}

impl Default for Publisher {
    fn default() -> Self {
        let mut pace = tokio::time::interval(Duration::from_secs(1) / CALLS_A_SECOND);
        pace.set_missed_tick_behavior(MissedTickBehavior::Delay);

        Self {
            pace: Mutex::new(pace),
            posts: Pulse::default(),
            post_edits: Pulse::default(),
            lobby_edits: Pulse::default(),
        }
    }
}

impl Publisher {
    pub fn is_healthy(&self) -> bool {
        self.posts.is_healthy() && self.post_edits.is_healthy() && self.lobby_edits.is_healthy()
    }

    /// Returns once any of the three kinds of work has stalled for good.
    pub async fn watch(&self) -> anyhow::Error {
        tokio::select! {
            error = self.posts.watch("the publisher of daily posts") => error,
            error = self.post_edits.watch("the publisher of edits to posts") => error,
            error = self.lobby_edits.watch("the publisher of edits to lobbies") => error,
        }
    }

    /// Waits until one more call may be made.
    async fn wait_for_pace(&self) {
        self.pace.lock().await.tick().await;
    }
}

/// The three kinds take turns at the pace, so a thousand posts hold up no lobby.
pub async fn run(bot: Arc<Bot>) -> ! {
    let publisher = &bot.publisher;

    let post = |bot: Arc<Bot>, server| async move { bot.post(server).await.map(drop) };
    let edit_post = |bot: Arc<Bot>, post| async move { bot.edit_post(post).await };
    let edit_lobby = |bot: Arc<Bot>, race| async move { bot.edit_lobby(race).await };

    tokio::select! {
        never = do_when_due(&bot, &publisher.posts, App::servers_due_a_post, post) => never,
        never = do_when_due(&bot, &publisher.post_edits, App::posts_due_an_edit, edit_post) => never,
        never = do_when_due(&bot, &publisher.lobby_edits, App::lobbies_due_an_edit, edit_lobby) => never,
    }
}

/// Asks `list_due` each second, and starts `job` for whatever it lists that is not under way.
///
/// No round waits for the jobs of the last, so one slow channel holds up no other.
async fn do_when_due<Id, Job>(
    bot: &Arc<Bot>,
    pulse: &Pulse,
    list_due: fn(&App, Timestamp) -> Result<Vec<Id>, StoreError>,
    job: fn(Arc<Bot>, Id) -> Job,
) -> !
where
    Id: Copy + Eq + Hash + Send + 'static,
    Job: Future<Output = Result<(), Failure>> + Send + 'static,
{
    let mut jobs = JoinSet::new();
    let mut under_way = HashMap::new();

    loop {
        pulse.beat();

        let mut failure = collect_ended(&mut jobs, &mut under_way);
        let busy: HashSet<Id> = under_way.values().copied().collect();

        let now = bot.clock.now();
        match bot.in_background(move |app| list_due(app, now)).await {
            Ok(due) => {
                for id in due.into_iter().filter(|id| !busy.contains(id)) {
                    bot.publisher.wait_for_pace().await;
                    pulse.beat();

                    let task = jobs.spawn(job(Arc::clone(bot), id));
                    under_way.insert(task.id(), id);
                }
            }
            Err(error) => failure = Some(error),
        }

        // One line a round is enough, since the jobs of a round tend to fail alike.
        match failure {
            None => sleep(REST).await,
            Some(failure) => {
                failure.log();
                sleep(REST_AFTER_FAILURE).await;
            }
        }
    }
}

/// Takes the jobs that have ended out of `under_way`, and returns the last failure among them.
fn collect_ended<Id>(
    jobs: &mut JoinSet<Result<(), Failure>>,
    under_way: &mut HashMap<task::Id, Id>,
) -> Option<Failure> {
    let mut failure = None;

    while let Some(ended) = jobs.try_join_next_with_id() {
        let (task, outcome) = match ended {
            Ok(ended) => ended,
            Err(panic) => (panic.id(), Err(crate::runtime::WorkError::Panicked.into())),
        };

        under_way.remove(&task);
        failure = outcome.err().or(failure);
    }

    failure
}
