//! The demo's two clocks, the bot's and the sandbox's, which its Next day button moves together.

use std::sync::Arc;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use tokio::sync::Mutex;
use tokio::time::{sleep, timeout};

use crate::app::App;
use crate::runtime::Clock;
use crate::sandbox::Sandbox;

const DAY: SignedDuration = SignedDuration::from_hours(24);

/// The bot looks for what is due once a second. Past this, it is not going to send it.
const SENDING_PATIENCE: Duration = Duration::from_secs(5);

/// The time between two looks at what is due, which is also enough for a message to go out.
const LOOKING_GAP: Duration = Duration::from_millis(100);

pub struct DemoClock {
    app: Arc<App>,
    clock: Clock,
    sandbox: Sandbox,
    /// Held while a day passes, so that two pass one after the other.
    passing: Mutex<()>,
}

impl DemoClock {
    /// Starts where an earlier run left off, since the dailies up to there are played.
    pub fn resume(app: Arc<App>, clock: Clock, sandbox: Sandbox) -> anyhow::Result<Self> {
        let head_start = SignedDuration::try_from(app.demo_shift()?)?;
        let resumed = Self {
            app,
            clock,
            sandbox,
            passing: Mutex::default(),
        };

        resumed.advance(head_start);
        Ok(resumed)
    }

    /// Moves on by a day, and stops on the way for each post and reminder that falls due.
    pub async fn pass_a_day(&self) {
        let _passing = self.passing.lock().await;
        let mut left = DAY;

        while let Some(due) = self.next_due() {
            let step = due
                .duration_since(self.clock.now())
                .max(SignedDuration::ZERO);
            if step > left {
                break;
            }

            self.advance(step);
            left -= step;

            if timeout(SENDING_PATIENCE, self.until_nothing_is_due())
                .await
                .is_err()
            {
                break;
            }
        }

        self.advance(left);
    }

    async fn until_nothing_is_due(&self) {
        while self.next_due().is_some_and(|due| due <= self.clock.now()) {
            sleep(LOOKING_GAP).await;
        }

        // A reminder stops being due just before it is sent.
        sleep(LOOKING_GAP).await;
    }

    fn next_due(&self) -> Option<Timestamp> {
        self.app.next_announcement().unwrap_or_else(|error| {
            tracing::warn!("the demo may skip a post or a reminder: {error}");
            None
        })
    }

    fn advance(&self, by: SignedDuration) {
        let total = self.clock.shift(by);
        self.sandbox.world().advance(by);

        // Without a reading at each step, the bot would take a few quick days for a wrong clock.
        let stored = self.app.mark_alive(self.clock.now());
        if let Err(error) = stored.and_then(|_| self.app.save_demo_shift(total.unsigned_abs())) {
            tracing::warn!("the demo's date will not outlast a restart: {error}");
        }
    }
}
