//! A deduction as data. Words and pictures are made from it elsewhere.

use super::Technique;
use crate::puzzle::{Cage, Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House};

/// One use of a technique. It either places a digit or eliminates candidates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub technique: Technique,
    pub pattern: Pattern,
    pub placement: Option<Candidate>,
    pub eliminations: CandidateSet,
}

/// What a person would have to notice. A `Cage` here is a cage's blanks and what is left of its sum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pattern {
    LastInHouse(House),
    LastCandidate,
    OnlyPlace(House),
    NakedSubset {
        cells: CellSet,
        digits: DigitSet,
    },
    HiddenSubset {
        house: House,
        cells: CellSet,
        digits: DigitSet,
    },
    /// Every place for `digit` in `source` also lies in `target`.
    Intersection {
        digit: Digit,
        source: House,
        target: House,
    },
    Fish {
        digit: Digit,
        bases: Vec<House>,
        covers: Vec<House>,
    },
    Wing {
        digit: Digit,
        pivot: Cell,
        pincers: [Cell; 2],
    },
    /// `bridge` holds the two places for `linking` in `house`; each sees the matching one of `ends`.
    WWing {
        digit: Digit,
        linking: Digit,
        ends: [Cell; 2],
        house: House,
        bridge: [Cell; 2],
    },
    /// Pairs of cells that are a house's only places for `digit`; each pair's second sees the next one's first.
    DigitChain {
        digit: Digit,
        pairs: Vec<(House, [Cell; 2])>,
    },
    /// `digit` fills all the cells of one colour. `clash` is two cells of the first that see each other.
    Colouring {
        digit: Digit,
        colours: [CellSet; 2],
        clash: Option<[Cell; 2]>,
    },
    /// Cells with the same two candidates, each seeing the next; there is an even number of them.
    RemotePairs {
        digits: DigitSet,
        cells: Vec<Cell>,
    },
    /// What cells with two candidates must hold, in turn, if the first is not `digit`.
    PairChain {
        digit: Digit,
        forced: Vec<Candidate>,
    },
    /// `roof` is the corners that have candidates besides `digits`.
    Rectangle {
        corners: CellSet,
        digits: DigitSet,
        roof: CellSet,
        used: RectangleUse,
    },
    Bug,
    Forcing {
        links: Vec<Link>,
        contradiction: Contradiction,
    },
    Cage {
        cage: Cage,
        used: SumUse,
    },
    /// Every place for `digit` in `house` lies in `cage`, which leaves it `sets`.
    Confined {
        cage: Cage,
        house: House,
        digit: Digit,
        sets: Vec<DigitSet>,
    },
    Blocked {
        cage: Cage,
        blocker: Blocker,
        blocked: Vec<DigitSet>,
        sets: Vec<DigitSet>,
    },
    FortyFive {
        leftovers: Leftovers,
        used: SumUse,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RectangleUse {
    OneCorner,
    SharedExtra(Digit),
    /// The roof's extras form a naked subset of `digits` with `partners`.
    Subset {
        house: House,
        partners: CellSet,
        digits: DigitSet,
    },
    /// The roof holds the only places for `digit` in `house`.
    Locked {
        house: House,
        digit: Digit,
    },
}

/// How knowing the sum of some cells leads to the step's conclusion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SumUse {
    LastCell,
    /// These are the only combinations without the digits already in the cage.
    Combinations(Vec<DigitSet>),
    Partner,
    /// Every open set holds `digit`.
    Needs {
        digit: Digit,
        sets: Vec<DigitSet>,
    },
    /// These are the only sets that can be arranged over the cells.
    Fitting(Vec<DigitSet>),
    /// These are the only ways to fill the cells: the innies, then the outies.
    Fillings(Vec<Vec<Digit>>),
}

/// The blanks that are left over when some houses are weighed against some cages.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leftovers {
    pub houses: &'static [House],
    /// All the cells of the cages that were counted.
    pub cages: CellSet,
    /// The blanks in the houses but not in the cages.
    pub innies: CellSet,
    /// The blanks in the cages but not in the houses.
    pub outies: CellSet,
    /// The innies' sum minus the outies' sum.
    pub difference: i32,
}

/// Something outside a cage that sees all its blanks, and needs a digit that some of its sets would use up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Blocker {
    Cell(Cell),
    Cage(Cage),
}

/// One placement in a forcing chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub placement: Candidate,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Assumed,
    LastCandidate,
    OnlyPlace(House),
    LastInCage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contradiction {
    NoCandidate(Cell),
    NoPlace(House, Digit),
    /// The last cell of a cage would have to be `needed`, which is no candidate there, or no digit at all.
    WrongSum {
        cell: Cell,
        needed: i32,
    },
}
