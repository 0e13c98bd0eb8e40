//! A chain's links as arrows between candidates, for a picture to draw.

use itertools::Itertools;

use super::{Link, Pattern, Position, Reason, Step};
use crate::puzzle::{Candidate, Cell, Digit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub from: Candidate,
    pub to: Candidate,
    pub strength: Strength,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// It leads to a candidate that must be true.
    Strong,
    /// It leads to a candidate that must be false.
    Weak,
}

impl Step {
    /// A step that is no chain has none. `position` is the one in which it was found.
    pub fn arrows(&self, position: &Position) -> Vec<Arrow> {
        match &self.pattern {
            Pattern::DigitChain { digit, pairs } => {
                let cells = pairs.iter().flat_map(|&(_, pair)| pair);
                alternating(cells.map(|cell| Candidate::new(cell, *digit)))
            }
            Pattern::PairChain { digit, forced } => through_pair_cells(*digit, forced),
            Pattern::RemotePairs { digits, cells } => {
                let Some([low, high]) = digits.pair() else {
                    return Vec::new();
                };

                let taken = cells.iter().zip([high, low].into_iter().cycle());
                let forced = taken.map(|(&cell, digit)| Candidate::new(cell, digit));
                through_pair_cells(low, &forced.collect_vec())
            }
            Pattern::Forcing { links, .. } => forcing(links, position),
            _ => Vec::new(),
        }
    }
}

/// Joins candidates that are false and true by turns, of which the first is false.
fn alternating(candidates: impl Iterator<Item = Candidate>) -> Vec<Arrow> {
    let strengths = [Strength::Strong, Strength::Weak].into_iter().cycle();
    let arrow = |((from, to), strength)| Arrow { from, to, strength };

    candidates
        .tuple_windows()
        .zip(strengths)
        .map(arrow)
        .collect()
}

/// Each cell loses the digit of the one before it, and the first loses `denied`.
fn through_pair_cells(denied: Digit, forced: &[Candidate]) -> Vec<Arrow> {
    let lost = [denied].into_iter().chain(forced.iter().map(|it| it.digit));
    let both = |(&taken, lost): (&Candidate, Digit)| [Candidate::new(taken.cell, lost), taken];

    alternating(forced.iter().zip(lost).flat_map(both))
}

/// An arrow leads to each link from every earlier one that helps to force it.
fn forcing(links: &[Link], position: &Position) -> Vec<Arrow> {
    links
        .iter()
        .tuple_combinations()
        .filter(|(earlier, later)| helps_to_force(earlier.placement, later, position))
        .map(|(earlier, later)| Arrow {
            from: earlier.placement,
            to: later.placement,
            strength: Strength::Strong,
        })
        .collect()
}

fn helps_to_force(earlier: Candidate, later: &Link, position: &Position) -> bool {
    let Candidate { cell, digit } = later.placement;
    let puzzle = position.puzzle();
    let is_seen = |other: Cell| puzzle.peers(earlier.cell).contains(other);

    match later.reason {
        Reason::Assumed => false,
        Reason::LastCandidate => is_seen(cell) && position.at(cell).contains(earlier.digit),
        Reason::LastInCage => puzzle.cage_index(cell) == puzzle.cage_index(earlier.cell),
        Reason::OnlyPlace(house) => {
            let rivals = position.places_in(house, digit).without(cell);
            rivals.contains(earlier.cell) || (earlier.digit == digit && rivals.iter().any(is_seen))
        }
    }
}
