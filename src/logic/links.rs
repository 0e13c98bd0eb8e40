//! The parts of a forcing chain, as data: its links, and the contradiction that they lead to.

use super::Leftovers;
use crate::puzzle::{Cage, Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, Puzzle};

/// One consequence in a forcing chain, given the links before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    Place(Candidate, Reason),
    /// The rule no longer allows these candidates. Only a Killer's chains have such links.
    Remove(CandidateSet, Rule),
}

/// Why a link's digit has to go in its cell.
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

/// Something that some cells must do between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rule {
    /// A cage's remainder, as it was before the supposition, must make its sum.
    Cage(Cage),
    /// The house must hold every digit.
    House(House),
    /// The cells must come to what the rule of 45 says.
    FortyFive(Box<Leftovers>),
}

/// What is impossible after all the links of a chain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contradiction {
    /// The cell has no candidate left.
    NoCandidate(Cell),
    /// The house has no place left for the digit.
    NoPlace(House, Digit),
    /// The last blank of a cage would have to be `needed`, which is not one of its candidates, and
    /// may not be a digit at all.
    WrongSum { cell: Cell, needed: i32 },
    /// The candidates that are left cannot keep the rule.
    Broken(Rule),
}

impl Link {
    /// The candidates, present or not, that cannot be true after it.
    pub fn rules_out(&self, puzzle: &Puzzle) -> CandidateSet {
        match *self {
            Self::Remove(candidates, _) => candidates,
            Self::Place(Candidate { cell, digit }, _) => {
                let mut rivals = CandidateSet::of(puzzle.peers(cell), DigitSet::only(digit));
                rivals.insert(cell, puzzle.layout().digits().without(digit));

                rivals
            }
        }
    }

    /// The candidates, present or not, that a person looks at in order to check it.
    pub fn scope(&self, puzzle: &Puzzle) -> CandidateSet {
        let (cells, digits) = match *self {
            Self::Place(Candidate { cell, digit }, reason) => match reason {
                Reason::Assumed => return CandidateSet::EMPTY,
                Reason::LastCandidate => (CellSet::only(cell), puzzle.layout().digits()),
                Reason::OnlyPlace(house) => (house.cells(), DigitSet::only(digit)),
                Reason::LastInCage => (cage_mates(cell, puzzle), puzzle.layout().digits()),
            },
            Self::Remove(removed, Rule::House(house)) => (house.cells(), removed.digits()),
            Self::Remove(_, ref rule) => (rule.cells(), puzzle.layout().digits()),
        };

        CandidateSet::of(cells, digits)
    }
}

impl Rule {
    pub fn cells(&self) -> CellSet {
        match self {
            Self::Cage(cage) => cage.cells,
            Self::House(house) => house.cells(),
            Self::FortyFive(leftovers) => leftovers.cells(),
        }
    }
}

impl Contradiction {
    /// The cell, house or sum that cannot be filled.
    pub fn cells(&self) -> CellSet {
        match self {
            Self::NoCandidate(cell) | Self::WrongSum { cell, .. } => CellSet::only(*cell),
            Self::NoPlace(house, _) => house.cells(),
            Self::Broken(rule) => rule.cells(),
        }
    }

    /// The candidates, present or not, that a person looks at in order to check it.
    pub fn scope(&self, puzzle: &Puzzle) -> CandidateSet {
        match *self {
            Self::NoPlace(house, digit) => CandidateSet::of(house.cells(), DigitSet::only(digit)),
            Self::WrongSum { cell, needed } => {
                let mut scope =
                    CandidateSet::of(cage_mates(cell, puzzle), puzzle.layout().digits());
                scope.insert(cell, puzzle.layout().digit(needed).into_iter().collect());

                scope
            }
            Self::NoCandidate(_) | Self::Broken(_) => {
                CandidateSet::of(self.cells(), puzzle.layout().digits())
            }
        }
    }
}

/// The other cells of the cell's cage.
fn cage_mates(cell: Cell, puzzle: &Puzzle) -> CellSet {
    let cage = puzzle.cage_at(cell);

    cage.map_or(CellSet::EMPTY, |cage| cage.cells.without(cell))
}
