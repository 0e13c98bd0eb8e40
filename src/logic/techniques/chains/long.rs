//! The chains that may be of any length, and so search the link graph.

use itertools::Itertools;

use super::graph::LinkGraph;
use super::strong_links;
use crate::logic::techniques::findings::{Findings, Offer, Search};
use crate::logic::{Chain, Pattern, Position, StrongLink};

/// The most strong links in an AIC. With the weak ones between them, that makes 15 links.
const LONGEST_AIC: usize = 8;

/// Chains with one kind of link are easy enough to follow at any length.
const ANY_LENGTH: usize = usize::MAX;

/// The ends of remote pairs differ only if the length is even, and two cells are just a naked pair.
const FEWEST_REMOTE_PAIRS: usize = 4;

/// X-Chain: one digit, through houses in which it has just two places.
///
/// Say the only places for 4 are r1c1 and r1c5 in row 1, r2c6 and r7c6 in column 6, and r7c3 and
/// r9c2 in box 7. If r1c1 is not 4, then r1c5 is; so r2c6 is not, and r7c6 is; so r7c3 is not, and
/// r9c2 is. Since r2c2 and r3c2 see both r1c1 and r9c2, they lose 4.
pub fn x_chain(position: &Position, found: &mut Findings) -> Search {
    let chains = position.layout().digits().iter().flat_map(|digit| {
        let links = strong_links::in_houses(position.layout().houses(), digit, position);
        with_one_digit_at_both_ends(&links, position)
    });

    found.eliminate_shortest_first(chains.map(|chain| Offer::of_chain(chain, position)))
}

/// XY-Chain: through pair cells, where losing one candidate forces the other.
///
/// Say r1c1 is `{1,2}`, r1c5 is `{2,3}`, r5c5 is `{3,4}` and r5c9 is `{1,4}`. If r1c1 is not 1, the
/// four cells are 2, 3, 4 and 1. So r1c1 or r5c9 is 1, and r1c9 and r5c1 lose it.
pub fn xy_chain(position: &Position, found: &mut Findings) -> Search {
    let links = strong_links::in_cells(position.blanks(), position);
    let chains = with_one_digit_at_both_ends(&links, position).into_iter();

    found.eliminate_shortest_first(chains.map(|chain| Offer::of_chain(chain, position)))
}

/// Remote pairs: an XY-Chain whose cells all have the same candidates, so it works for both digits.
///
/// Say r1c1, r1c5, r5c5 and r5c9 are all `{1,2}`. The digits alternate along them, so one end is 1
/// and the other is 2. Since r1c9 and r5c1 see both ends, they lose both digits.
pub fn remote_pairs(position: &Position, found: &mut Findings) -> Search {
    let pair_cells = position.pair_cells();
    let mut offers = Vec::new();

    for digits in pair_cells.iter().map(|cell| position.at(cell)).unique() {
        let alike = pair_cells.filter(|cell| position.at(cell) == digits);
        let links = strong_links::in_cells(alike, position);

        for chain in with_one_digit_at_both_ends(&links, position) {
            let cells = chain.links().iter().flat_map(|link| link.cells().iter());
            let cells = cells.collect_vec();
            let ends = chain.start().cells | chain.end().cells;

            if cells.len() >= FEWEST_REMOTE_PAIRS {
                let seeing_both_ends = position.puzzle().common_peers(ends);

                offers.push(Offer {
                    size: cells.len(),
                    eliminations: position.candidates().within(seeing_both_ends, digits),
                    pattern: Pattern::RemotePairs { digits, cells },
                });
            }
        }
    }

    found.eliminate_shortest_first(offers)
}

/// AIC, the alternating inference chain: links in houses and links in cells, in any mixture.
///
/// Say row 1 has its 4 in r1c1 or r1c5, and row 5 has its 7 in r5c1 or r5c9. Also r4c5 is `{4,8}`,
/// and box 6 has its 8 in r4c7 or r5c9. If r1c1 is not 4, then r1c5 is; so r4c5 is 8; so r5c9 is 8;
/// so r5c1 is 7. Thus r1c1 is 4 or r5c1 is 7, and either way r1c1 is not 7 and r5c1 is not 4.
pub fn aic(position: &Position, found: &mut Findings) -> Search {
    let graph = LinkGraph::new(&plain_links(position), position);
    let chains = graph.chains(LONGEST_AIC);

    found.eliminate_shortest_first(chains.map(|chain| closed_if_possible(chain, position)))
}

/// Grouped AIC: an AIC in which two or three places in one box and line act as one.
///
/// Say row 1 has its 4 in r1c1, r1c2 or r1c7. If r1c7 is not 4, then r1c1 or r1c2 is. Either of
/// those rules out 4 in the rest of box 1, so the chain can go on from there.
pub fn grouped_aic(position: &Position, found: &mut Findings) -> Search {
    let mut links = plain_links(position);
    for digit in position.layout().digits().iter() {
        links.extend(strong_links::between_groups(
            position.layout().houses(),
            digit,
            position,
        ));
    }

    let graph = LinkGraph::new(&links, position);
    let chains = graph
        .chains(LONGEST_AIC)
        .filter(|chain| chain.links().iter().any(|link| link.has_group()));

    found.eliminate_shortest_first(chains.map(|chain| closed_if_possible(chain, position)))
}

/// The links in cells, and those between a house's only two places.
fn plain_links(position: &Position) -> Vec<StrongLink> {
    let mut links = strong_links::in_cells(position.layout().cells(), position);
    for digit in position.layout().digits().iter() {
        links.extend(strong_links::in_houses(
            position.layout().houses(),
            digit,
            position,
        ));
    }

    links
}

/// The chains through `links` that put one digit in this cell or that one.
fn with_one_digit_at_both_ends(links: &[StrongLink], position: &Position) -> Vec<Chain> {
    LinkGraph::new(links, position)
        .chains(ANY_LENGTH)
        .filter(|chain| chain.as_one_node().is_some_and(|ends| ends.is_group()))
        .collect()
}

/// A loop is harder to follow than an open chain, so it is closed only if that removes more.
fn closed_if_possible(chain: Chain, position: &Position) -> Offer {
    let end_rules_out_start = chain.start().is_within(&chain.end().rivals(position));
    if !end_rules_out_start {
        return Offer::of_chain(chain, position);
    }

    let closed = Offer::of_chain(Chain::closed(chain.links().to_vec()), position);
    let open = Offer::of_chain(chain, position);

    if closed.eliminations == open.eliminations {
        open
    } else {
        closed
    }
}
