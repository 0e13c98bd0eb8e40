//! How a finder hands over its steps, and learns when to stop.
//!
//! Every step that comes out of here places a digit or eliminates at least one candidate.

use std::ops::ControlFlow;

use crate::logic::{Pattern, Position, Step, Technique};
use crate::puzzle::{Candidate, CandidateSet, Cell, Digit};

/// A function that looks for the steps of one technique.
pub type Finder = fn(&Position, &mut Findings) -> Search;

/// Breaks once the caller has all the steps that it wants, so that `?` ends a finder early.
pub type Search = ControlFlow<()>;

/// Says that the caller still wants steps. It is to a [`Search`] what `Ok(())` is to a `Result`.
pub const KEEP_SEARCHING: Search = ControlFlow::Continue(());

/// The steps that one finder has offered so far.
pub struct Findings {
    technique: Technique,
    steps: Vec<Step>,
    wanted: usize,
}

/// A chain that is held back until the search is over, in case a shorter one turns up.
pub struct Chain {
    pub length: usize,
    pub eliminations: CandidateSet,
    pub pattern: Pattern,
}

impl Findings {
    /// Runs `find` only as far as its first step.
    pub fn first(technique: Technique, find: Finder, position: &Position) -> Option<Step> {
        Self::up_to(1, technique, find, position).pop()
    }

    /// Runs `find` to its end.
    pub fn all(technique: Technique, find: Finder, position: &Position) -> Vec<Step> {
        Self::up_to(usize::MAX, technique, find, position)
    }

    fn up_to(wanted: usize, technique: Technique, find: Finder, position: &Position) -> Vec<Step> {
        let mut findings = Self {
            technique,
            steps: Vec::new(),
            wanted,
        };

        // Whether or not the search ran to its end, the steps are the answer.
        let _ = find(position, &mut findings);

        findings.steps
    }

    /// Offers a step that puts `digit` in `cell`.
    pub(super) fn place(&mut self, cell: Cell, digit: Digit, pattern: Pattern) -> Search {
        self.push(Step {
            technique: self.technique,
            pattern,
            placement: Some(Candidate { cell, digit }),
            eliminations: CandidateSet::EMPTY,
        })
    }

    /// Offers a step that removes `eliminations`, unless there are none.
    ///
    /// Most patterns eliminate nothing, and some are costly to build, so `pattern` is called only
    /// for a real step.
    pub(super) fn eliminate(
        &mut self,
        eliminations: CandidateSet,
        pattern: impl FnOnce() -> Pattern,
    ) -> Search {
        if eliminations.is_empty() {
            return KEEP_SEARCHING;
        }

        self.push(Step {
            technique: self.technique,
            pattern: pattern(),
            placement: None,
            eliminations,
        })
    }

    /// Offers the shortest chains first, since they make the easiest hints. Ties keep their order.
    pub(super) fn eliminate_shortest_first(&mut self, mut chains: Vec<Chain>) -> Search {
        chains.sort_by_key(|chain| chain.length);

        for chain in chains {
            self.eliminate(chain.eliminations, || chain.pattern)?;
        }

        KEEP_SEARCHING
    }

    fn push(&mut self, step: Step) -> Search {
        self.steps.push(step);

        if self.steps.len() < self.wanted {
            KEEP_SEARCHING
        } else {
            ControlFlow::Break(())
        }
    }
}
