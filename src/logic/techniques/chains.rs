//! Chains that prove "this end or that end holds the digit", so that no cell which sees both can.

use std::collections::VecDeque;

use itertools::Itertools;

use super::{Findings, GO_ON, Search};
use crate::logic::{Pattern, Position};
use crate::puzzle::{Candidate, CandidateSet, Cell, CellSet, Digit, House};

/// A house, and its only two places for some digit: if the first is not that digit, the second is.
type Pair = (House, [Cell; 2]);

/// Two parallel lines with two places each, of which one from each lie in line.
pub fn skyscraper(position: &Position, found: &mut Findings) -> Search {
    two_pairs(position, found, |(first, [_, a]), (second, [b, _])| {
        first.kind() == second.kind() && (a.row() == b.row() || a.column() == b.column())
    })
}

/// A row and a column with two places each, of which one from each share a box.
pub fn two_string_kite(position: &Position, found: &mut Findings) -> Search {
    two_pairs(position, found, |(first, [_, a]), (second, [b, _])| {
        first.kind() != second.kind() && a.block() == b.block()
    })
}

fn two_pairs(position: &Position, found: &mut Findings, joined: fn(Pair, Pair) -> bool) -> Search {
    for digit in Digit::all() {
        for (first, second) in pairs(House::lines(), digit, position)
            .into_iter()
            .tuple_combinations()
        {
            let ([start, a], [b, end]) = (first.1, second.1);
            if first.0 != second.0
                && [start, a, b, end].iter().all_unique()
                && joined(first, second)
            {
                let eliminations = position.seeing_all(CellSet::only(start).with(end), digit);
                found.eliminate(eliminations, || Pattern::DigitChain {
                    digit,
                    pairs: vec![first, second],
                })?;
            }
        }
    }
    GO_ON
}

pub fn x_chain(position: &Position, found: &mut Findings) -> Search {
    let mut chains = Vec::new();
    for digit in Digit::all() {
        let all = pairs(House::all(), digit, position);
        let after = |(_, [_, on]): Pair| {
            all.iter()
                .copied()
                .filter(move |(_, [off, _])| on.peers().contains(*off))
        };
        for &first in &all {
            breadth_first(first, after, |chain| {
                let ends = CellSet::only(first.1[0]).with(chain[chain.len() - 1].1[1]);
                let eliminations = position.seeing_all(ends, digit);
                if !eliminations.is_empty()
                    && chain.iter().flat_map(|(_, cells)| cells).all_unique()
                {
                    chains.push((
                        chain.len(),
                        eliminations,
                        Pattern::DigitChain {
                            digit,
                            pairs: chain.to_vec(),
                        },
                    ));
                }
            });
        }
    }
    found.eliminate_shortest_first(chains)
}

pub fn xy_chain(position: &Position, found: &mut Findings) -> Search {
    let mut chains = Vec::new();
    let pair_cells = position.pair_cells();
    for start in pair_cells.iter() {
        for digit in position.at(start).iter() {
            follow_pair_cells(
                Candidate::new(start, digit),
                pair_cells,
                position,
                |forced, eliminations| {
                    chains.push((
                        forced.len(),
                        eliminations,
                        Pattern::PairChain {
                            digit,
                            forced: forced.to_vec(),
                        },
                    ));
                },
            );
        }
    }
    found.eliminate_shortest_first(chains)
}

/// An XY-chain whose cells all have the same candidates, which therefore works for both digits.
pub fn remote_pairs(position: &Position, found: &mut Findings) -> Search {
    const SHORTEST: usize = 4;
    let mut chains = Vec::new();
    let pair_cells = position.pair_cells();
    for start in pair_cells.iter() {
        let digits = position.at(start);
        let alike = pair_cells.filter(|cell| position.at(cell) == digits);
        for digit in digits.iter().filter(|_| alike.len() >= SHORTEST) {
            follow_pair_cells(
                Candidate::new(start, digit),
                alike,
                position,
                |forced, _| {
                    let cells = forced.iter().map(|link| link.cell).collect_vec();
                    let seeing = start.peers() & cells[cells.len() - 1].peers();
                    if cells.len() >= SHORTEST {
                        let eliminations = position.candidates().within(seeing, digits);
                        chains.push((
                            cells.len(),
                            eliminations,
                            Pattern::RemotePairs { digits, cells },
                        ));
                    }
                },
            );
        }
    }
    found.eliminate_shortest_first(chains)
}

/// Supposes that `start` is false, and visits each chain through `cells` that forces its digit elsewhere and
/// so eliminates something.
fn follow_pair_cells(
    start: Candidate,
    cells: CellSet,
    position: &Position,
    mut visit: impl FnMut(&[Candidate], CandidateSet),
) {
    let without = |cell: Cell, digit| {
        Some(Candidate::new(
            cell,
            position.at(cell).without(digit).single()?,
        ))
    };
    let after = |on: Candidate| {
        let next = cells.without(start.cell) & on.cell.peers() & position.places(on.digit);
        next.iter().filter_map(move |cell| without(cell, on.digit))
    };
    let Some(first) = without(start.cell, start.digit) else {
        return;
    };
    breadth_first(first, after, |forced| {
        let last = forced[forced.len() - 1];
        if last.digit == start.digit {
            let eliminations =
                position.seeing_all(CellSet::only(start.cell).with(last.cell), start.digit);
            if !eliminations.is_empty() && forced.iter().map(|link| link.cell).all_unique() {
                visit(forced, eliminations);
            }
        }
    });
}

/// Each pair in both directions.
fn pairs(houses: impl Iterator<Item = House>, digit: Digit, position: &Position) -> Vec<Pair> {
    let pairs = houses.filter_map(|house| Some((house, position.places_in(house, digit).pair()?)));
    pairs
        .flat_map(|(house, [a, b])| [(house, [a, b]), (house, [b, a])])
        .collect()
}

/// Visits a shortest route from `start` to everything that can be reached from it.
fn breadth_first<N: Copy + PartialEq, I: Iterator<Item = N>>(
    start: N,
    after: impl Fn(N) -> I,
    mut visit: impl FnMut(&[N]),
) {
    let mut reached = vec![start];
    let mut routes = VecDeque::from([vec![start]]);
    while let Some(route) = routes.pop_front() {
        visit(&route);
        for next in after(route[route.len() - 1]) {
            if !reached.contains(&next) {
                reached.push(next);
                routes.push_back([&route[..], &[next]].concat());
            }
        }
    }
}
