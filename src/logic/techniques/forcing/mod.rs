//! Forcing chains, the last resort: suppose a candidate, and follow it until something breaks.
//!
//! A chain never makes a second supposition, so a person can check it one link at a time. In a
//! classic it follows only singles. A Killer has two further rungs, on which it follows more rules.

mod proof;
mod rules;
mod trial;

use super::findings::{Findings, KEEP_SEARCHING, Offer, Search};
use super::forty_five;
use crate::logic::{Pattern, Position, Rule};
use crate::puzzle::{Candidate, CandidateSet, CellSet};
use trial::Trial;

/// The most links of a chain that follows rules. A longer one would be no hint, and might not fit in
/// a message.
const LONGEST_WITH_RULES: usize = 45;

/// Forcing chain: a candidate that leads to a contradiction is false.
///
/// Say r1c5 is `{1,3}`, r5c1 is `{1,4}` and r5c5 is `{3,4}`. A 1 in r1c1 would make r1c5 a 3 and
/// r5c1 a 4, which leaves r5c5 no candidate. So r1c1 loses 1.
pub fn chain(position: &Position, found: &mut Findings) -> Search {
    try_cells(position.blanks(), &[], position, found)
}

/// A forcing chain that also follows what fits each cage, and the digits that a cage then needs.
///
/// A 4 in r1c1 would leave a 5 cage on r1c4 and r1c5 with only 2+3, and so rule out 2 in r1c9.
pub fn through_cages(position: &Position, found: &mut Findings) -> Search {
    let rules: Vec<Rule> = position.remainders().map(Rule::Cage).collect();

    following(&rules, position, found)
}

/// A forcing chain that also follows pointing, claiming and the sums that the rule of 45 gives.
pub fn through_houses(position: &Position, found: &mut Findings) -> Search {
    let cages = position.remainders().map(Rule::Cage);
    let houses = position.layout().houses().map(Rule::House);
    let sums = forty_five::small_sums(position).into_iter().map(Box::new);

    let rules: Vec<Rule> = cages
        .chain(houses)
        .chain(sums.map(Rule::FortyFive))
        .collect();

    following(&rules, position, found)
}

/// Starts with the cells that have the fewest candidates, since those are nearest to a digit.
fn following(rules: &[Rule], position: &Position, found: &mut Findings) -> Search {
    for count in 2..=position.layout().size() {
        let cells = position.blanks();
        let cells = cells.filter(|cell| position.at(cell).len() == count);

        try_cells(cells, rules, position, found)?;
    }

    KEEP_SEARCHING
}

/// Supposes each candidate of `cells`. Once singles run out, the earliest rule that can is used.
fn try_cells(cells: CellSet, rules: &[Rule], position: &Position, found: &mut Findings) -> Search {
    let offers: Vec<Offer> = position
        .candidates()
        .in_cells(cells)
        .iter()
        .filter(|assumption| !found.passes_over(CellSet::only(assumption.cell)))
        .filter_map(|assumption| refute(assumption, rules, position))
        .collect();

    found.eliminate_shortest_first(offers)
}

/// The chain that proves `assumption` false, if the trial comes to a contradiction.
fn refute(assumption: Candidate, rules: &[Rule], position: &Position) -> Option<Offer> {
    let mut trial = Trial::new(position, rules);
    let contradiction = trial.follow(assumption).err()?;

    let links = proof::links_needed_for(&contradiction, trial.into_record(), position);
    if !rules.is_empty() && links.len() > LONGEST_WITH_RULES {
        return None;
    }

    Some(Offer {
        size: links.len(),
        eliminations: CandidateSet::only(assumption),
        pattern: Pattern::Forcing {
            links,
            contradiction,
        },
    })
}
