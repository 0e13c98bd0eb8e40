//! Tries every way of filling the leftover cells of a split.
//!
//! A filling gives each cell one of its candidates, and makes the difference come out right. Unlike
//! in a cage, two cells may take the same digit if they do not see each other.

use super::split::Split;
use crate::logic::{Leftovers, Position};
use crate::puzzle::{CandidateSet, Cell, CellSet, Digit, DigitSet};

/// Says that the innies minus the outies come to `total`.
pub struct Equation<'a> {
    /// The innies, then the outies. A filling lists its digits in this order.
    terms: Vec<Term>,
    total: i32,
    position: &'a Position<'a>,
}

#[derive(Clone, Copy)]
struct Term {
    cell: Cell,
    /// This is 1 for an innie, and −1 for an outie.
    sign: i32,
}

impl<'a> Equation<'a> {
    pub(super) fn of(split: Split, position: &'a Position<'a>) -> Self {
        Self::new(split.innies, split.outies, split.difference, position)
    }

    pub fn of_leftovers(sum: &Leftovers, position: &'a Position<'a>) -> Self {
        Self::new(sum.innies, sum.outies, sum.difference, position)
    }

    fn new(innies: CellSet, outies: CellSet, total: i32, position: &'a Position<'a>) -> Self {
        let innies = innies.iter().map(|cell| Term { cell, sign: 1 });
        let outies = outies.iter().map(|cell| Term { cell, sign: -1 });

        Self {
            terms: innies.chain(outies).collect(),
            total,
            position,
        }
    }

    /// The candidates of the leftover cells that are in no filling.
    pub fn unused_candidates(&self) -> CandidateSet {
        let cells = self.terms.iter().map(|term| term.cell).collect();
        let mut unused = self.position.candidates().in_cells(cells);

        self.for_each_filling(|filling| {
            for (term, &digit) in self.terms.iter().zip(filling) {
                unused[digit] -= CellSet::only(term.cell);
            }
        });

        unused
    }

    fn for_each_filling(&self, mut visit: impl FnMut(&[Digit])) {
        self.complete(&mut Vec::new(), self.total, &mut visit);
    }

    /// Extends `chosen` in every way that makes the remaining terms come to `rest`.
    fn complete(&self, chosen: &mut Vec<Digit>, rest: i32, visit: &mut impl FnMut(&[Digit])) {
        let Some(&Term { cell, sign }) = self.terms.get(chosen.len()) else {
            return visit(chosen);
        };

        let mut digits = self.position.at(cell);

        // The last cell has no choice, and this is what makes every filling reach the total.
        let is_last = chosen.len() + 1 == self.terms.len();
        if is_last {
            digits &= Digit::new(sign * rest).map_or(DigitSet::EMPTY, DigitSet::only);
        }

        let peers = self.position.puzzle().peers(cell);
        for (earlier, &digit) in self.terms.iter().zip(chosen.iter()) {
            if peers.contains(earlier.cell) {
                digits = digits.without(digit);
            }
        }

        for digit in digits.iter() {
            chosen.push(digit);
            self.complete(chosen, rest - sign * i32::from(digit.value()), visit);
            chosen.pop();
        }
    }
}
