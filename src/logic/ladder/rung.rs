//! One rung of a ladder: a technique, how hard it is, and the finder that looks for it.

use crate::logic::Technique;
use crate::logic::techniques::Finder;
use crate::puzzle::Level;

/// A technique within limits.
///
/// A Killer technique can stand on several rungs, with wider limits each time.
#[derive(Clone, Copy, Debug)]
pub struct Rung {
    pub technique: Technique,
    /// No Killer above Expert is dealt, so its Extreme rungs serve only imported puzzles.
    pub level: Level,
    /// The score of a puzzle that needs this rung once, and no higher one. No two rungs share one.
    pub weight: f64,
    pub(in crate::logic) find: Finder,
}

/// Builds a rung on one line, so that a ladder reads as a table.
pub const fn rung(level: Level, weight: f64, technique: Technique, find: Finder) -> Rung {
    Rung {
        technique,
        level,
        weight,
        find,
    }
}
