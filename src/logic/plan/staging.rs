//! Turning ideas into stages, by giving each the chores that it needs and no others.

use super::chores::{self, chores_for};
use super::idea::Idea;
use super::route::leads_to_digit;
use crate::logic::{Knowledge, Pattern, Position, Stage, Step, SumUse};
use crate::puzzle::{Candidate, CandidateSet, CellSet, DigitSet};

/// The most chores that one hint asks a player to follow.
const MOST_CHORES: usize = 3;

/// The most that a step's burden and its chores may come to, which keeps its text short.
const MOST_TO_TELL: usize = 4;

/// `ideas` must lead from what is `known` to a digit.
pub fn stages(ideas: &[Idea], mut known: Knowledge) -> Vec<Stage> {
    let mut stages = Vec::new();

    for (index, idea) in ideas.iter().enumerate() {
        let mut tidy = known.position.clone();
        chores::do_all(&mut tidy);

        let trial = StagedIdea {
            idea: &idea.settled_in(&tidy),
            later: &ideas[index + 1..],
            position: &known.position,
        };
        let Some((chores, step)) = trial.least_that_works() else {
            continue;
        };

        for (chores, step) in split_into_stages(chores, step) {
            let stage = known.stage(chores, step);
            known.learn(&stage);
            stages.push(stage);
        }
    }

    stages
}

/// One idea, with the ideas that must still work after it.
struct StagedIdea<'a> {
    idea: &'a Idea,
    later: &'a [Idea],
    position: &'a Position<'a>,
}

impl StagedIdea<'_> {
    /// The fewest chores, and the plainest form of the step, from which the digit still follows.
    fn least_that_works(&self) -> Option<(Vec<Step>, Step)> {
        let by_chores = self.least_for_chores()?;
        let mut step = self.idea.rework(&self.without(by_chores))?;

        // A step that is named for the digits that its cage needs has to clear at least one.
        let must_clear = matches!(step.pattern.sum_use(), Some(SumUse::Needs { .. }));
        let by_places = step.cleared_by_places(self.position);

        for digit in by_places.digits().iter() {
            let part = CandidateSet::of(by_places[digit], DigitSet::only(digit));
            let is_last = part == step.eliminations_around_sum();

            if !(must_clear && is_last) && self.leads_on(by_chores | (step.eliminations - part)) {
                step.eliminations -= part;
            }
        }

        for part in parts_to_spare(&step, self.position) {
            let fewer = step.eliminations - part;

            if !fewer.is_empty() && self.leads_on(by_chores | fewer) {
                step.eliminations = fewer;
            }
        }

        Some((chores_for(by_chores, self.position), step))
    }

    /// Starts from all that chores could remove, and leaves out whatever can be done without.
    fn least_for_chores(&self) -> Option<CandidateSet> {
        let all_chores = chores_for(*self.position.candidates(), self.position);
        let removable: CandidateSet = all_chores.iter().map(|step| step.eliminations).collect();

        let tidy = self.without(removable);
        let mut needed = removable & self.idea.rework(&tidy)?.premises(&tidy);

        for candidate in needed.iter() {
            let fewer = needed - CandidateSet::only(candidate);

            if self.works_after(fewer) {
                needed = fewer;
            }
        }

        Some(needed)
    }

    /// Whether the idea, and those after it, work if chores remove only `by_chores` first.
    fn works_after(&self, by_chores: CandidateSet) -> bool {
        let step = self.idea.rework(&self.without(by_chores));

        step.is_some_and(|step| self.leads_on(by_chores | step.eliminations))
    }

    /// Whether the later ideas reach the digit once `removed` are gone.
    fn leads_on(&self, removed: CandidateSet) -> bool {
        leads_to_digit(self.later, self.without(removed))
    }

    fn without(&self, removed: CandidateSet) -> Position<'_> {
        let mut position = self.position.clone();
        position.eliminate(&removed);

        position
    }
}

/// The parts of a step's eliminations that each take an argument of their own, and so are left out
/// unless the digit needs them.
fn parts_to_spare(step: &Step, position: &Position) -> Vec<CandidateSet> {
    let lost = step.eliminations_within_sum();

    match (&step.pattern, step.pattern.sum_use()) {
        // A digit that is in no set goes at a glance. One that is cleared by its places in the cage
        // has to go from the others first.
        (Pattern::Blocked { .. }, _) | (_, Some(SumUse::Fitting(_))) => {
            let in_sets: DigitSet = step.pattern.sets().iter().copied().collect();
            let cleared = step.cleared_by_places(position).digits();

            // Nobody would stop short in a cage of two cells, or of a cell that keeps one digit.
            let is_pair = step
                .pattern
                .summed_cells()
                .is_some_and(|cells| cells.len() == 2);
            let is_left_open = |cell| !is_pair && (position.at(cell) - lost.at(cell)).len() > 1;
            let arguable = lost.within(lost.cells().filter(is_left_open), in_sets - cleared);
            let of_cell = |cell| arguable.in_cells(CellSet::only(cell));

            arguable.cells().iter().map(of_cell).collect()
        }

        // Each cell has its own bounds, and a digit between two that stay has its own gap.
        (_, Some(SumUse::Fillings)) => {
            let is_in_gap = |it: &Candidate| {
                let kept = position.at(it.cell) - lost.at(it.cell);
                kept.iter().any(|digit| digit < it.digit)
                    && kept.iter().any(|digit| digit > it.digit)
            };

            let cells = lost
                .cells()
                .iter()
                .map(|cell| lost.in_cells(CellSet::only(cell)));
            cells
                .chain(lost.iter().filter(is_in_gap).map(CandidateSet::only))
                .collect()
        }

        _ => Vec::new(),
    }
}

/// Puts any chores that are too many for the step into stages of their own, before it.
fn split_into_stages(mut chores: Vec<Step>, step: Step) -> Vec<(Vec<Step>, Step)> {
    let room = MOST_TO_TELL.saturating_sub(burden(&step)).min(MOST_CHORES);

    let mut stages = Vec::new();
    while chores.len() > room {
        let mut batch: Vec<Step> = chores.drain(..chores.len().min(MOST_CHORES)).collect();

        // The last chore of a batch serves as its step.
        if let Some(last) = batch.pop() {
            stages.push((batch, last));
        }
    }

    stages.push((chores, step));
    stages
}

/// How much there is to tell of a step beyond its bare pattern, in units of one chore.
fn burden(step: &Step) -> usize {
    let within = step.eliminations_within_sum();
    let around = step.eliminations_around_sum();
    let in_sets: DigitSet = step.pattern.sets().iter().copied().collect();

    let weighs_a_sum = step.pattern.summed_cells().is_some();
    let works_out_the_sum = matches!(step.pattern, Pattern::FortyFive { .. });
    let lays_out_sets = within.digits().intersects(in_sets);
    let bounds_several_cells = in_sets.is_empty() && within.cells().len() > 1;
    let concludes_twice = weighs_a_sum && !within.is_empty() && !around.is_empty();

    [
        weighs_a_sum,
        works_out_the_sum,
        lays_out_sets,
        bounds_several_cells,
        concludes_twice,
    ]
    .into_iter()
    .filter(|&applies| applies)
    .count()
}
