//! Forcing chains, the last resort: suppose a candidate, and follow singles until something breaks.
//!
//! A chain never makes a second supposition, so a person can check it one link at a time.

mod proof;
mod trial;

use super::findings::{Chain, Findings, Search};
use crate::logic::{Pattern, Position};
use crate::puzzle::{Candidate, CandidateSet, CellSet};
use trial::Trial;

/// Forcing chain: a candidate that leads to a contradiction is false.
///
/// Say r1c5 is `{1,3}`, r5c1 is `{1,4}` and r5c5 is `{3,4}`. A 1 in r1c1 would make r1c5 a 3 and
/// r5c1 a 4, which leaves r5c5 no candidate. So r1c1 loses 1.
pub fn chain(position: &Position, found: &mut Findings) -> Search {
    let chains = position
        .candidates()
        .iter()
        .filter(|assumption| !found.passes_over(CellSet::only(assumption.cell)))
        .filter_map(|assumption| refute(assumption, position))
        .collect();

    found.eliminate_shortest_first(chains)
}

/// The chain that proves `assumption` false, if singles are enough for that.
fn refute(assumption: Candidate, position: &Position) -> Option<Chain> {
    let mut trial = Trial::new(position);
    let contradiction = trial.follow(assumption).err()?;

    let links = proof::links_needed_for(contradiction, &trial);

    Some(Chain {
        length: links.len(),
        eliminations: CandidateSet::from_iter([assumption]),
        pattern: Pattern::Forcing {
            links,
            contradiction,
        },
    })
}
