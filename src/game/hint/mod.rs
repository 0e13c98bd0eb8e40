//! Hints. They reason from the correct digits and from what hints have proved, never from notes.
//!
//! No hint is stored. The same board always gives the same plan, so each is worked out when it is
//! wanted, and the stages that are done already are passed over.

mod applying;
mod choosing;
mod nudge;

pub use applying::{Applied, Reach, apply, enter_by_hand};
pub use choosing::{Hint, next};
pub use nudge::Nudge;
