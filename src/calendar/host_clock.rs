//! Whether the host's clock can be believed.
//!
//! A machine can start with a date that is wrong by a month or a year. Nonet cannot tell that from
//! a long outage, so after either it deletes and closes nothing until the clock has run for a day.

use jiff::{SignedDuration, Timestamp};

/// Two readings in a row that are further apart than this, either way, are a jump.
pub const LONGEST_STEP: SignedDuration = SignedDuration::from_hours(2 * 24);

/// How long the clock must go on from a jump before it is trusted again.
const PROBATION: SignedDuration = SignedDuration::from_hours(24);

/// A reading of the host's clock, and what is known of the readings before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HostClock {
    pub now: Timestamp,
    /// Set while the clock is in doubt.
    pub jump: Option<Jump>,
}

/// One jump, or several with no day of steady running between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Jump {
    /// The earliest time that the clock has jumped from.
    pub from: Timestamp,
    /// The time that it has last jumped to.
    pub to: Timestamp,
}

impl HostClock {
    /// A clock that has never been read before.
    pub fn first_reading(now: Timestamp) -> Self {
        Self { now, jump: None }
    }

    /// The clock as it stands once it has next shown `now`.
    pub fn next_reading(self, now: Timestamp) -> Self {
        let has_jumped = now.duration_since(self.now).abs() > LONGEST_STEP;

        let jump = if has_jumped {
            let from = self.jump.map_or(self.now, |jump| jump.from.min(self.now));
            Some(Jump { from, to: now })
        } else {
            self.jump.filter(|jump| now < jump.to + PROBATION)
        };

        Self { now, jump }
    }

    pub fn is_trusted(self) -> bool {
        self.jump.is_none()
    }

    /// Whether `deadline` has come. One that the clock has only jumped over has not.
    pub fn has_reached(self, deadline: Timestamp) -> bool {
        let is_jumped_over = |jump: Jump| jump.from < deadline && deadline <= jump.to;

        deadline <= self.now && !self.jump.is_some_and(is_jumped_over)
    }

    /// Whether a time that was stored as now, or as soon, must have come from a clock that was ahead.
    pub fn is_far_ahead(self, time: Timestamp) -> bool {
        self.is_trusted() && time > self.now + LONGEST_STEP
    }

    /// Every deadline up to this time has been reached.
    pub fn earliest_possible(self) -> Timestamp {
        self.jump.map_or(self.now, |jump| jump.from.min(self.now))
    }

    /// When to look again at something that ends at `deadline`, and has not ended yet.
    pub fn next_look(self, deadline: Timestamp) -> Timestamp {
        const WHILE_IN_DOUBT: SignedDuration = SignedDuration::from_hours(1);

        if deadline > self.now && self.is_trusted() {
            return deadline.min(self.now + LONGEST_STEP);
        }

        let soon = self.now + WHILE_IN_DOUBT;
        if deadline > self.now {
            deadline.min(soon)
        } else {
            soon
        }
    }
}
