//! Search with cages, on one set of digits for each cell.

use std::ops::ControlFlow;

use super::Tally;
use super::sums::{self, Sum};
use crate::puzzle::{Candidate, Cell, CellSet, DigitSet, House, Puzzle, combinations};

type Options = [DigitSet; 81];

pub(super) fn search(puzzle: &Puzzle, tally: &mut Tally) -> ControlFlow<()> {
    let mut options = [DigitSet::ALL; 81];
    puzzle
        .givens()
        .entries()
        .for_each(|given| options[given.cell] = DigitSet::only(given.digit));
    Search::new(puzzle).explore(
        State {
            options,
            unsolved: CellSet::ALL,
            changed: CellSet::ALL,
        },
        tally,
    )
}

struct Search {
    peers: [CellSet; 81],
    sums: Vec<(CellSet, Sum)>,
    /// How often, lately, each cell was part of a dead end.
    failures: [f32; 81],
    /// What the next dead end adds to `failures`. It grows, so that old ones fade.
    failure_weight: f32,
}

#[derive(Clone, Copy)]
struct State {
    options: Options,
    /// The cells whose digit has not yet been taken from their peers.
    unsolved: CellSet,
    /// The cells narrowed since the sums were last checked.
    changed: CellSet,
}

/// The cells of a rule that cannot be met.
struct DeadEnd(CellSet);

impl Search {
    fn new(puzzle: &Puzzle) -> Self {
        let mut peers = [CellSet::EMPTY; 81];
        Cell::all().for_each(|cell| peers[cell] = puzzle.peers(cell));
        let sums = sums::of(puzzle)
            .into_iter()
            .map(|sum| (sum.cells.iter().copied().collect(), sum))
            .collect();
        Self {
            peers,
            sums,
            failures: [1.0; 81],
            failure_weight: 1.0,
        }
    }

    fn explore(&mut self, mut state: State, tally: &mut Tally) -> ControlFlow<()> {
        loop {
            if let Err(DeadEnd(cells)) = self.settle(&mut state) {
                self.blame(cells);
                return ControlFlow::Continue(());
            }
            let urgency = |cell: Cell| self.failures[cell] / state.options[cell].len() as f32;
            let cell = state
                .unsolved
                .iter()
                .max_by(|&a, &b| urgency(a).total_cmp(&urgency(b)));
            let Some((cell, digit)) =
                cell.and_then(|cell| Some((cell, state.options[cell].first()?)))
            else {
                let entry = |cell| Some(Candidate::new(cell, state.options[cell].single()?));
                return tally.solution(Cell::all().filter_map(entry).collect());
            };
            tally.guess()?;
            state.changed = CellSet::only(cell);
            let mut guess = state;
            guess.options[cell] = DigitSet::only(digit);
            self.explore(guess, tally)?;
            state.options[cell] -= DigitSet::only(digit);
        }
    }

    fn blame(&mut self, cells: CellSet) {
        const GROWTH: f32 = 1.001;
        const RESCALE_AT: f32 = 1e20;
        cells
            .iter()
            .for_each(|cell| self.failures[cell] += self.failure_weight);
        self.failure_weight *= GROWTH;
        if self.failure_weight > RESCALE_AT {
            self.failures
                .iter_mut()
                .for_each(|failures| *failures /= RESCALE_AT);
            self.failure_weight /= RESCALE_AT;
        }
    }

    /// Narrows the options until no rule can narrow them further. Cheap rules go first.
    fn settle(&self, state: &mut State) -> Result<(), DeadEnd> {
        let mut unchecked_houses = CellSet::EMPTY;
        loop {
            self.place_naked_singles(state)?;
            let changed = std::mem::take(&mut state.changed);
            if !changed.is_empty() {
                unchecked_houses |= changed;
                for (cells, sum) in self
                    .sums
                    .iter()
                    .filter(|(cells, _)| cells.intersects(changed))
                {
                    self.enforce(sum, state).ok_or(DeadEnd(*cells))?;
                }
            } else if unchecked_houses.is_empty() {
                return Ok(());
            } else {
                let unchecked = std::mem::take(&mut unchecked_houses);
                for house in House::all().filter(|house| house.cells().intersects(unchecked)) {
                    state
                        .place_hidden_singles(house)
                        .ok_or(DeadEnd(house.cells() & state.unsolved))?;
                }
            }
        }
    }

