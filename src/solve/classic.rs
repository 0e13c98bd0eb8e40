//! Search without cages, on one bit board for each digit.

use std::ops::ControlFlow;

use super::Tally;
use crate::puzzle::{Candidate, CandidateSet, Cell, CellSet, Digit, Grid, House};

pub(super) fn search(givens: &Grid, tally: &mut Tally) -> ControlFlow<()> {
    fn explore(mut state: State, tally: &mut Tally) -> ControlFlow<()> {
        match state.settle() {
            None => ControlFlow::Continue(()),
            Some(Settled::Solved) => tally.solution(state.grid()),
            Some(Settled::Branch(cell)) => {
                tally.guess()?;
                state
                    .places
                    .at(cell)
                    .iter()
                    .try_for_each(|digit| explore(state.with(cell, digit), tally))
            }
        }
    }
    State::new(givens).map_or(ControlFlow::Continue(()), |state| explore(state, tally))
}

/// The first solution met when each guess tries digits in the order that `reorder` leaves them.
pub fn first_solution(givens: &Grid, reorder: &mut impl FnMut(&mut [Digit])) -> Option<Grid> {
    State::new(givens)?
        .complete(reorder)
        .map(|state| state.grid())
}

/// Whether `givens` can be completed without `banned`: the quick way to test a clue's removal.
pub fn has_solution_without(givens: &Grid, banned: Candidate) -> bool {
    State::new(givens).is_some_and(|mut state| {
        state.places[banned.digit] -= CellSet::only(banned.cell);
        state.complete(&mut |_| {}).is_some()
    })
}

#[derive(Clone, Copy)]
struct State {
    /// Where each digit is or could be.
    places: CandidateSet,
    /// `places` as it was when each digit's houses were last looked over.
    scanned: CandidateSet,
    unsolved: CellSet,
}

enum Settled {
    Solved,
    Branch(Cell),
}

impl State {
    fn new(givens: &Grid) -> Option<Self> {
        let (mut held, mut seen) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
        for Candidate { cell, digit } in givens.entries() {
            held[digit] |= CellSet::only(cell);
            seen[digit] |= cell.peers();
        }
        let unsolved = CellSet::ALL - held.cells();
        let mut places = held;
        Digit::all().for_each(|digit| places[digit] |= unsolved - seen[digit]);
        let clash = Digit::all().any(|digit| held[digit].intersects(seen[digit]));
        (!clash).then_some(Self {
            places,
            scanned: CandidateSet::EMPTY,
            unsolved,
        })
    }

    fn complete(mut self, reorder: &mut impl FnMut(&mut [Digit])) -> Option<Self> {
        let Settled::Branch(cell) = self.settle()? else {
            return Some(self);
        };
        let mut digits: Vec<Digit> = self.places.at(cell).iter().collect();
        reorder(&mut digits);
        digits
            .into_iter()
            .find_map(|digit| self.with(cell, digit).complete(reorder))
    }

    fn with(mut self, cell: Cell, digit: Digit) -> Self {
        self.place(cell, digit);
        self
    }

    fn place(&mut self, cell: Cell, digit: Digit) {
        let only = CellSet::only(cell);
        Digit::all().for_each(|other| self.places[other] -= only);
        self.places[digit] = (self.places[digit] - cell.peers()) | only;
        self.unsolved -= only;
    }

    /// Places singles until there are none; `None` on a contradiction.
    fn settle(&mut self) -> Option<Settled> {
        loop {
            // The cells that have at least one, two and three digits left.
            let [mut one, mut two, mut three] = [CellSet::EMPTY; 3];
            for digit in Digit::all() {
                three |= two & self.places[digit];
                two |= one & self.places[digit];
                one |= self.places[digit];
            }
            if one != CellSet::ALL {
                return None;
            }
            let singles = self.unsolved - two;
            if !singles.is_empty() {
                self.place_naked_singles(singles)?;
            } else if self.unsolved.is_empty() {
                return Some(Settled::Solved);
            } else if !self.place_hidden_singles()? {
                return self.tightest(self.unsolved - three).map(Settled::Branch);
            }
        }
    }

    fn place_naked_singles(&mut self, singles: CellSet) -> Option<()> {
        self.unsolved -= singles;
        for digit in Digit::all() {
            let cells = self.places[digit] & singles;
            let seen: CellSet = cells.iter().map(Cell::peers).collect();
            if seen.intersects(cells) {
                return None;
            }
            self.places[digit] -= seen;
        }
        Some(())
    }

    /// Says whether there were any.
    fn place_hidden_singles(&mut self) -> Option<bool> {
        let before = self.unsolved;
        for digit in Digit::all() {
            if self.scanned[digit] == self.places[digit] {
                continue;
            }
            self.scanned[digit] = self.places[digit];
            for house in House::all() {
                let places = self.places[digit] & house.cells();
                if places.is_empty() {
                    return None;
                }
                if let Some(cell) = (places & self.unsolved).single() {
                    self.place(cell, digit);
                }
            }
            if self.unsolved != before {
                return Some(true);
            }
        }
        Some(false)
    }

    /// The cell with the fewest digits; among `pairs`, the one whose choice reaches furthest.
    fn tightest(&self, pairs: CellSet) -> Option<Cell> {
        let reach =
            |cell: Cell| (cell.peers() & self.unsolved).len() + (cell.peers() & pairs).len();
        let fewest = || {
            self.unsolved
                .iter()
                .min_by_key(|&cell| self.places.at(cell).len())
        };
        pairs.iter().max_by_key(|&cell| reach(cell)).or_else(fewest)
    }

    fn grid(&self) -> Grid {
        let entries = |digit| {
            self.places[digit]
                .iter()
                .map(move |cell| Candidate { cell, digit })
        };
        Digit::all().flat_map(entries).collect()
    }
}
