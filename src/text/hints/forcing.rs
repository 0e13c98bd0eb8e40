//! The sentences for a forcing chain: a supposition, what it forces, and what then breaks.
//!
//! Every link gives its reason, so a player can check the chain one line at a time.

use super::candidates::{alike_cells, cannot_be};
use super::context::HintContext;
use super::facts;
use crate::logic::{Contradiction, Link, Position, Reason, Rule};
use crate::model::Language;
use crate::puzzle::{Candidate, CandidateSet, CellSet, House};
use crate::text::lists::{clauses, numbered_lines};
use crate::text::names::houses;
use crate::text::{Phrase, and, or, say, signed};

pub fn chain(context: &HintContext, links: &[Link], contradiction: &Contradiction) -> String {
    let mut supposing = CandidatesLeft {
        language: context.language,
        start: &context.position,
        now: context.position.clone(),
    };

    let mut sentences = Vec::new();
    for link in links {
        sentences.push(supposing.sentence(link));
        supposing.now.eliminate(&link.rules_out(context.puzzle()));
    }

    let ending = say!(
        context.language,
        "forcing-ending",
        broken = supposing.what_breaks(contradiction),
        conclusion = context.conclusion()
    );

    match sentences.as_slice() {
        [] => context.conclusion(),
        [opening] => format!("{opening} {ending}"),

        [opening, forced @ ..] => {
            let then = say!(context.language, "forcing-then");
            let lines = numbered_lines(forced.iter().cloned());

            format!("{opening} {then}\n{lines}\n{ending}")
        }
    }
}

/// The candidates that the picture shows, and those that the links so far have left of them.
struct CandidatesLeft<'a> {
    language: Language,
    start: &'a Position<'a>,
    now: Position<'a>,
}

impl CandidatesLeft<'_> {
    fn sentence(&self, link: &Link) -> String {
        match link {
            Link::Place(placement, reason) => placing(self.language, *placement, *reason),
            Link::Remove(removed, Rule::House(house)) => self.confining(removed, *house),
            Link::Remove(removed, sum) => self.summing(removed, sum),
        }
    }

    /// Such as `Box 1 has its 3 in r1c1 or r1c2, so r1c7 cannot be 3.`
    fn confining(&self, removed: &CandidateSet, house: House) -> String {
        let language = self.language;

        let confined = removed.digits().iter().map(|digit| {
            let places = or(self.now.places_in(house, digit).iter());

            say!(language, "forcing-digit-in", digit, places)
        });

        say!(
            language,
            "forcing-confined",
            house,
            confined = clauses(confined),
            losses = cannot_be(removed)
        )
    }

    /// Such as `With r1c2 down to 3 or 4, the 12 cage at r1c1 needs 3, so r1c7 cannot be 3.`
    fn summing(&self, removed: &CandidateSet, sum: &Rule) -> String {
        let language = self.language;

        let inside = removed.in_cells(sum.cells());
        let around = *removed - inside;

        let each_misfit = by_digits(language, &inside);
        let misfits =
            each_misfit.reduce(|first, second| say!(language, "forcing-nor-for", first, second));

        let rule = self.name_of(sum);
        let needed = and(around.digits().iter());
        let losses = cannot_be(&around);

        let outcome = match misfits {
            None => say!(language, "forcing-needs", rule, needed, losses),
            Some(misfits) if around.is_empty() => say!(language, "forcing-no-room", rule, misfits),
            Some(misfits) => say!(
                language,
                "forcing-no-room-and-needs",
                rule,
                misfits,
                needed,
                losses
            ),
        };

        say!(
            language,
            "forcing-sum",
            outcome = self.after_changes(sum, outcome)
        )
    }

    fn what_breaks(&self, contradiction: &Contradiction) -> String {
        let language = self.language;

        match *contradiction {
            Contradiction::NoCandidate(cell) => say!(language, "forcing-broken-cell", cell),
            Contradiction::NoPlace(house, digit) => {
                say!(language, "forcing-broken-house", house, digit)
            }

            Contradiction::WrongSum { cell, needed } => say!(
                language,
                "forcing-broken-cage",
                cell,
                needed = signed(needed)
            ),

            Contradiction::Broken(ref rule) => {
                let outcome = say!(language, "forcing-broken-rule", rule = self.name_of(rule));

                self.after_changes(rule, outcome)
            }
        }
    }

    fn name_of(&self, rule: &Rule) -> String {
        let language = self.language;

        match rule {
            Rule::Cage(cage) => self.start.whole_cage(*cage).in_words(language),
            Rule::House(house) => house.in_words(language),
            Rule::FortyFive(leftovers) => say!(
                language,
                "forcing-forty-five",
                house_sum = self.start.layout().house_sum(),
                houses = houses(leftovers.houses),
                total = facts::total(leftovers.total())
            ),
        }
    }

    /// Leads up to `outcome` with what has become of the rule's cells, which the picture cannot show.
    fn after_changes(&self, rule: &Rule, outcome: String) -> String {
        let language = self.language;
        let changes = self.changes(rule.cells());

        if changes.is_empty() {
            return outcome;
        }

        say!(
            language,
            "forcing-with-changes",
            changes = and(changes),
            outcome
        )
    }

    /// Says of each cell that has changed what it has left, or what it has lost if that is less.
    fn changes(&self, cells: CellSet) -> Vec<String> {
        let language = self.language;

        let mut changes = Vec::new();
        let mut lost = self.start.candidates().in_cells(cells) - *self.now.candidates();

        for cell in lost.cells().iter() {
            let left = self.now.at(cell);

            if left.len() == 1 || left.len() < lost.at(cell).len() {
                changes.push(say!(
                    language,
                    "forcing-down-to",
                    cell,
                    options = or(left.iter())
                ));
                lost -= lost.in_cells(CellSet::only(cell));
            }
        }

        for candidates in by_digits(language, &lost) {
            changes.push(say!(language, "forcing-without", candidates));
        }

        changes
    }
}

/// Such as `2 or 4 in r4c2 or r4c5`, for each group of cells that have the same digits.
fn by_digits(language: Language, candidates: &CandidateSet) -> impl Iterator<Item = String> {
    alike_cells(candidates).map(move |(cells, digits)| {
        say!(
            language,
            "forcing-candidates",
            digits = or(digits.iter()),
            places = or(cells.iter())
        )
    })
}

fn placing(language: Language, Candidate { cell, digit }: Candidate, reason: Reason) -> String {
    match reason {
        Reason::Assumed => say!(language, "forcing-suppose", cell, digit),
        Reason::LastCandidate => say!(language, "forcing-last-candidate", cell, digit),
        Reason::OnlyPlace(house) => say!(language, "forcing-last-place", cell, digit, house),
        Reason::LastInCage => say!(language, "forcing-last-in-cage", cell, digit),
    }
}
