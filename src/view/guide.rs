//! The lines by which a player's first game of a variant explains itself.

use crate::puzzle::{Cage, Cell, DigitSet, House};

/// The one thing that a newcomer needs to be told next. None of them depends on the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guide {
    Rule,
    /// The rule of cages, shown on one that has a single set of digits.
    FirstCage(Cage, DigitSet),
    /// The question that the blank under the cursor asks.
    Lead(Lead),
    /// Where to look first.
    Begin,
    Move,
    Enter,
    /// How to find the next digit.
    Look,
    /// What to do about a digit that breaks the rule.
    Mend,
    /// What to do once some blank sees every digit.
    DeadEnd,
}

/// A blank in which only one digit fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lead {
    pub cell: Cell,
    /// The house whose last blank it is, if there is one.
    pub house: Option<House>,
    /// Whether the player has yet to enter a digit, and so needs the rule too.
    pub is_first: bool,
}
