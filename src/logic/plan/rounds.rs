//! The search for a shorter route than the ladder's, in a Killer.
//!
//! The ladder takes the easiest step each time, wherever it leads. This takes every step at once,
//! round after round, until some digit appears. It then walks back from each such digit, and keeps
//! only the steps that led to it.

use itertools::Itertools;

use super::chores;
use super::idea::Idea;
use crate::logic::techniques::Findings;
use crate::logic::{Ladder, Position};
use crate::puzzle::{CandidateSet, Level};

/// The most digits that are walked back from. Later ones seldom have a shorter route.
const MOST_DIGITS: usize = 12;

/// An idea, with what it removed that no idea before it had.
struct Taken {
    idea: Idea,
    gain: CandidateSet,
}

/// Lists of ideas, of which the last places a digit. None is above `ceiling`.
///
/// Each may still hold ideas that its digit can do without.
pub fn routes(start: &Position, ceiling: Level) -> Vec<Vec<Idea>> {
    let mut position = start.clone();
    let mut taken = Vec::new();

    loop {
        chores::do_all(&mut position);

        let (endings, ideas): (Vec<_>, Vec<_>) = every_idea(&position, ceiling)
            .into_iter()
            .partition(|idea| idea.step.placement.is_some());

        if !endings.is_empty() || ideas.is_empty() {
            let endings = endings.into_iter().unique_by(|idea| idea.step.placement);

            return endings
                .take(MOST_DIGITS)
                .map(|ending| leading_to(ending, &taken, start))
                .collect();
        }

        for idea in ideas {
            let gain = idea.step.eliminations & *position.candidates();

            if !gain.is_empty() {
                position.eliminate(&gain);
                taken.push(Taken { idea, gain });
            }
        }
    }
}

/// Easiest first.
fn every_idea(position: &Position, ceiling: Level) -> Vec<Idea> {
    let rungs = Ladder::teaching().rungs(position.puzzle().variant());
    let mut ideas = Vec::new();

    for rung in rungs.iter().take_while(|rung| rung.level <= ceiling) {
        let steps = Findings::all(rung.technique, rung.find, position);

        ideas.extend(
            steps
                .into_iter()
                .map(|step| Idea::new(rung, step, position)),
        );
    }

    ideas
}

/// The ideas that remove something which `ending`, or another of them, needs gone.
fn leading_to(ending: Idea, taken: &[Taken], start: &Position) -> Vec<Idea> {
    let mut needed = with_partners(ending.premises, start);
    let mut route = vec![ending];

    for Taken { idea, gain } in taken.iter().rev() {
        if gain.intersects(&needed) {
            needed |= with_partners(idea.premises, start);
            route.push(idea.clone());
        }
    }

    route.reverse();
    route
}

/// In a cage of two blanks, a chore may have removed a candidate because its partner had gone.
fn with_partners(mut absent: CandidateSet, position: &Position) -> CandidateSet {
    for cage in position.remainders() {
        if let Some([first, second]) = cage.cells.pair() {
            absent.insert(first, absent.at(second).partners(cage.sum));
            absent.insert(second, absent.at(first).partners(cage.sum));
        }
    }

    absent & *position.candidates()
}
