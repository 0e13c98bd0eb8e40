//! The sentences for leftover cells that are not a cage.
//!
//! For each cell that loses digits, they say what the other cells can come to. That usually bounds
//! the cell, and otherwise leaves a gap that a digit of it would have to fill.

use itertools::Itertools;

use crate::explain::context::{Detail, HintContext};
use crate::explain::words::{self, number, or};
use crate::logic::{Leftovers, Position, Total};
use crate::puzzle::{Cell, CellSet, Digit, DigitSet};

/// What follows from the sum of the leftover cells, which the caller has just stated.
pub fn consequence(context: &HintContext, leftovers: &Leftovers) -> String {
    let mut sentences = Vec::new();

    for cell in context.step.eliminations.cells().iter() {
        let others = OtherLeftovers::of(cell, leftovers.total(), &context.position);
        let lost = context.step.eliminations.at(cell);

        if context.detail == Detail::Bare {
            sentences.push(others.failure(lost, "cannot be"));
        } else {
            sentences.extend(others.objections(lost));
        }
    }

    format!("{} So {}.", sentences.join(" "), context.conclusion())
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
            formula: words::formula(added, subtracted),
            offset,
            slope,
            values: values_of(added, subtracted, position),
        }
    }

    /// A sentence for each reason that there is against the digits that the cell has `lost`.
    fn objections(&self, lost: DigitSet) -> Vec<String> {
        let (Some(&least), Some(&most)) = (self.values.first(), self.values.last()) else {
            return Vec::new();
        };

        let too_low = lost.filter(|digit| self.needed_for(digit) < least);
        let too_high = lost.filter(|digit| self.needed_for(digit) > most);
        let clashing = lost.filter(|digit| self.values.contains(&self.needed_for(digit)));
        let in_gaps = lost - too_low - too_high - clashing;

        let sentences = [
            (too_low, self.bound(least, ["at least", "at most"])),
            (too_high, self.bound(most, ["at most", "at least"])),
            (
                in_gaps,
                self.failure(in_gaps, "the candidates do not allow"),
            ),
            (clashing, self.failure(clashing, "would repeat that digit")),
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
    fn bound(&self, value: i32, [this_way, other_way]: [&str; 2]) -> String {
        let Self { cell, formula, .. } = self;
        let cells_way = if self.slope > 0 { this_way } else { other_way };
        let limit = (value - self.offset) * self.slope;

        format!(
            "{formula} is {this_way} {}, so {cell} is {cells_way} {limit}.",
            number(value)
        )
    }

    fn failure(&self, digits: DigitSet, objection: &str) -> String {
        let Self { cell, formula, .. } = self;
        let needed = or(digits.iter().map(|digit| number(self.needed_for(digit))));

        format!(
            "If {cell} were {}, {formula} would be {needed}, which {objection}.",
            or(digits.iter())
        )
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
