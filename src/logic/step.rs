//! A deduction as data. Words and pictures are made from it elsewhere.
//!
//! A step means something only together with the position in which it was found.

use super::{CellOrCage, Chain, Contradiction, Leftovers, Link, Position, SumUse, Technique};
use crate::puzzle::{Cage, Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House};

/// One use of a technique. It either places a digit or eliminates candidates, and never does both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub technique: Technique,
    pub pattern: Pattern,
    pub placement: Option<Candidate>,
    pub eliminations: CandidateSet,
}

/// What a person would have to notice. Techniques that reason alike share a pattern.
///
/// Every `Cage` here is a remainder: a cage's blanks and what is left of its sum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// The house has one blank.
    LastInHouse(House),

    /// The cell that the step fills has one candidate.
    LastCandidate,

    /// The digit that the step places has one place in this house.
    OnlyPlace(House),

    /// `cells` share a house, and have no candidates but `digits`.
    NakedSubset { cells: CellSet, digits: DigitSet },

    /// `digits` have no places in `house` but `cells`.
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

    /// Every place for `digit` in the lines `bases` also lies in the crossing lines `covers`,
    /// except for `fins`. If there are any of those, they share a box.
    Fish {
        digit: Digit,
        bases: Vec<House>,
        covers: Vec<House>,
        fins: CellSet,
    },

    /// Whichever candidate `pivot` takes, it or one of the `pincers` is `digit`.
    Wing {
        digit: Digit,
        pivot: Cell,
        pincers: [Cell; 2],
    },

    /// Each of `ends` is either `digit` or `linking`. `bridge` holds the only two places for
    /// `linking` in `house`, and `bridge[i]` sees `ends[i]`.
    WWing {
        digit: Digit,
        linking: Digit,
        ends: [Cell; 2],
        house: House,
        bridge: [Cell; 2],
    },

    /// Strong and weak links alternate, from one candidate or group to another.
    Chain(Chain),

    /// `digit` fills all the cells of one colour and none of the other. `clash` is two cells of the
    /// first colour that see each other, if the step rests on that.
    Colouring {
        digit: Digit,
        colours: [CellSet; 2],
        clash: Option<[Cell; 2]>,
    },

    /// An even number of `cells` have the same two candidates, and each sees the next.
    RemotePairs { digits: DigitSet, cells: Vec<Cell> },

    /// The arms are in a line and in a box, and share the cells where those cross. They have just
    /// enough digits to fill their cells.
    SueDeCoq([Arm; 2]),

    /// The four `corners` cannot all be left with `digits`, or the puzzle would have two solutions.
    /// `roof` is the corners that have other candidates too.
    Rectangle {
        corners: CellSet,
        digits: DigitSet,
        roof: CellSet,
        used: RectangleUse,
    },

    /// Without the step's placement, the grid would be a "bivalue universal grave": every blank
    /// would have two candidates, and every missing digit two places in its house.
    Bug,

    /// Supposing the first of `links` forces the others, and then `contradiction`.
    Forcing {
        links: Vec<Link>,
        contradiction: Contradiction,
    },

    /// The sum of `cage` is enough by itself.
    Cage { cage: Cage, used: SumUse },

    /// Every place for `digit` in `house` lies in `cage`. `sets` are the open sets that hold it.
    Confined {
        cage: Cage,
        house: House,
        digit: Digit,
        sets: Vec<DigitSet>,
    },

    /// `blocker` keeps `cage` from taking any of `blocked`. `sets` are those that still fit.
    Blocked {
        cage: Cage,
        blocker: CellOrCage,
        blocked: Vec<DigitSet>,
        sets: Vec<DigitSet>,
    },

    /// Each of `holders` needs one of the two `digits`, and can have it only in `house`.
    KillerPair {
        digits: DigitSet,
        house: House,
        holders: [CellOrCage; 2],
    },

    /// The rule of 45 gives the sum of some leftover cells.
    FortyFive { leftovers: Leftovers, used: SumUse },
}

