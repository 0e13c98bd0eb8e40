//! The sentences for leftover cells that are not a cage.
//!
//! For each cell that loses digits, they say what the other cells can come to. That usually bounds
//! the cell, and otherwise leaves a gap that a digit of it would have to fill.

use itertools::Itertools;

use crate::logic::{Leftovers, Position, Total};
use crate::model::Language;
use crate::puzzle::{Cell, CellSet, Digit, DigitSet};
use crate::text::hints::context::{Detail, HintContext};
use crate::text::notation::formula;
use crate::text::{or, say, signed};

/// What follows from the sum of the leftover cells, which the caller has just stated.
pub fn consequence(context: &HintContext, leftovers: &Leftovers) -> String {
    let mut sentences = Vec::new();

    for cell in context.step.eliminations.cells().iter() {
        let others = OtherLeftovers::of(cell, leftovers.total(), &context.position);
        let lost = context.step.eliminations.at(cell);

        if context.detail == Detail::Bare {
            sentences.push(others.failure(context.language, lost, Objection::Unstated));
        } else {
            sentences.extend(others.objections(context.language, lost));
        }
    }

    sentences.push(say!(
        context.language,
        "fillings-conclusion",
        conclusion = context.conclusion()
    ));
    sentences.join(" ")
}

/// Why the other cells cannot come to some value.
#[derive(Clone, Copy)]
enum Objection {
    NotInCandidates,
    Repeat,
    /// There is no room to say why.
    Unstated,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Bound {
    Least,
    Most,
}

/// The leftover cells apart from one, as a formula whose value decides that one's digit.
struct OtherLeftovers {
    cell: Cell,
    formula: String,
    /// The formula's value is `offset + slope * digit`, and the slope is 1 or −1.
    offset: i32,
    slope: i32,
    /// All that the formula can come to, from the least up.
    values: Vec<i32>,
}

impl OtherLeftovers {
    fn of(cell: Cell, total: Total, position: &Position) -> Self {
        let mut added = total.added.without(cell);
        let mut subtracted = total.subtracted.without(cell);
        let mut offset = total.value;
        let mut slope = if total.added.contains(cell) { -1 } else { 1 };

        // With nothing left to add, the cells that were subtracted read better as a plain sum.
        if added.is_empty() {
            std::mem::swap(&mut added, &mut subtracted);
            offset = -offset;
            slope = -slope;
        }

        Self {
            cell,
            formula: formula(added, subtracted),
            offset,
            slope,
            values: values_of(added, subtracted, position),
        }
    }

    /// A sentence for each reason that there is against the digits that the cell has `lost`.
    fn objections(&self, language: Language, lost: DigitSet) -> Vec<String> {
        let (Some(&least), Some(&most)) = (self.values.first(), self.values.last()) else {
            return Vec::new();
        };

        let too_low = lost.filter(|digit| self.needed_for(digit) < least);
        let too_high = lost.filter(|digit| self.needed_for(digit) > most);
        let clashing = lost.filter(|digit| self.values.contains(&self.needed_for(digit)));
        let in_gaps = lost - too_low - too_high - clashing;

        let sentences = [
            (too_low, self.bound(language, least, Bound::Least)),
            (too_high, self.bound(language, most, Bound::Most)),
            (
                in_gaps,
                self.failure(language, in_gaps, Objection::NotInCandidates),
            ),
            (
                clashing,
                self.failure(language, clashing, Objection::Repeat),
            ),
        ];

        sentences
            .into_iter()
            .filter(|(digits, _)| !digits.is_empty())
            .map(|(_, sentence)| sentence)
            .collect()
    }

    fn needed_for(&self, digit: Digit) -> i32 {
        self.offset + self.slope * i32::from(digit.value())
    }

    /// Such as `r5c4 + r6c4 is at least 5, so r4c3 is at least 4.`
    fn bound(&self, language: Language, value: i32, bound: Bound) -> String {
        let cell = self.cell;
        let formula = &self.formula;

        let limit = (value - self.offset) * self.slope;
        let value = signed(value);
        let is_same_way = self.slope > 0;

        match bound {
            Bound::Least => say!(
                language,
                "fillings-at-least",
                is_same_way,
                formula,
                value,
                cell,
                limit
            ),
            Bound::Most => say!(
                language,
                "fillings-at-most",
                is_same_way,
                formula,
                value,
                cell,
                limit
            ),
        }
    }

    fn failure(&self, language: Language, digits: DigitSet, objection: Objection) -> String {
        let cell = self.cell;
        let formula = &self.formula;

        let values = or(digits.iter().map(|digit| signed(self.needed_for(digit))));
        let digits = or(digits.iter());

        match objection {
            Objection::NotInCandidates => {
                say!(language, "fillings-gap", cell, digits, formula, values)
            }
            Objection::Repeat => say!(language, "fillings-repeat", cell, digits, formula, values),
            Objection::Unstated => say!(
                language,
                "fillings-impossible",
                cell,
                digits,
                formula,
                values
            ),
        }
    }
}

/// What `added` less `subtracted` can come to, with no digit in two cells that see each other.
fn values_of(added: CellSet, subtracted: CellSet, position: &Position) -> Vec<i32> {
    let options = |cell: Cell| position.at(cell).iter().map(move |digit| (cell, digit));

    let has_no_clash = |filling: &Vec<(Cell, Digit)>| {
        let mut pairs = filling.iter().tuple_combinations();
        pairs.all(|(a, b)| a.1 != b.1 || !position.puzzle().peers(a.0).contains(b.0))
    };
    let term = |&(cell, digit): &(Cell, Digit)| {
        let sign = if added.contains(cell) { 1 } else { -1 };
        sign * i32::from(digit.value())
    };

    let fillings = (added | subtracted)
        .iter()
        .map(options)
        .multi_cartesian_product();
    fillings
        .filter(has_no_clash)
        .map(|filling| filling.iter().map(term).sum())
        .sorted()
        .collect()
}
