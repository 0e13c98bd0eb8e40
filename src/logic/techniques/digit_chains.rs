//! Chains that follow one digit through houses in which it has just two places.
//!
//! Each proves that one of its two ends holds the digit, so a cell that sees both ends loses it. No
//! chain passes through a cell twice.

use itertools::Itertools;

use super::findings::{Chain, Findings, KEEP_SEARCHING, Search};
use super::routes;
use crate::logic::{Pattern, Position};
use crate::puzzle::{CandidateSet, Cell, CellSet, Digit, House};

/// A house's only two places for a digit: if `off` does not hold the digit, then `on` does.
#[derive(Clone, Copy, PartialEq)]
struct StrongLink {
    house: House,
    off: Cell,
    on: Cell,
}

/// Skyscraper: two parallel lines have two places each, and a crossing line joins one from each.
///
/// At most one of the 4s in column 1 is right, so r1c5 or r5c6 is 4. Each `x` sees both, and loses
/// 4:
///
/// ```text
/// 4 . . | . 4 . | . . .
///       |     x |
///       |     x |
/// ------+-------+------
///       |   x   |
/// 4 . . | . . 4 | . . .
///       |   x   |
/// ```
pub fn skyscraper(position: &Position, found: &mut Findings) -> Search {
    chains_of_two_lines(is_skyscraper, position, found)
}

fn is_skyscraper(first: StrongLink, second: StrongLink) -> bool {
    let are_parallel = first.house.kind() == second.house.kind();
    let meet_in_a_row = first.on.row() == second.off.row();
    let meet_in_a_column = first.on.column() == second.off.column();

    are_parallel && (meet_in_a_row || meet_in_a_column)
}

/// Two-string kite: a row and a column have two places each, and a box joins one from each.
///
/// Say row 1 has its 4 in r1c2 or r1c7, and column 1 has its 4 in r3c1 or r8c1. Since r1c2 and r3c1
/// share a box, at most one of them is 4. So r1c7 or r8c1 is, and r8c7 loses 4.
pub fn two_string_kite(position: &Position, found: &mut Findings) -> Search {
    chains_of_two_lines(is_kite, position, found)
}

fn is_kite(first: StrongLink, second: StrongLink) -> bool {
    let are_crossing = first.house.kind() != second.house.kind();

    are_crossing && first.on.box_house() == second.off.box_house()
}

/// Finds the chains of two strong links, in different lines, that `has_shape` accepts.
fn chains_of_two_lines(
    has_shape: fn(StrongLink, StrongLink) -> bool,
    position: &Position,
    found: &mut Findings,
) -> Search {
    for digit in Digit::all() {
        let links = strong_links(House::lines(), digit, position);

        for (first, second) in links.into_iter().tuple_combinations() {
            let chain = [first, second];

            if first.house != second.house && has_shape(first, second) && repeats_no_cell(&chain) {
                let eliminations = seeing_both_ends(&chain, digit, position);
                found.eliminate(eliminations, || pattern(&chain, digit))?;
            }
        }
    }

    KEEP_SEARCHING
}

/// X-Chain: any number of strong links, in which each one's end sees the next one's start.
///
/// Say the only places for 4 are r1c1 and r1c5 in row 1, r2c6 and r7c6 in column 6, and r7c3 and
/// r9c2 in box 7. If r1c1 is not 4, then r1c5 is; so r2c6 is not, and r7c6 is; so r7c3 is not, and
/// r9c2 is. Since r2c2 and r3c2 see both r1c1 and r9c2, they lose 4.
pub fn x_chain(position: &Position, found: &mut Findings) -> Search {
    let mut chains = Vec::new();

    for digit in Digit::all() {
        let links = strong_links(House::all(), digit, position);
        let successors = |link: StrongLink| {
            let ruled_out = link.on.peers();
            links
                .iter()
                .copied()
                .filter(move |next| ruled_out.contains(next.off))
        };

        for &first in &links {
            routes::for_each_shortest(first, successors, |chain| {
                let eliminations = seeing_both_ends(chain, digit, position);

                if !eliminations.is_empty() && repeats_no_cell(chain) {
                    chains.push(Chain {
                        length: chain.len(),
                        eliminations,
                        pattern: pattern(chain, digit),
                    });
                }
            });
        }
    }

    found.eliminate_shortest_first(chains)
}

/// The strong links for `digit` in `houses`. Each is listed in both directions.
fn strong_links(
    houses: impl Iterator<Item = House>,
    digit: Digit,
    position: &Position,
) -> Vec<StrongLink> {
    let mut links = Vec::new();

    for house in houses {
        if let Some([one, other]) = position.places_in(house, digit).pair() {
            let link = |off, on| StrongLink { house, off, on };
            links.extend([link(one, other), link(other, one)]);
        }
    }

    links
}

fn repeats_no_cell(chain: &[StrongLink]) -> bool {
    let cells: CellSet = chain.iter().flat_map(|link| [link.off, link.on]).collect();

    cells.len() == 2 * chain.len()
}

/// The candidates that a chain eliminates. It must have at least one link.
fn seeing_both_ends(chain: &[StrongLink], digit: Digit, position: &Position) -> CandidateSet {
    let start = chain[0].off;
    let end = chain[chain.len() - 1].on;

    position.seeing_all(CellSet::only(start).with(end), digit)
}

fn pattern(chain: &[StrongLink], digit: Digit) -> Pattern {
    let pairs = chain
        .iter()
        .map(|link| (link.house, [link.off, link.on]))
        .collect();

    Pattern::DigitChain { digit, pairs }
}
