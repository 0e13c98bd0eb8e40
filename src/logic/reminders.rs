//! Which earlier facts a hint opens with. Its text names them, and its picture marks them.

use super::{Claim, Closers, Fact, Pattern, Position, Stage, SumUse};
use crate::puzzle::Puzzle;

/// More reminders than this would bury the step that they lead up to.
const MOST_REMINDERS: usize = 2;

impl Stage {
    /// Oldest first.
    pub fn reminders(&self, puzzle: &Puzzle) -> Vec<&Fact> {
        let mut reminders = Vec::new();

        for (index, fact) in self.recalled.iter().enumerate() {
            let later = &self.recalled[index + 1..];
            let is_outdated = later.iter().any(|later| narrows(later, fact));

            if !is_outdated && fact.claim.is_brief() && self.is_worth_recalling(fact, puzzle) {
                reminders.push(fact);
            }
        }

        reminders.split_off(reminders.len().saturating_sub(MOST_REMINDERS))
    }

    /// A chore is not worth it, nor is a fact that the step's own sentences go on to state.
    fn is_worth_recalling(&self, fact: &Fact, puzzle: &Puzzle) -> bool {
        let is_stated_later = match &self.step.pattern {
            Pattern::FortyFive { leftovers, .. } => fact.claim == Claim::Total(leftovers.total()),
            _ if self.step.technique.is_single() => {
                let premises = self.step.premises(&self.setting(puzzle));
                premises.intersects(&fact.eliminations)
            }
            pattern => Some(fact.claim.cells()) == pattern.summed_cells(),
        };

        let setting = self.setting(puzzle);
        let is_telling =
            fact.is_enough_by_itself(&setting) && self.bears_on_the_words(fact, &setting);

        !is_stated_later && !fact.technique.is_chore() && is_telling && self.turns_on(fact, puzzle)
    }

    /// Sets are listed with the digits that close the others. A fact about any other digit would
    /// seem to have nothing to do with them.
    fn bears_on_the_words(&self, fact: &Fact, position: &Position) -> bool {
        let cage = match &self.step.pattern {
            _ if !self.chores.is_empty() => return true,

            // A sum's bounds are read off the picture's candidates, whatever made those so.
            Pattern::FortyFive { .. } if self.step.pattern.sets().is_empty() => return false,
            _ if self.step.pattern.sets().is_empty() => return true,

            Pattern::Cage { cage, .. } => *cage,
            Pattern::FortyFive { leftovers, .. } => leftovers.as_cage(),
            _ => return true,
        };

        let mut named = Closers::of(cage.combinations(position.layout()), cage, position).absent;

        // A step that lays the sets out goes by where each of their digits can go.
        if matches!(self.step.pattern.sum_use(), Some(SumUse::Fitting(_))) {
            named |= self.step.pattern.sets().iter().copied().collect();
        }

        fact.eliminations.digits().intersects(named)
    }
}

/// Whether both list the sets of the same cells, so that the later says all that the earlier does.
fn narrows(later: &Fact, earlier: &Fact) -> bool {
    let lists_sets = |fact: &Fact| matches!(fact.claim, Claim::Sets { .. });
    let is_stated = lists_sets(later) && !later.technique.is_chore();

    is_stated && lists_sets(earlier) && later.claim.cells() == earlier.claim.cells()
}
