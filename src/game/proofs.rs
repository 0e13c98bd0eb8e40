//! What hints have proved.
//!
//! The candidates that they have removed are in each cell's [`Entry`](super::Entry), so Undo and
//! Clear take them back with the notes. The facts behind them are in a list that only grows. A fact
//! counts for as long as its eliminations are in the entries, and the digits that it rests on are
//! on the board.

use super::{Board, Proof, notes};
use crate::logic::{Knowledge, Stage};
use crate::puzzle::CandidateSet;

/// A game of nothing but hints has well under half as many. A fact that is forgotten is only
/// worked out again.
const MOST_PROOFS: usize = 400;

/// What was known when the last digit went in. A plan starts from there, so that it stays the same
/// while its steps are made one by one.
pub fn knowledge_before_plan(board: &Board) -> Knowledge<'_> {
    let digits = board.digits();
    let earlier = standing(board).filter(|proof| proof.filled != digits.filled());

    Knowledge::new(
        &board.puzzle,
        &digits,
        earlier.map(|proof| proof.fact).collect(),
    )
}

/// The proofs that still count, each with only those of its eliminations that do.
pub fn standing(board: &Board) -> impl Iterator<Item = Proof> {
    let right_digits = board.right_digits();
    let proved = board.state.entries.proved();

    board.state.proofs.iter().filter_map(move |proof| {
        let mut proof = proof.clone();
        proof.fact.eliminations = proof.fact.eliminations & proved;

        let stands = proof.fact.rests_on.is_subset(right_digits);
        (stands && !proof.fact.eliminations.is_empty()).then_some(proof)
    })
}

/// Marks the stage's eliminations as proved, and remembers why. It leaves the notes alone.
pub fn record(board: &mut Board, stage: &Stage) {
    for gone in stage.eliminations().iter() {
        let entry = &mut board.state.entries[gone.cell];
        entry.proved = entry.proved.with(gone.digit);
    }

    let filled = stage.digits().filled();
    let proofs = &mut board.state.proofs;

    for fact in stage.facts(&board.puzzle) {
        let proof = Proof { fact, filled };
        if !proofs.contains(&proof) {
            proofs.push(proof);
        }
    }
    proofs.drain(..proofs.len().saturating_sub(MOST_PROOFS));
}

/// Takes back what rested on a digit that has left the board, and puts it back in the notes.
pub fn retract_unsupported(board: &mut Board) {
    let supported: CandidateSet = standing(board)
        .map(|proof| proof.fact.eliminations)
        .collect();
    let retracted = board.state.entries.proved() - supported;

    for cell in retracted.cells().iter() {
        board.state.entries[cell].proved -= retracted.at(cell);
        notes::give_back(board, cell, retracted.at(cell));
    }
}
