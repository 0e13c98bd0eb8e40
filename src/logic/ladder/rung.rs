//! One step of a ladder.

use crate::logic::Technique;
use crate::logic::techniques::Finder;
use crate::puzzle::Level;

/// A technique within limits. A Killer technique can stand on several rungs, with wider limits each time.
#[derive(Clone, Copy, Debug)]
pub struct Rung {
    pub technique: Technique,
    /// Killer rungs marked Extreme are past Expert: they serve imported puzzles, and are never dealt.
    pub level: Level,
    /// The score of a puzzle that needs this rung once, and no higher one. No two rungs share one.
    pub weight: f64,
    pub(super) find: Finder,
}

pub const fn rung(level: Level, weight: f64, technique: Technique, find: Finder) -> Rung {
    Rung {
        technique,
        level,
        weight,
        find,
    }
}
