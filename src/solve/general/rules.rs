//! Narrows a puzzle's options by its rules, without guessing.
//!
//! An option is dropped only if no solution can have it. There are three rules: peers differ, each
//! sum is made, and each house holds every digit.

use std::mem;

use super::dead_ends::DeadEnd;
use super::implied;
use super::state::OptionGrid;
use super::sum::Sum;
use crate::puzzle::{CellSet, DigitSet, House, Puzzle};
use crate::solve::impossible::Impossible;

/// What one puzzle demands, worked out once for the whole search.
pub struct Rules {
    /// The other cells of each cell's row, column, box and cage.
    peers: [CellSet; 81],
    sums: Vec<Sum>,
}

impl Rules {
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut peers = [CellSet::EMPTY; 81];
        for cell in puzzle.layout().cells().iter() {
            peers[cell] = puzzle.peers(cell);
        }

        Self {
            peers,
            sums: implied::cages_and_implied_sums(puzzle),
        }
    }

    /// Narrows the options until no rule can narrow them further.
    ///
    /// The cheaper rules go first: the houses are scanned only when the others change nothing.
    pub fn settle(&self, state: &mut OptionGrid) -> Result<(), DeadEnd> {
        let mut changed_since_scan = CellSet::EMPTY;

        loop {
            self.place_naked_singles(state)?;

            let changed = mem::take(&mut state.changed);
            if !changed.is_empty() {
                changed_since_scan |= changed;
                self.enforce_sums(changed, state)?;
            } else if !changed_since_scan.is_empty() {
                scan_houses(changed_since_scan, state)?;
                changed_since_scan = CellSet::EMPTY;
            } else {
                return Ok(());
            }
        }
    }

    /// Solves each cell that has one option left, by taking that digit from its peers.
    fn place_naked_singles(&self, state: &mut OptionGrid) -> Result<(), DeadEnd> {
        let mut pending = state.changed & state.unsolved;

        while let Some(cell) = pending.first() {
            pending = pending.without(cell);

            let options = state.options[cell];
            if options.single().is_none() {
                continue;
            }
            state.unsolved = state.unsolved.without(cell);

            for peer in (self.peers[cell] & state.unsolved).iter() {
                if !state.options[peer].intersects(options) {
                    continue;
                }

                if state.restrict(peer, state.options[peer] - options).is_err() {
                    let cells = CellSet::only(cell).with(peer);
                    return Err(DeadEnd { cells });
                }
                pending = pending.with(peer);
            }
        }

        Ok(())
    }

    /// Enforces each sum that has a cell among `changed`.
    fn enforce_sums(&self, changed: CellSet, state: &mut OptionGrid) -> Result<(), DeadEnd> {
        for sum in &self.sums {
            let cells = sum.cells();

            if cells.intersects(changed) {
                sum.enforce(&self.peers, state)
                    .map_err(|Impossible| DeadEnd { cells })?;
            }
        }

        Ok(())
    }
}

/// Places the hidden singles of each house that has a cell among `changed`.
fn scan_houses(changed: CellSet, state: &mut OptionGrid) -> Result<(), DeadEnd> {
    for house in state.layout.houses() {
        if house.cells().intersects(changed) {
            place_hidden_singles(house, state).map_err(|Impossible| DeadEnd {
                cells: house.cells() & state.unsolved,
            })?;
        }
    }

    Ok(())
}

/// Gives each digit that has one place left in `house` to that cell.
fn place_hidden_singles(house: House, state: &mut OptionGrid) -> Result<(), Impossible> {
    let mut seen = DigitSet::EMPTY;
    let mut seen_again = DigitSet::EMPTY;
    for &cell in house.cell_list() {
        seen_again |= seen & state.options[cell];
        seen |= state.options[cell];
    }

    if seen != state.layout.digits() {
        return Err(Impossible);
    }

    for &cell in house.cell_list() {
        let only_here = state.options[cell] - seen_again;
        if only_here.is_empty() {
            continue;
        }

        // One cell cannot be the only place of two digits.
        let digit = only_here.single().ok_or(Impossible)?;
        state.restrict(cell, DigitSet::only(digit))?;
    }

    Ok(())
}
