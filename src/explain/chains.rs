//! Wings, colouring and chains.

use itertools::Itertools;

use super::Scene;
use super::words::{and, or};
use crate::logic::{Contradiction, Link, Reason};
use crate::puzzle::{Candidate, Cell, CellSet, Digit, DigitSet, House};

impl Scene<'_> {
    pub(super) fn wing(&self, digit: Digit, pivot: Cell, pincers: [Cell; 2]) -> String {
        let case = |pincer: Cell| {
            let options = self.position.at(pincer);
            format!(
                "If it is {}, then {pincer} ({}) is {digit}.",
                options.without(digit),
                or(options.iter())
            )
        };
        let options = self.position.at(pivot);
        let holders = CellSet::from_iter(pincers).with(pivot) & self.position.places(digit);
        let [first, second] = pincers.map(case);
        format!(
            "{pivot} is {}. {first} {second} {}",
            or(options.iter()),
            self.one_of(holders, digit)
        )
    }

    pub(super) fn w_wing(
        &self,
        digit: Digit,
        linking: Digit,
        ends: [Cell; 2],
        house: House,
        bridge: [Cell; 2],
    ) -> String {
        let ([a, b], [p, q]) = (ends, bridge);
        format!(
            "{a} and {b} are each {}. In {house}, {linking} can only go in {p} or {q}. If it is in {p}, then {a} \
             is {digit}. If it is in {q}, then {b} is {digit}. {}",
            or(self.position.at(a).iter()),
            self.one_of(CellSet::from_iter(ends), digit),
        )
    }

    pub(super) fn digit_chain(&self, digit: Digit, pairs: &[(House, [Cell; 2])]) -> String {
        let (Some((_, [start, _])), Some((_, [_, end]))) = (pairs.first(), pairs.last()) else {
            return self.conclusion();
        };
        let link = |(index, (house, [off, on])): (usize, &(House, [Cell; 2]))| match index {
            0 => format!("Then {on} is {digit}, the only other place in {house}."),
            _ => format!(
                "That rules out {off}, so {on} is {digit}, the only other place in {house}."
            ),
        };
        let links = numbered(pairs.iter().enumerate().map(link));
        format!(
            "Suppose {start} is not {digit}.\n{links}\n{}",
            self.one_of(CellSet::only(*start).with(*end), digit)
        )
    }

    pub(super) fn colouring(
        &self,
        digit: Digit,
        [first, second]: [CellSet; 2],
        clash: Option<[Cell; 2]>,
    ) -> String {
        let outcome = match clash {
            Some([a, b]) => {
                format!("But {a} and {b} see each other, so it cannot be the first team")
            }
            None => format!("Either way, a cell that sees both teams cannot be {digit}"),
        };
        format!(
            "Where a row, column or box has just two places for {digit}, exactly one of them is right. Following \
             such pairs sorts these cells into two teams: {digit} is in all of {}, or else in all of {}. \
             {outcome}: {}.",
            and(first.iter()),
            and(second.iter()),
            self.conclusion(),
        )
    }

    pub(super) fn remote_pairs(&self, digits: DigitSet, cells: &[Cell]) -> String {
        format!(
            "{} are each {}, and each sees the next, so the two digits alternate. The two ends, {}, must differ, \
             so a cell that sees both can be neither: {}.",
            and(cells),
            or(digits.iter()),
            and(cells.first().into_iter().chain(cells.last())),
            self.conclusion(),
        )
    }

    pub(super) fn pair_chain(&self, digit: Digit, forced: &[Candidate]) -> String {
        let (Some(start), Some(end)) = (forced.first(), forced.last()) else {
            return self.conclusion();
        };
        let link = |(before, link): (&Candidate, &Candidate)| {
            format!(
                "Then {} cannot be {}, so it is {}.",
                link.cell, before.digit, link.digit
            )
        };
        format!(
            "Each of these cells has two candidates. Suppose {} is not {digit} but {}.\n{}\n{}",
            start.cell,
            start.digit,
            numbered(forced.iter().tuple_windows().map(link)),
            self.one_of(CellSet::only(start.cell).with(end.cell), digit),
        )
    }

    pub(super) fn forcing(&self, links: &[Link], contradiction: Contradiction) -> String {
        let Some((assumption, rest)) = links.split_first() else {
            return self.conclusion();
        };
        let Candidate { cell, digit } = assumption.placement;
        let link = |&Link {
                        placement: Candidate { cell, digit },
                        reason,
                    }: &Link| match reason {
            Reason::OnlyPlace(house) => format!("{cell} is {digit}, its last place in {house}."),
            Reason::LastInCage => format!("{cell} is {digit}, to complete its cage."),
            Reason::LastCandidate | Reason::Assumed => {
                format!("{cell} is {digit}, its last candidate.")
            }
        };
        let broken = match contradiction {
            Contradiction::NoCandidate(cell) => format!("{cell} has no candidate left"),
            Contradiction::NoPlace(house, digit) => format!("{house} has no place for {digit}"),
            Contradiction::WrongSum { cell, needed } => {
                format!("{cell} would have to be {needed} to complete its cage, and it cannot be")
            }
        };
        let links = if rest.is_empty() {
            " ".to_owned()
        } else {
            format!(" Then:\n{}\n", numbered(rest.iter().map(link)))
        };
        format!(
            "Suppose {cell} is {digit}.{links}Now {broken}. So the supposition was wrong: {}.",
            self.conclusion()
        )
    }

    /// The ending that every "this one or that one" pattern shares.
    fn one_of(&self, cells: CellSet, digit: Digit) -> String {
        let all = if cells.len() == 2 {
            "both"
        } else {
            "all three"
        };
        format!(
            "So {} is {digit}, and a cell that sees {all} cannot be: {}.",
            or(cells.iter()),
            self.conclusion()
        )
    }
}

fn numbered(lines: impl Iterator<Item = String>) -> String {
    lines
        .zip(1..)
        .map(|(line, number)| format!("{number}. {line}"))
        .join("\n")
}
