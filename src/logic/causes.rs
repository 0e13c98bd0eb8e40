//! Why some candidates are gone: a digit that they see, their cage's sum, or a fact.
//!
//! The text of a hint names these causes and its picture marks them, so both get them from here.

use std::slice;

use super::{Claim, Fact, Position};
use crate::puzzle::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Layout, Puzzle};

/// A cage that allows no more digits than this is the first thing that a solver looks at.
const FEW_DIGITS: usize = 4;

/// Each absent candidate is put down to just one cause, and the plainest one that it has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Causes {
    /// A fact that leaves the one cell in question so few digits that it is named first.
    pub leading_fact: Option<Fact>,
    /// The candidates that are in no combination of their cages.
    pub by_sum: CandidateSet,
    /// Each placed digit that is to blame, with the blanks that it keeps its digit out of.
    pub holders: Vec<(Candidate, CellSet)>,
    /// The facts that are to blame, each with only those of its eliminations that were asked about.
    pub facts: Vec<Fact>,
    /// The candidates that none of those explains.
    pub unexplained: CandidateSet,
}

impl Causes {
    /// Explains the members of `absent` that lie in blanks.
    pub fn of(absent: CandidateSet, position: &Position, facts: &[Fact]) -> Self {
        let mut causes = Self {
            unexplained: absent.in_cells(position.blanks()),
            ..Self::default()
        };

        // One cell's digits are best narrowed by a tight cage first. Otherwise the placed digits
        // are the plainer cause.
        if let Some(cell) = causes.unexplained.cells().single() {
            if let Some(total) = facts.iter().rfind(|fact| settles(fact, cell, position)) {
                causes.blame_facts(slice::from_ref(total), position);
            }

            if is_tight(cell, position.puzzle()) {
                causes.blame_sums(position);
            }
        }
        for digit in position.layout().digits().iter() {
            causes.blame_holders(digit, position);
        }
        causes.blame_sums(position);
        causes.blame_facts(facts, position);

        causes
    }

    /// The same for a reader, who would start from a fact that leaves one cell few digits.
    pub fn as_told(absent: CandidateSet, position: &Position, facts: &[Fact]) -> Self {
        let plain = Self::of(absent, position, facts);
        let Some(cell) = absent.in_cells(position.blanks()).cells().single() else {
            return plain;
        };

        let left_by = |fact: &Fact| Some((fact.clone(), few_left_by(fact, cell, position)?));
        let Some((leading, left)) = plain.facts.iter().find_map(left_by) else {
            return plain;
        };

        let rest = absent.within(CellSet::only(cell), left);
        let mut causes = Self::of(rest, position, facts);

        let eliminations = absent.in_cells(position.blanks()) - rest;
        causes.leading_fact = Some(Fact {
            eliminations,
            ..leading
        });

        causes
    }

    /// The cells of the placed digits that are to blame.
    pub fn holder_cells(&self) -> CellSet {
        self.holders.iter().map(|(holder, _)| holder.cell).collect()
    }

    /// Those of them that keep their digit out of some blank only by sharing its cage.
    pub fn holders_by_cage(&self, layout: Layout) -> CellSet {
        let holders = self.holders.iter();

        holders
            .filter(|(holder, blanks)| !blanks.is_subset(layout.peers(holder.cell)))
            .map(|(holder, _)| holder.cell)
            .collect()
    }

    fn blame_sums(&mut self, position: &Position) {
        for cell in self.unexplained.cells().iter() {
            let barred = self.unexplained.at(cell) - position.puzzle().allowed_by_sum(cell);
            self.by_sum.insert(cell, barred);
        }

        self.unexplained -= self.by_sum;
    }

    /// Takes the holder that explains the most each time, so that few of them need naming.
    fn blame_holders(&mut self, digit: Digit, position: &Position) {
        let holders = position.holders(digit);

        loop {
            let left = self.unexplained[digit];
            let best = holders
                .iter()
                .map(|holder| (holder, position.puzzle().peers(holder) & left))
                .filter(|(_, seen)| !seen.is_empty())
                .max_by_key(|(_, seen)| seen.len());
            let Some((holder, seen)) = best else {
                return;
            };

            self.holders.push((Candidate::new(holder, digit), seen));
            self.unexplained -= CandidateSet::of(seen, DigitSet::only(digit));
        }
    }

    /// Takes the fact that explains the most each time, and of two such the later.
    fn blame_facts(&mut self, facts: &[Fact], position: &Position) {
        let mut blamed = Vec::new();

        while !self.unexplained.is_empty() {
            let shares = facts
                .iter()
                .map(|fact| fact.reach(position) & self.unexplained);
            let best = shares.enumerate().max_by_key(|(_, share)| share.len());
            let Some((index, share)) = best.filter(|(_, share)| !share.is_empty()) else {
                break;
            };

            self.unexplained -= share;
            blamed.push((index, share));
        }

        blamed.sort_by_key(|&(index, _)| index);
        self.facts
            .extend(blamed.into_iter().map(|(index, eliminations)| Fact {
                eliminations,
                ..facts[index].clone()
            }));
    }
}

/// Whether the cell's cage allows few digits, or has only one set.
fn is_tight(cell: Cell, puzzle: &Puzzle) -> bool {
    let size = puzzle.cage_at(cell).map_or(0, |cage| cage.cells.len());

    puzzle.allowed_by_sum(cell).len() <= FEW_DIGITS.max(size)
}

fn few_left_by(fact: &Fact, cell: Cell, position: &Position) -> Option<DigitSet> {
    let left = fact.claim.leaves(cell, position)?;

    (left.len() <= FEW_DIGITS).then_some(left)
}

/// Whether the fact is a total whose one blank is `cell`, which needs no other cause then.
fn settles(fact: &Fact, cell: Cell, position: &Position) -> bool {
    matches!(&fact.claim, Claim::Total(total)
        if total.last_digit(position).is_some_and(|last| last.cell == cell))
}