impl Step {
    /// What a step that starts from a sum removes from the summed cells themselves.
    pub fn eliminations_within_sum(&self) -> CandidateSet {
        let summed = self.pattern.summed_cells().unwrap_or_default();

        self.eliminations.in_cells(summed)
    }

    /// What it removes from other cells, since the summed ones need those digits.
    pub fn eliminations_around_sum(&self) -> CandidateSet {
        self.eliminations - self.eliminations_within_sum()
    }

    /// How many numbers a person has to add up for it, if it uses the rule of 45.
    pub fn terms(&self, position: &Position) -> usize {
        let Pattern::FortyFive { leftovers, .. } = &self.pattern else {
            return 0;
        };

        let cages = position.puzzle().cages().iter();
        let counted = cages.filter(|cage| cage.cells.is_subset(leftovers.cages));

        counted.count() + leftovers.counted_digits(position).len()
    }
}

impl Position<'_> {
    /// Makes the step's placement, or its eliminations.
    pub fn apply(&mut self, step: &Step) {
        match step.placement {
            Some(placement) => self.place(placement),
            None => self.eliminate(&step.eliminations),
        }
    }
}

impl Pattern {
    /// The blanks whose sum the pattern starts from, if it starts from one.
    pub fn summed_cells(&self) -> Option<CellSet> {
        match self {
            Self::Cage { cage, .. } | Self::Confined { cage, .. } | Self::Blocked { cage, .. } => {
                Some(cage.cells)
            }
            Self::FortyFive { leftovers, .. } => Some(leftovers.cells()),
            _ => None,
        }
    }

    /// The sets that the summed cells are left with, if the pattern weighs any.
    pub fn sets(&self) -> &[DigitSet] {
        match (self, self.sum_use()) {
            (Self::Confined { sets, .. } | Self::Blocked { sets, .. }, _)
            | (
                _,
                Some(
                    SumUse::Combinations(sets) | SumUse::Fitting(sets) | SumUse::Needs { sets, .. },
                ),
            ) => sets,
            _ => &[],
        }
    }

    /// The digits that all of those sets hold.
    pub fn needed_digits(&self) -> DigitSet {
        let sets = self.sets().iter().copied();

        sets.reduce(|common, set| common & set).unwrap_or_default()
    }

    /// The one digit that a use of a sum is about, if it is about one.
    pub fn digit_of_sum(&self) -> Option<Digit> {
        match (self, self.sum_use()) {
            (Self::Confined { digit, .. }, _) | (_, Some(SumUse::Needs { digit, .. })) => {
                Some(*digit)
            }
            _ => None,
        }
    }

    /// How long it is, if it is a chain.
    pub fn links(&self) -> usize {
        match self {
            Self::Chain(chain) => chain.links().len(),
            Self::RemotePairs { cells, .. } => cells.len(),
            Self::Forcing { links, .. } => links.len(),
            _ => 0,
        }
    }

    /// What is made of the sum, where the pattern is a cage's or the rule of 45's.
    pub fn sum_use(&self) -> Option<&SumUse> {
        match self {
            Self::Cage { used, .. } | Self::FortyFive { used, .. } => Some(used),
            _ => None,
        }
    }
}

/// How a unique rectangle leads to the step's conclusion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RectangleUse {
    /// Type 1: the roof is a single corner.
    OneCorner,

    /// Type 2: this digit is the roof's only extra candidate.
    SharedExtra(Digit),

    /// Type 3: the roof's extra candidates form a naked subset of `digits` with `partners`.
    Subset {
        house: House,
        partners: CellSet,
        digits: DigitSet,
    },

    /// Type 4: the roof holds the only places for `digit` in `house`.
    Locked { house: House, digit: Digit },

    /// The rectangle holds the only places for `digit` in both the row and the column of `corner`,
    /// which lies opposite a pair cell.
    Hidden { corner: Cell, digit: Digit },
}

/// The cells of a Sue de Coq that lie in one of its houses, and the digits that they must hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arm {
    pub house: House,
    pub cells: CellSet,
    pub digits: DigitSet,
}
