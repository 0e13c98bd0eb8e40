//! The parts of a forcing chain, as data: its links, and the contradiction that they lead to.

use crate::puzzle::{Candidate, Cell, Digit, House};

/// One placement in a forcing chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub placement: Candidate,
    pub reason: Reason,
}

/// Why a link's digit has to go in its cell, given the links before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// This is the supposition that the chain refutes. Only the first link has this reason.
    Assumed,
    /// The cell has no other candidate left.
    LastCandidate,
    /// The digit has no other place left in this house.
    OnlyPlace(House),
    /// The cell is the last blank of its cage, and the digit completes the sum.
    LastInCage,
}

/// What is impossible once all the links of a chain are placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contradiction {
    /// The cell has no candidate left.
    NoCandidate(Cell),
    /// The house has no place left for the digit.
    NoPlace(House, Digit),
    /// The last blank of a cage would have to be `needed`, which is not one of its candidates, and
    /// may not be a digit at all.
    WrongSum { cell: Cell, needed: i32 },
}
