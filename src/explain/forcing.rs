//! The sentences for a forcing chain: a supposition, what it forces, and what then breaks.
//!
//! Every link gives its reason, so a player can check the chain one line at a time.

use itertools::Itertools;

use super::context::HintContext;
use super::facts;
use super::words::{self, as_opening, clauses, number, numbered_lines, or};
use crate::logic::{Contradiction, Link, Position, Reason, Rule};
use crate::puzzle::{Candidate, CandidateSet, CellSet, House};

pub fn chain(context: &HintContext, links: &[Link], contradiction: &Contradiction) -> String {
    let mut supposing = CandidatesLeft {
        start: &context.position,
        now: context.position.clone(),
    };

    let mut sentences = Vec::new();
    for link in links {
        sentences.push(supposing.sentence(link));
        supposing.now.eliminate(&link.rules_out(context.puzzle()));
    }

    let ending = format!(
        "Now {broken}. So the supposition was wrong: {conclusion}.",
        broken = supposing.what_breaks(contradiction),
        conclusion = context.conclusion(),
    );

    match sentences.as_slice() {
        [] => context.conclusion(),
        [opening] => format!("{opening} {ending}"),
        [opening, forced @ ..] => {
            let lines = numbered_lines(forced.iter().cloned());
            format!("{opening} Then:\n{lines}\n{ending}")
        }
    }
}

/// The candidates that the picture shows, and those that the links so far have left of them.
struct CandidatesLeft<'a> {
    start: &'a Position<'a>,
    now: Position<'a>,
}

impl CandidatesLeft<'_> {
    fn sentence(&self, link: &Link) -> String {
        match link {
            Link::Place(placement, reason) => placing(*placement, *reason),
            Link::Remove(removed, Rule::House(house)) => self.confining(removed, *house),
            Link::Remove(removed, sum) => as_opening(&self.summing(removed, sum)),
        }
    }

    /// Such as `Box 1 has its 3 in r1c1 or r1c2, so r1c7 cannot be 3.`
    fn confining(&self, removed: &CandidateSet, house: House) -> String {
        let places = |digit| {
            let cells = or(self.now.places_in(house, digit).iter());
            format!("its {digit} in {cells}")
        };

        format!(
            "{house} has {places}, so {denial}.",
            house = words::capitalised(house),
            places = clauses(removed.digits().iter().map(places)),
            denial = words::cannot_be(removed),
        )
    }

    /// Such as `with r1c2 down to 3 or 4, the 12 cage at r1c1 needs 3, so r1c7 cannot be 3.`
    fn summing(&self, removed: &CandidateSet, sum: &Rule) -> String {
        let inside = removed.in_cells(sum.cells());
        let around = *removed - inside;
        let mut outcomes = Vec::new();

        if !inside.is_empty() {
            let misfits = by_digits(&inside).join(", nor for ");
            outcomes.push(format!("has no room for {misfits}"));
        }
        if !around.is_empty() {
            let needed = words::and(around.digits().iter());
            outcomes.push(format!("needs {needed}, so {}", words::cannot_be(&around)));
        }

        format!("{} {}.", self.state_of(sum), outcomes.join(", and it "))
    }

    fn what_breaks(&self, contradiction: &Contradiction) -> String {
        match *contradiction {
            Contradiction::NoCandidate(cell) => format!("{cell} has no candidate left"),
            Contradiction::NoPlace(house, digit) => format!("{house} has no place for {digit}"),
            Contradiction::WrongSum { cell, needed } => {
                let needed = number(needed);
                format!("{cell} would have to be {needed} to complete its cage, and it cannot be")
            }
            Contradiction::Broken(ref rule) => format!("{} cannot work out", self.state_of(rule)),
        }
    }

    /// Names a rule, after what has become of its cells, which the picture cannot show.
    fn state_of(&self, rule: &Rule) -> String {
        let name = match rule {
            Rule::Cage(cage) => words::cage(self.start.whole_cage(*cage)),
            Rule::House(house) => house.to_string(),
            Rule::FortyFive(leftovers) => format!(
                "the rule of 45 in {} ({})",
                words::houses(leftovers.houses),
                facts::total(&leftovers.total()),
            ),
        };

        match self.changes(rule.cells()).as_slice() {
            [] => name,
            changes => format!("with {}, {name}", words::and(changes)),
        }
    }

    /// Says of each cell that has changed what it has left, or what it has lost if that is less.
    fn changes(&self, cells: CellSet) -> Vec<String> {
        let mut changes = Vec::new();
        let mut lost = self.start.candidates().in_cells(cells) - *self.now.candidates();

        for cell in lost.cells().iter() {
            let left = self.now.at(cell);

            if left.len() == 1 || left.len() < lost.at(cell).len() {
                changes.push(format!("{cell} down to {}", or(left.iter())));
                lost -= lost.in_cells(CellSet::only(cell));
            }
        }

        changes.extend(by_digits(&lost).map(|part| format!("no {part}")));
        changes
    }
}

/// Such as `2 or 4 in r4c2 or r4c5`, for each group of cells that have the same digits.
fn by_digits(candidates: &CandidateSet) -> impl Iterator<Item = String> {
    words::alike_cells(candidates)
        .map(|(cells, digits)| format!("{} in {}", or(digits.iter()), or(cells.iter())))
}

fn placing(Candidate { cell, digit }: Candidate, reason: Reason) -> String {
    match reason {
        Reason::Assumed => format!("Suppose {cell} is {digit}."),
        Reason::LastCandidate => format!("{cell} is {digit}, its last candidate."),
        Reason::OnlyPlace(house) => format!("{cell} is {digit}, its last place in {house}."),
        Reason::LastInCage => format!("{cell} is {digit}, to complete its cage."),
    }
}
