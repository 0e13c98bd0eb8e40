//! What is worth remembering of a step, so that a later hint can name it and need not repeat it.
//!
//! A step means something only in its own position. A fact stays true as digits are added.

use super::{Technique, Total};
use crate::puzzle::{CandidateSet, CellSet, DigitSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    pub technique: Technique,
    pub claim: Claim,
    pub eliminations: CandidateSet,
    /// The filled cells that its proof used, directly or through other facts.
    pub rests_on: CellSet,
}

/// What a person would say that a step has shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Claim {
    /// Each of `digits` is in one of `cells`.
    Hold { cells: CellSet, digits: DigitSet },
    /// `cells` share a cage, and hold one of `sets`.
    Sets { cells: CellSet, sets: Vec<DigitSet> },
    /// The rule of 45 has given this.
    Total(Total),
    /// The technique's pattern lies on these cells, and comes down to nothing shorter.
    Pattern(CellSet),
}

impl Fact {
    /// Of the digits that some cells hold, those worth naming: all of a few, or else the telling ones.
    pub fn digits_to_name(&self, held: DigitSet) -> DigitSet {
        const FEW: usize = 3;

        // Another digit is kept out of the cells only by all of these together.
        let keeps_others_out = !self.eliminations.digits().is_subset(held);

        if held.len() <= FEW || keeps_others_out {
            held
        } else {
            self.eliminations.digits()
        }
    }
}

impl Claim {
    /// Whether it can be stated in passing.
    pub fn is_brief(&self) -> bool {
        const MOST_SETS: usize = 4;

        match self {
            Self::Hold { .. } | Self::Total(_) => true,
            Self::Sets { sets, .. } => sets.len() <= MOST_SETS,
            Self::Pattern(_) => false,
        }
    }

    pub fn cells(&self) -> CellSet {
        match self {
            Self::Hold { cells, .. } | Self::Sets { cells, .. } | Self::Pattern(cells) => *cells,
            Self::Total(total) => total.cells(),
        }
    }
}
