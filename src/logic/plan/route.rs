//! The ideas that lead from a position to its next digit, and the ways of making them fewer.

use itertools::Itertools;

use super::chores;
use super::idea::{Idea, MOST_EXTRA_LINKS};
use crate::logic::techniques::Findings;
use crate::logic::{Ladder, Pattern, Position, Rung, Step};
use crate::puzzle::Level;

/// The most ideas that are worked out again in shortening one route, which bounds the time that a
/// hint takes. No bank puzzle comes near it. Past it, a plan is only longer than it need be.
const MOST_REWORKS: usize = 5000;

pub struct Route<'a> {
    start: &'a Position<'a>,
    /// These only eliminate.
    ideas: Vec<Idea>,
    /// The placements that can follow them, easiest first. There is always at least one.
    endings: Vec<Idea>,
    reworks_left: usize,
}

impl<'a> Route<'a> {
    /// Every step but the chores that the ladder takes up to its next digit, if it reaches one.
    pub fn to_next_digit(start: &'a Position<'a>) -> Option<Self> {
        let mut position = start.clone();
        let mut ideas = Vec::new();

        loop {
            let (rung, step) = Ladder::teaching().next_step(&position, Level::Extreme)?;
            let step = chain_to_a_single(rung, &step, &position).unwrap_or(step);
            let idea = Idea::new(rung, step, &position);

            if idea.step.placement.is_some() {
                let mut endings = vec![idea];
                if !ideas.is_empty() {
                    endings.extend(singles(position));
                }

                return Some(Self {
                    start,
                    ideas,
                    endings,
                    reworks_left: MOST_REWORKS,
                });
            }

            position.apply(&idea.step);
            if !idea.step.technique.is_chore() {
                ideas.push(idea);
            }
        }
    }

    /// The ideas in order, of which the last places the digit.
    pub fn into_ideas(self) -> Vec<Idea> {
        let ending = self.endings.into_iter().take(1);

        self.ideas.into_iter().chain(ending).collect()
    }

    /// Drops each idea that a digit can do without.
    ///
    /// It starts from the end. Of two ideas that would each do, that keeps the earlier, which the
    /// ladder found to be the easier.
    pub fn drop_needless(&mut self) {
        for index in (0..self.ideas.len()).rev() {
            // A drop takes with it any other ideas that it leaves with nothing to do.
            if index < self.ideas.len() {
                let mut shorter = self.ideas.clone();
                shorter.remove(index);
                self.try_instead(shorter);
            }
        }
    }

    /// Makes one idea of a cage's sum and of all that follows from the digits that the cage needs.
    pub fn merge(&mut self) {
        while self.merge_a_pair() {}
    }

    fn merge_a_pair(&mut self) -> bool {
        let mut pairs = (0..self.ideas.len()).permutations(2);

        pairs.any(|pair| self.try_merging(pair[0], pair[1]))
    }

    fn try_merging(&mut self, kept: usize, absorbed: usize) -> bool {
        let Some(merged) = self.ideas[kept].absorbing(&self.ideas[absorbed]) else {
            return false;
        };

        // The merged idea can stand where either of the two did.
        [(kept, absorbed), (absorbed, kept)]
            .into_iter()
            .any(|(place, gap)| {
                let mut ideas = self.ideas.clone();
                ideas[place] = merged.clone();
                ideas.remove(gap);

                self.try_instead(ideas)
            })
    }

    /// Takes `ideas` as the route if they still lead to a digit, and says whether they do.
    fn try_instead(&mut self, mut ideas: Vec<Idea>) -> bool {
        let Some(left) = self.reworks_left.checked_sub(ideas.len()) else {
            return false;
        };
        self.reworks_left = left;

        let mut position = self.start.clone();
        ideas.retain(|idea| take(idea, &mut position));
        chores::do_all(&mut position);

        let still_follows = |ending: &Idea| ending.rework(&position).is_some();
        if !self.endings.iter().any(still_follows) {
            return false;
        }

        self.endings.retain(still_follows);
        self.ideas = ideas;
        true
    }
}

/// Whether `ideas`, of which the last places a digit, lead from `position` to that digit.
pub fn leads_to_digit(ideas: &[Idea], mut position: Position) -> bool {
    let mut has_gained = true;
    for idea in ideas {
        has_gained = take(idea, &mut position);
    }

    has_gained
}

/// Does all chores and then the idea's step, and says whether that step gained anything.
fn take(idea: &Idea, position: &mut Position) -> bool {
    chores::do_all(position);

    let step = idea.rework(position);
    step.map(|step| position.apply(&step)).is_some()
}

/// If `shortest` is a chain, one of the same rung that leaves a single and is not much longer.
///
/// A position has many chains, and most of them lead nowhere.
fn chain_to_a_single(rung: &Rung, shortest: &Step, position: &Position) -> Option<Step> {
    if !matches!(shortest.pattern, Pattern::Chain(_)) {
        return None;
    }

    let leaves_a_single = |step: &Step| {
        let mut after = position.clone();
        after.apply(step);

        !singles(after).is_empty()
    };

    let longest = shortest.pattern.links() + MOST_EXTRA_LINKS;
    Findings::all(rung.technique, rung.find, position)
        .into_iter()
        .filter(|step| step.pattern.links() <= longest)
        .find(leaves_a_single)
}

/// Every single there is once the chores are done. One may need fewer steps than the ladder's.
fn singles(mut position: Position) -> Vec<Idea> {
    chores::do_all(&mut position);

    let rungs = Ladder::teaching().rungs(position.puzzle().variant());
    let position = &position;
    let ideas_of = |rung: &'static Rung| {
        let steps = Findings::all(rung.technique, rung.find, position);
        steps
            .into_iter()
            .map(move |step| Idea::new(rung, step, position))
    };

    rungs
        .iter()
        .filter(|rung| rung.technique.is_single())
        .flat_map(ideas_of)
        .collect()
}
