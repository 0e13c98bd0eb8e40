//! Chains of strong and weak links, as data.
//!
//! Two things are *strongly* linked if at least one is true, and *weakly* linked if at most one is.
//! A chain alternates between the two, so if its start is false, its end is true. Everything from
//! the skyscraper to the ALS-XY-Wing is such a chain, and they differ only in the links they allow.

use super::Position;
use crate::puzzle::{CandidateSet, Cell, CellSet, Digit, DigitSet, House};

/// Says that `digit` is in one of `cells`. With more than one cell, it is called a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    pub digit: Digit,
    pub cells: CellSet,
}

/// If `off` is false, then `on` is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StrongLink {
    pub off: Node,
    pub on: Node,
    pub basis: Basis,
}

/// What makes a link strong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Basis {
    /// The two nodes are all of the house's places for their digit.
    House(House),
    /// These cells share a house and have one candidate more than there are cells, so they can do
    /// without only one digit. That is an *almost locked set*, and a pair cell is the smallest.
    Cells(CellSet),
}

/// Strong links, in which each one's `on` rules out the next one's `off`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    /// There is always at least one.
    links: Vec<StrongLink>,
    is_loop: bool,
}

impl Node {
    pub const fn at(cell: Cell, digit: Digit) -> Self {
        Self {
            digit,
            cells: CellSet::only(cell),
        }
    }

    pub fn is_group(self) -> bool {
        self.cells.len() > 1
    }

    pub fn candidates(self) -> CandidateSet {
        CandidateSet::of(self.cells, DigitSet::only(self.digit))
    }

    /// The candidates that are false if this is true.
    pub fn rivals(self, position: &Position) -> CandidateSet {
        let mut rivals = position.seeing_all(self.cells, self.digit);

        if let Some(cell) = self.cells.single() {
            rivals.insert(cell, position.at(cell).without(self.digit));
        }

        rivals
    }

    /// Whether all its candidates are among `candidates`.
    pub fn is_within(self, candidates: &CandidateSet) -> bool {
        self.cells.is_subset(candidates[self.digit])
    }
}

impl StrongLink {
    pub const fn reversed(self) -> Self {
        Self {
            off: self.on,
            on: self.off,
            basis: self.basis,
        }
    }

    pub fn has_group(self) -> bool {
        self.off.is_group() || self.on.is_group()
    }

    pub const fn house(self) -> Option<House> {
        match self.basis {
            Basis::House(house) => Some(house),
            Basis::Cells(_) => None,
        }
    }

    /// The cells whose candidates make the link.
    pub fn cells(self) -> CellSet {
        match self.basis {
            Basis::House(_) => self.off.cells | self.on.cells,
            Basis::Cells(cells) => cells,
        }
    }

    /// The candidates that are false if the link's cells hold all their digits but its own two.
    fn rivals_of_other_digits(self, position: &Position) -> CandidateSet {
        let Basis::Cells(cells) = self.basis else {
            return CandidateSet::EMPTY;
        };

        let others = position.in_cells(cells);
        let others = others.without(self.off.digit).without(self.on.digit);

        others
            .iter()
            .map(|digit| position.seeing_all(cells & position.places(digit), digit))
            .collect()
    }
}

impl Chain {
    /// A chain that proves one of its two ends to be true. `links` must not be empty.
    pub fn open(links: Vec<StrongLink>) -> Self {
        Self {
            links,
            is_loop: false,
        }
    }

    /// A chain whose end also rules out its start. Either every `on` is true, or every `off` is.
    pub fn closed(links: Vec<StrongLink>) -> Self {
        Self {
            links,
            is_loop: true,
        }
    }

    pub fn links(&self) -> &[StrongLink] {
        &self.links
    }

    pub fn is_loop(&self) -> bool {
        self.is_loop
    }

    pub fn start(&self) -> Node {
        self.links[0].off
    }

    pub fn end(&self) -> Node {
        self.links[self.links.len() - 1].on
    }

    /// The nodes in order. If the first is false, they are false and true by turns.
    pub fn nodes(&self) -> impl Iterator<Item = Node> + Clone {
        self.links.iter().flat_map(|link| [link.off, link.on])
    }

    /// What an open chain with one digit at both ends comes down to: one of these cells holds it.
    pub fn as_one_node(&self) -> Option<Node> {
        let start = self.start();
        let end = self.end();

        (!self.is_loop && start.digit == end.digit).then(|| Node {
            digit: start.digit,
            cells: start.cells | end.cells,
        })
    }

    /// The candidates that are false whichever way the chain turns out.
    pub fn eliminations(&self, position: &Position) -> CandidateSet {
        if !self.is_loop {
            return self.start().rivals(position) & self.end().rivals(position);
        }

        let mut rivals_of_off = CandidateSet::EMPTY;
        let mut rivals_of_on = CandidateSet::EMPTY;
        let mut rivals_of_sets = CandidateSet::EMPTY;

        for link in &self.links {
            rivals_of_off |= link.off.rivals(position);
            rivals_of_on |= link.on.rivals(position);
            rivals_of_sets |= link.rivals_of_other_digits(position);
        }

        (rivals_of_off & rivals_of_on) | rivals_of_sets
    }
}