    fn place_naked_singles(&self, state: &mut State) -> Result<(), DeadEnd> {
        let mut pending = state.changed & state.unsolved;
        while let Some(cell) = pending.first() {
            pending = pending.without(cell);
            let digit = state.options[cell];
            if digit.single().is_none() {
                continue;
            }
            state.unsolved = state.unsolved.without(cell);
            for peer in (self.peers[cell] & state.unsolved).iter() {
                if state.options[peer].intersects(digit) {
                    state
                        .keep(peer, DigitSet::ALL - digit)
                        .ok_or(DeadEnd(CellSet::only(cell).with(peer)))?;
                    pending = pending.with(peer);
                }
            }
        }
        Ok(())
    }

    fn enforce(&self, sum: &Sum, state: &mut State) -> Option<()> {
        let (mut open, mut count, mut total) = ([Cell::FIRST; 9], 0, sum.total);
        let mut used = DigitSet::EMPTY;
        for &cell in &sum.cells {
            if let Some(digit) = state.options[cell].single() {
                total = total.checked_sub(digit.value())?;
                used = used.with(digit);
            } else {
                open[count] = cell;
                count += 1;
            }
        }
        match open[..count] {
            [] => (total == 0).then_some(()),
            _ if !sum.distinct => state.enforce_repeating(&open[..count], total),
            _ => self.enforce_distinct(&open[..count], total, used, state),
        }
    }

    fn enforce_distinct(
        &self,
        cells: &[Cell],
        total: u8,
        used: DigitSet,
        state: &mut State,
    ) -> Option<()> {
        if let [a, b] = *cells {
            state.keep(a, state.options[b].partners(total))?;
            state.keep(b, state.options[a].partners(total))?;
        }
        let available = cells
            .iter()
            .map(|&cell| state.options[cell])
            .collect::<DigitSet>()
            - used;
        let (mut possible, mut needed) = (DigitSet::EMPTY, DigitSet::ALL);
        for &set in combinations(cells.len(), total) {
            if set.is_subset(available)
                && cells
                    .iter()
                    .all(|&cell| state.options[cell].intersects(set))
            {
                possible |= set;
                needed &= set;
            }
        }
        cells
            .iter()
            .try_for_each(|&cell| state.keep(cell, possible))?;
        for digit in needed.iter() {
            let places: CellSet = cells
                .iter()
                .copied()
                .filter(|&cell| state.options[cell].contains(digit))
                .collect();
            if let Some(cell) = places.single() {
                state.keep(cell, DigitSet::only(digit))?;
            } else {
                let seeing = places
                    .iter()
                    .fold(state.unsolved, |seeing, cell| seeing & self.peers[cell]);
                seeing
                    .iter()
                    .try_for_each(|cell| state.keep(cell, DigitSet::ALL.without(digit)))?;
            }
        }
        Some(())
    }
}

impl State {
    /// Drops the cell's options outside `allowed`; `None` if that leaves it nothing.
    fn keep(&mut self, cell: Cell, allowed: DigitSet) -> Option<()> {
        if !self.options[cell].is_subset(allowed) {
            self.options[cell] &= allowed;
            self.changed = self.changed.with(cell);
        }
        (!self.options[cell].is_empty()).then_some(())
    }

    fn place_hidden_singles(&mut self, house: House) -> Option<()> {
        let cells = (0..9).map(|place| house.cell(place));
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for cell in cells.clone() {
            twice |= once & self.options[cell];
            once |= self.options[cell];
        }
        for cell in cells {
            let only_here = self.options[cell] - twice;
            if !only_here.is_empty() {
                self.keep(cell, DigitSet::only(only_here.single()?))?;
            }
        }
        (once == DigitSet::ALL).then_some(())
    }

    /// Keeps each digit from which the other cells can reach `total`. Bit `n` of a mask stands for the sum `n`.
    fn enforce_repeating(&mut self, cells: &[Cell], total: u8) -> Option<()> {
        let mut made_before = [1u64; 9];
        for (index, &cell) in cells.iter().enumerate().take(cells.len() - 1) {
            let made = made_before[index];
            made_before[index + 1] = self.options[cell]
                .iter()
                .fold(0, |sums, digit| sums | made << digit.value());
        }
        let mut wanted = 1u64.checked_shl(total.into())?;
        for (index, &cell) in cells.iter().enumerate().rev() {
            let working = self.options[cell]
                .filter(|digit| wanted >> digit.value() & made_before[index] != 0);
            self.keep(cell, working)?;
            wanted = working
                .iter()
                .fold(0, |sums, digit| sums | wanted >> digit.value());
        }
        Some(())
    }
}
