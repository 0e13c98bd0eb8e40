//! How a finder hands over its steps, and learns when to stop.
//!
//! Every step that comes out of here places a digit or eliminates at least one candidate.

use std::ops::ControlFlow;

use itertools::Itertools;

use crate::logic::{Basis, Chain, Pattern, Position, Step, StrongLink, Technique};
use crate::puzzle::{Candidate, CandidateSet, Cell, CellSet, Digit};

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
    /// If this is set, the caller cares only for the sum of these cells, or for a supposition
    /// about this one cell.
    subject: Option<CellSet>,
}

/// A step that is held back until the search is over, in case a smaller one turns up.
pub struct Offer {
    /// How much a person has to follow, in links or in cells.
    pub size: usize,
    pub eliminations: CandidateSet,
    pub pattern: Pattern,
}

impl Offer {
    /// A chain's size is its number of links, where a set counts once for each of its cells.
    pub fn of_chain(chain: Chain, position: &Position) -> Self {
        let size_of = |link: &StrongLink| match link.basis {
            Basis::House(_) => 1,
            Basis::Cells(cells) => cells.len(),
        };

        Self {
            size: chain.links().iter().map(size_of).sum(),
            eliminations: chain.eliminations(position),
            pattern: Pattern::Chain(chain),
        }
    }
}

impl Findings {
    /// Runs `find` only as far as its first step.
    pub fn first(technique: Technique, find: Finder, position: &Position) -> Option<Step> {
        Self::new(technique, 1).run(find, position).pop()
    }

    /// Runs `find` to its end.
    pub fn all(technique: Technique, find: Finder, position: &Position) -> Vec<Step> {
        Self::new(technique, usize::MAX).run(find, position)
    }

    /// Runs `find` to its end, but lets it pass over any sum or supposition that is not of `subject`.
    pub fn about(
        subject: CellSet,
        technique: Technique,
        find: Finder,
        position: &Position,
    ) -> Vec<Step> {
        let mut findings = Self::new(technique, usize::MAX);
        findings.subject = Some(subject);

        findings.run(find, position)
    }

    fn new(technique: Technique, wanted: usize) -> Self {
        Self {
            technique,
            steps: Vec::new(),
            wanted,
            subject: None,
        }
    }

    fn run(mut self, find: Finder, position: &Position) -> Vec<Step> {
        // Whether or not the search ran to its end, the steps are the answer.
        let _ = find(position, &mut self);

        self.steps
    }

    /// Whether a finder may save itself the work on a sum or a supposition of `cells`.
    pub(super) fn passes_over(&self, cells: CellSet) -> bool {
        self.subject.is_some_and(|subject| subject != cells)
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

    /// Offers the smallest first, since they make the easiest hints. Ties keep their order.
    ///
    /// Of several that eliminate just the same candidates, only the first is offered.
    pub(super) fn eliminate_shortest_first(
        &mut self,
        offers: impl IntoIterator<Item = Offer>,
    ) -> Search {
        let offers = offers
            .into_iter()
            .sorted_by_key(|offer| offer.size)
            .unique_by(|offer| offer.eliminations);

        for offer in offers {
            self.eliminate(offer.eliminations, || offer.pattern)?;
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
