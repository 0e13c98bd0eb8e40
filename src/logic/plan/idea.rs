//! A step that can be worked out again in a position that has more candidates than its own.
//!
//! There it may remove more, since more is left to remove. It may also remove less, or fail
//! altogether, since some of what it relied on is missing. The digits must be the same.

use std::mem::discriminant;

use crate::logic::techniques::Findings;
use crate::logic::{Pattern, Position, Rung, Step};
use crate::puzzle::CandidateSet;

/// A chain may grow by this many links, if that saves a step.
pub const MOST_EXTRA_LINKS: usize = 2;

#[derive(Clone)]
pub struct Idea {
    /// The step must stay within this rung's limits, so that a shorter plan is never a harder one.
    pub rung: &'static Rung,
    pub step: Step,
    pub premises: CandidateSet,
}

impl Idea {
    /// `position` is the one in which the rung found `step`.
    pub fn new(rung: &'static Rung, step: Step, position: &Position) -> Self {
        Self {
            rung,
            premises: step.premises(position),
            step: step.finished(position),
        }
    }

    /// The same step as it would be in `position`, unless it gains nothing there.
    pub fn rework(&self, position: &Position) -> Option<Step> {
        match self.step.pattern.summed_cells() {
            Some(_) => self.rework_sum(position),
            None if self.premises.intersects(position.candidates()) => self.replacement(position),
            None => self.rework_pattern(position),
        }
    }

    /// This idea, or if `position` has only a replacement for its pattern, that replacement.
    ///
    /// A search that finds a chain may miss it among more candidates, so the chain has to be kept.
    pub fn settled_in(&self, position: &Position) -> Self {
        let is_replaced = self.step.pattern.summed_cells().is_none()
            && self.premises.intersects(position.candidates());

        match is_replaced.then(|| self.replacement(position)).flatten() {
            Some(step) => Self::new(self.rung, step, position),
            None => self.clone(),
        }
    }

    /// A pattern of candidates whose premises hold is still there, and may have more to remove.
    fn rework_pattern(&self, position: &Position) -> Option<Step> {
        if self.step.placement.is_some() {
            return Some(self.step.clone());
        }

        // A forcing chain removes only its supposition, wherever it is found.
        if matches!(self.step.pattern, Pattern::Forcing { .. }) {
            let is_still_there = self.step.eliminations.intersects(position.candidates());
            return is_still_there.then(|| self.step.clone());
        }

        // A chain's finder offers one of its equally short routes, and the others hold as well.
        let same = self
            .steps_in(position)
            .find(|step| step.pattern == self.step.pattern);
        let mut step = same.unwrap_or_else(|| self.step.clone());
        step.eliminations = step.eliminations & *position.candidates();

        (!step.eliminations.is_empty()).then_some(step)
    }

    /// Another pattern of the same kind that removes as much, for one that is no longer there.
    fn replacement(&self, position: &Position) -> Option<Step> {
        let wanted = self.step.eliminations & *position.candidates();
        if wanted.is_empty() {
            return None;
        }

        let longest = self.step.pattern.links() + MOST_EXTRA_LINKS;
        self.steps_in(position)
            .find(|step| (wanted - step.eliminations).is_empty() && step.pattern.links() <= longest)
    }

    /// A sum says less and less as its cells have more candidates.
    ///
    /// Where several regions give the same sum, this takes the one with the least to add up.
    fn rework_sum(&self, position: &Position) -> Option<Step> {
        let step = self
            .steps_in(position)
            .filter(|step| is_same_use(step, &self.step))
            .min_by_key(|step| step.terms(position))?;

        Some(step.finished(position))
    }

    fn steps_in(&self, position: &Position) -> impl Iterator<Item = Step> {
        let summed = self.step.pattern.summed_cells();
        let subject = summed.unwrap_or(self.step.eliminations.cells());

        Findings::about(subject, self.step.technique, self.rung.find, position).into_iter()
    }
}

/// Whether `found` makes the use of a sum that `original` did, whichever sets are open.
fn is_same_use(found: &Step, original: &Step) -> bool {
    use Pattern::{Blocked, Cage, Confined, FortyFive};

    let is_same_start = match (&found.pattern, &original.pattern) {
        (Cage { cage: a, .. }, Cage { cage: b, .. }) => a == b,
        (FortyFive { leftovers: a, .. }, FortyFive { leftovers: b, .. }) => a.total() == b.total(),
        (Blocked { blocker: a, .. }, Blocked { blocker: b, .. }) => a == b,
        // Any house will do that confines the digit to the cage.
        (
            Confined {
                cage: a, digit: x, ..
            },
            Confined {
                cage: b, digit: y, ..
            },
        ) => (a, x) == (b, y),
        _ => false,
    };
    let kind = |step: &Step| step.pattern.sum_use().map(discriminant);

    is_same_start && kind(found) == kind(original) && found.placement == original.placement
}
