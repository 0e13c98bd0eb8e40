//! The points that a daily earns toward a week's or a month's board.

use crate::game::Outcome;

pub fn points(outcome: Outcome) -> u32 {
    match outcome {
        Outcome::Won => 3,
        Outcome::Assisted => 1,
        Outcome::Resigned | Outcome::Abandoned => 0,
    }
}
