//! Notes that Nonet writes for a player, and the notes that a digit covers.
//!
//! A note that a peer's digit rules out is only *covered*, and comes back if that digit goes. One
//! that its cage's sets rule out is only *shelved*, and comes back if such a set opens again. So a
//! slip costs none of those notes, and nothing here undoes a player's deduction.

use itertools::Itertools;

use super::Board;
use crate::puzzle::{Cage, Cell, Digit, DigitSet, arrange};

/// Auto notes. It goes by the cages' sums and sets and by the hints so far, never by the solution.
pub fn fill_in(board: &mut Board) {
    for cell in board.digits().blanks().iter() {
        fill_or_narrow(board, cell, allowed(board, cell));
    }
}

/// Auto notes, as if the player had written none.
pub fn refill_all(board: &mut Board) {
    for cell in board.digits().blanks().iter() {
        refill(board, cell);
    }
}

/// Whether Auto notes would leave out a candidate, because the notes on the board lack it.
pub fn are_partial(board: &Board) -> bool {
    let notes_after = |fill: fn(&mut Board)| {
        let mut board = board.clone();
        fill(&mut board);
        board.state.entries.visible_notes()
    };

    notes_after(fill_in) != notes_after(refill_all)
}

/// Gives a blank all the notes that Auto notes would give it if it had none.
pub fn refill(board: &mut Board, cell: Cell) {
    board.state.entries[cell].set_notes(DigitSet::EMPTY);

    fill_or_narrow(board, cell, allowed(board, cell));
}

/// Notes `wanted` in a blank that has no notes. A blank that has some only loses the others.
pub fn fill_or_narrow(board: &mut Board, cell: Cell, wanted: DigitSet) {
    let by_sum = board.puzzle.allowed_by_sum(cell);
    let entry = &mut board.state.entries[cell];
    let possible = if entry.notes.is_empty() {
        by_sum
    } else {
        by_sum & entry.all_notes()
    };

    entry.set_notes(DigitSet::EMPTY);
    entry.shelved = possible - wanted;
    add(board, cell, possible & wanted);
}

/// Puts `digits` back in a blank that has notes. In one that has none, nothing was ruled out.
pub fn give_back(board: &mut Board, cell: Cell, digits: DigitSet) {
    if !board.state.entries[cell].notes.is_empty() {
        add(board, cell, digits);
    }
}

/// Brings back each shelved note that an open set has again.
pub fn unshelve(board: &mut Board) {
    for cage in board.puzzle.cages().to_vec() {
        let has_shelved = |cell| !board.state.entries[cell].shelved.is_empty();
        if !cage.cells.iter().any(has_shelved) {
            continue;
        }

        let in_open_sets = digits_of_reopened_sets(board, cage);
        for cell in cage.cells.iter() {
            let returning = board.state.entries[cell].shelved & in_open_sets;

            board.state.entries[cell].shelved -= returning;
            add(board, cell, returning);
        }
    }
}

/// The digits of the sets that would be open if the cage had its shelved notes back.
fn digits_of_reopened_sets(board: &Board, cage: Cage) -> DigitSet {
    let options = |cell| {
        let entry = board.state.entries[cell];

        if entry.digit.is_some() || entry.shelved.is_empty() {
            board.options(cell)
        } else {
            entry.all_notes() - entry.proved - board.seen_from(cell)
        }
    };
    let options = cage.cells.iter().map(options).collect_vec();

    let sets = cage.combinations(board.layout()).iter().copied();
    sets.filter(|&set| !board.state.entries.is_crossed_off(cage, set))
        .filter(|&set| arrange(set, &options).is_some())
        .collect()
}

/// Covers the notes that `digit` in `cell` rules out.
pub fn cover_around(board: &mut Board, cell: Cell, digit: Digit) {
    for peer in board.puzzle.peers(cell).iter() {
        let entry = &mut board.state.entries[peer];
        let taken = entry.notes & DigitSet::only(digit);

        entry.notes -= taken;
        entry.covered |= taken;
    }
}

/// Brings back each covered note that no peer shows any more.
pub fn uncover(board: &mut Board) {
    for cell in board.state.entries.cells() {
        let covered = std::mem::take(&mut board.state.entries[cell].covered);

        if !covered.is_empty() {
            add(board, cell, covered);
        }
    }
}

/// Adds those of `digits` that no hint has removed, covered if a peer shows them.
fn add(board: &mut Board, cell: Cell, digits: DigitSet) {
    let seen = board.seen_from(cell);
    let entry = &mut board.state.entries[cell];
    let digits = digits - entry.proved;

    entry.notes |= digits - seen;
    entry.covered |= digits & seen;
}

/// The digits of the cell's sets that are not crossed off. A cell in no cage may be any digit.
fn allowed(board: &Board, cell: Cell) -> DigitSet {
    let Some(cage) = board.puzzle.cage_at(cell) else {
        return board.layout().digits();
    };

    let sets = cage.combinations(board.layout()).iter().copied();
    sets.filter(|&set| !board.state.entries.is_crossed_off(cage, set))
        .collect()
}
