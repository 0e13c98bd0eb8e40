//! Chores: keeping each cage's candidates in line with its sum.
//!
//! A chore looks at one cage and changes only that cage, and no chore makes way for another. So
//! they can be done all at once, or one by one in any order.

use crate::logic::techniques::{Findings, cages};
use crate::logic::{Position, Step, Technique};
use crate::puzzle::CandidateSet;

/// Does every chore that there is.
pub fn do_all(position: &mut Position) {
    let removable = chores_for(*position.candidates(), position)
        .iter()
        .map(|chore| chore.eliminations)
        .collect();

    position.eliminate(&removable);
}

/// The chores that remove any of `wanted`, each cut down to those candidates.
pub fn chores_for(mut wanted: CandidateSet, position: &Position) -> Vec<Step> {
    let combinations = Findings::all(Technique::CageCombinations, cages::combinations, position);
    let partners = Findings::all(Technique::CagePartner, cages::partner, position);

    let mut chores = Vec::new();
    for chore in combinations.into_iter().chain(partners) {
        let eliminations = chore.eliminations & wanted;

        if !eliminations.is_empty() {
            wanted -= eliminations;
            chores.push(Step {
                eliminations,
                ..chore
            });
        }
    }

    chores
}
