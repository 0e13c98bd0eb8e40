//! Cuts a trial down to the links that its contradiction rests on.
//!
//! A trial follows everything that it can, and most of that is beside the point. This goes back
//! from the contradiction, and keeps a link only if something later needs it.

use super::rules;
use super::trial::TrialLink;
use crate::logic::{Contradiction, Link, Position, Reason, Rule};
use crate::puzzle::{CandidateSet, Cell, CellSet};

/// The links that the contradiction rests on, in the order in which they were made.
pub fn links_needed_for(
    contradiction: &Contradiction,
    mut record: Vec<TrialLink>,
    start: &Position,
) -> Vec<Link> {
    let mut needs = Assumptions {
        start,
        removals: CandidateSet::EMPTY,
        placements: CellSet::EMPTY,
    };
    needs.add_contradiction(contradiction, &record);

    let mut links = Vec::new();
    while let Some(entry) = record.pop() {
        // What is left of the record is what came before this entry.
        if let Some(link) = needs.part_of(entry) {
            needs.add_link(&link, &record);
            links.push(link);
        }
    }

    links.reverse();
    links
}

/// What the part of the chain that has been kept so far takes for granted.
struct Assumptions<'a> {
    start: &'a Position<'a>,
    removals: CandidateSet,
    placements: CellSet,
}

impl Assumptions<'_> {
    /// As much of the entry's link as is needed, if any of it is.
    fn part_of(&self, TrialLink { link, removed }: TrialLink) -> Option<Link> {
        let needed = removed & self.removals;

        match link {
            Link::Place(_, Reason::Assumed) => Some(link),
            Link::Place(placement, _) if self.placements.contains(placement.cell) => Some(link),
            _ if needed.is_empty() => None,
            Link::Place(..) => Some(link),
            Link::Remove(_, rule) => Some(Link::Remove(needed, rule)),
        }
    }

    fn add_contradiction(&mut self, contradiction: &Contradiction, earlier: &[TrialLink]) {
        let scope = contradiction.scope(self.start.puzzle());

        match *contradiction {
            Contradiction::Broken(ref rule) => self.add_rule(rule, None, earlier),
            Contradiction::WrongSum { cell, .. } => {
                self.add_cage_mates(cell);
                self.add_removals(scope.in_cells(CellSet::only(cell)), earlier);
            }
            _ => self.add_removals(scope, earlier),
        }
    }

    fn add_link(&mut self, link: &Link, earlier: &[TrialLink]) {
        match *link {
            Link::Remove(removed, ref rule) => self.add_rule(rule, Some(removed), earlier),
            Link::Place(placement, Reason::LastInCage) => self.add_cage_mates(placement.cell),
            Link::Place(..) => self.add_removals(link.scope(self.start.puzzle()), earlier),
        }
    }

    fn add_removals(&mut self, scope: CandidateSet, earlier: &[TrialLink]) {
        self.removals |= scope & removed_by(earlier);
    }

    fn add_cage_mates(&mut self, cell: Cell) {
        if let Some(cage) = self.start.remainder_at(cell) {
            self.placements |= cage.cells.without(cell);
        }
    }

    /// Adds no more than it takes for the rule to remove `wanted`, or with none, to be broken.
    fn add_rule(&mut self, rule: &Rule, wanted: Option<CandidateSet>, earlier: &[TrialLink]) {
        let is_enough = |removals: CandidateSet| {
            let mut position = self.start.clone();
            position.eliminate(&removals);

            match (rules::consequences(rule, &position), wanted) {
                (Some(removed), Some(wanted)) => (wanted - removed).is_empty(),
                (removed, _) => removed.is_none(),
            }
        };

        // The latest removals are tried first, since they have the most links behind them.
        let mut removals = removed_by(earlier).in_cells(rule.cells());
        for entry in earlier.iter().rev() {
            let new = (entry.removed & removals) - self.removals;

            for candidate in new.iter().map(CandidateSet::only) {
                if is_enough(removals - candidate) {
                    removals -= candidate;
                }
            }
        }

        self.removals |= removals;
    }
}

fn removed_by(entries: &[TrialLink]) -> CandidateSet {
    entries.iter().map(|entry| entry.removed).collect()
}
