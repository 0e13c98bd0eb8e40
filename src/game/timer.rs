//! The game's own timer, which starts at the first move and skips pauses.

use std::time::Duration;

use jiff::Timestamp;

/// A bot cannot see a player leave, so this is the most that a gap between two actions counts for.
const LONGEST_GAP: Duration = Duration::from_secs(10 * 60);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timer {
    /// The time up to `last_action`.
    pub counted: Duration,
    /// Unset until the first move.
    pub last_action: Option<Timestamp>,
    /// Set during a pause, and for good once the game is over.
    pub is_stopped: bool,
    /// Set while the touch grid is hidden. Unlike a pause, it ends with the next action.
    pub is_away: bool,
}

impl Timer {
    pub fn elapsed(&self, now: Timestamp) -> Duration {
        self.counted + self.gap(now).unwrap_or_default()
    }

    /// How much longer it runs if there is no further action.
    pub fn runs_for(&self, now: Timestamp) -> Duration {
        self.gap(now)
            .map_or(Duration::ZERO, |gap| LONGEST_GAP - gap)
    }

    /// What the time since the last action counts for, unless the timer is not running.
    fn gap(&self, now: Timestamp) -> Option<Duration> {
        let last_action = self
            .last_action
            .filter(|_| !self.is_stopped && !self.is_away)?;

        // If the clock has been set back, the gap is negative and counts for nothing.
        let gap = Duration::try_from(now.duration_since(last_action)).unwrap_or_default();

        Some(gap.min(LONGEST_GAP))
    }

    pub(super) fn is_started(&self) -> bool {
        self.last_action.is_some()
    }

    /// Starts the timer, unless it has been started.
    pub(super) fn start(&mut self, now: Timestamp) {
        self.last_action.get_or_insert(now);
    }

    /// Notes that the player is still there. It does nothing before the first move.
    pub(super) fn tick(&mut self, now: Timestamp) {
        if self.is_started() {
            self.counted = self.elapsed(now);
            self.last_action = Some(now);
            self.is_away = false;
        }
    }
}
