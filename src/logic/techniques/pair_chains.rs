//! Chains through cells that have two candidates, where losing one candidate forces the other.
//!
//! Each proves that one of its two ends holds a digit, so a cell that sees both ends loses it. No
//! chain passes through a cell twice.

use itertools::Itertools;

use super::findings::{Chain, Findings, Search};
use super::routes;
use crate::logic::{Pattern, Position};
use crate::puzzle::{Candidate, CandidateSet, Cell, CellSet, Digit};

/// The ends of remote pairs differ only if the length is even, and two cells are just a naked pair.
const FEWEST_REMOTE_PAIRS: usize = 4;

/// XY-Chain: if the first cell is not some digit, each cell forces the next until the last one is.
///
/// Say r1c1 is `{1,2}`, r1c5 is `{2,3}`, r5c5 is `{3,4}` and r5c9 is `{1,4}`. If r1c1 is not 1, the
/// four cells are 2, 3, 4 and 1. So r1c1 or r5c9 is 1, and r1c9 and r5c1 lose it.
pub fn xy_chain(position: &Position, found: &mut Findings) -> Search {
    let pair_cells = position.pair_cells();
    let mut chains = Vec::new();

    for cell in pair_cells.iter() {
        for digit in position.at(cell).iter() {
            let denied = Candidate { cell, digit };

            for_each_chain(denied, pair_cells, position, |forced, eliminations| {
                chains.push(Chain {
                    length: forced.len(),
                    eliminations,
                    pattern: Pattern::PairChain {
                        digit,
                        forced: forced.to_vec(),
                    },
                });
            });
        }
    }

    found.eliminate_shortest_first(chains)
}

/// Remote pairs: an XY-Chain whose cells all have the same candidates, so it works for both digits.
///
/// Say r1c1, r1c5, r5c5 and r5c9 are all `{1,2}`. The digits alternate along them, so one end is 1
/// and the other is 2. Since r1c9 and r5c1 see both ends, they lose both digits.
pub fn remote_pairs(position: &Position, found: &mut Findings) -> Search {
    let pair_cells = position.pair_cells();
    let mut chains = Vec::new();

    for start in pair_cells.iter() {
        let digits = position.at(start);
        let alike = pair_cells.filter(|cell| position.at(cell) == digits);
        if alike.len() < FEWEST_REMOTE_PAIRS {
            continue;
        }

        for digit in digits.iter() {
            let denied = Candidate::new(start, digit);

            for_each_chain(denied, alike, position, |forced, _| {
                if forced.len() < FEWEST_REMOTE_PAIRS {
                    return;
                }

                let cells = forced.iter().map(|link| link.cell).collect_vec();
                let end = cells[cells.len() - 1];
                let seeing_both_ends = start.peers() & end.peers();

                chains.push(Chain {
                    length: cells.len(),
                    eliminations: position.candidates().within(seeing_both_ends, digits),
                    pattern: Pattern::RemotePairs { digits, cells },
                });
            });
        }
    }

    found.eliminate_shortest_first(chains)
}

/// Supposes that `denied` is false, and follows what that forces through `pair_cells`.
///
/// It visits each chain that ends by forcing the denied digit and that eliminates something.
/// `visit` gets the forced placements in order, and the eliminations.
fn for_each_chain(
    denied: Candidate,
    pair_cells: CellSet,
    position: &Position,
    mut visit: impl FnMut(&[Candidate], CandidateSet),
) {
    let Some(first) = other_candidate(denied.cell, denied.digit, position) else {
        return;
    };

    let usable = pair_cells.without(denied.cell);
    let successors = |placed: Candidate| {
        let losing = usable & placed.cell.peers() & position.places(placed.digit);
        losing
            .iter()
            .filter_map(move |cell| other_candidate(cell, placed.digit, position))
    };

    routes::for_each_shortest(first, successors, |forced| {
        let last = forced[forced.len() - 1];
        if last.digit != denied.digit {
            return;
        }

        let ends = CellSet::only(denied.cell).with(last.cell);
        let eliminations = position.seeing_all(ends, denied.digit);

        if !eliminations.is_empty() && repeats_no_cell(forced) {
            visit(forced, eliminations);
        }
    });
}

/// What a pair cell must hold if it is not `digit`.
fn other_candidate(cell: Cell, digit: Digit, position: &Position) -> Option<Candidate> {
    let other = position.at(cell).without(digit).single()?;

    Some(Candidate::new(cell, other))
}

fn repeats_no_cell(chain: &[Candidate]) -> bool {
    chain.iter().map(|link| link.cell).all_unique()
}
