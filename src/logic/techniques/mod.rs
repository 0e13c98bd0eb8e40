//! One file for each family. A finder offers every step that it sees, simplest first, until told to stop.

pub mod cages;
pub mod chains;
pub mod colouring;
pub mod fish;
pub mod forcing;
pub mod forty_five;
pub mod intersections;
mod locked_sets;
pub mod singles;
pub mod subsets;
pub mod uniqueness;
pub mod wings;

use std::ops::ControlFlow;

use super::{Pattern, Position, Step, Technique};
use crate::puzzle::{Candidate, CandidateSet, Cell, Digit};

/// Breaks once the caller has all the steps that it wants.
pub type Search = ControlFlow<()>;
pub type Finder = fn(&Position, &mut Findings) -> Search;

const GO_ON: Search = ControlFlow::Continue(());

pub struct Findings {
    technique: Technique,
    steps: Vec<Step>,
    wanted: usize,
}

impl Findings {
    pub fn collect(
        technique: Technique,
        find: Finder,
        position: &Position,
        wanted: usize,
    ) -> Vec<Step> {
        let mut findings = Self {
            technique,
            steps: Vec::new(),
            wanted,
        };
        // Whether or not the search ran to its end, the steps are the answer.
        let _ = find(position, &mut findings);
        findings.steps
    }

    fn place(&mut self, cell: Cell, digit: Digit, pattern: Pattern) -> Search {
        self.push(
            pattern,
            Some(Candidate { cell, digit }),
            CandidateSet::EMPTY,
        )
    }

    /// A pattern that eliminates nothing is no step, and is never built.
    fn eliminate(
        &mut self,
        eliminations: CandidateSet,
        pattern: impl FnOnce() -> Pattern,
    ) -> Search {
        if eliminations.is_empty() {
            GO_ON
        } else {
            self.push(pattern(), None, eliminations)
        }
    }

    /// Offers chains in order of their length.
    fn eliminate_shortest_first(
        &mut self,
        mut chains: Vec<(usize, CandidateSet, Pattern)>,
    ) -> Search {
        chains.sort_by_key(|(length, ..)| *length);
        chains
            .into_iter()
            .try_for_each(|(_, eliminations, pattern)| self.eliminate(eliminations, || pattern))
    }

    fn push(
        &mut self,
        pattern: Pattern,
        placement: Option<Candidate>,
        eliminations: CandidateSet,
    ) -> Search {
        self.steps.push(Step {
            technique: self.technique,
            pattern,
            placement,
            eliminations,
        });
        if self.steps.len() < self.wanted {
            GO_ON
        } else {
            ControlFlow::Break(())
        }
    }
}
