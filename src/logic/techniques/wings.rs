use itertools::Itertools;

use super::{Findings, GO_ON, Search};
use crate::logic::{Pattern, Position};
use crate::puzzle::{CellSet, House};

/// A pivot `xy` sees pincers `xz` and `yz`, so one pincer is `z`.
pub fn xy(position: &Position, found: &mut Findings) -> Search {
    pivoted(2, position, found)
}

/// A pivot `xyz` sees pincers `xz` and `yz`, so one of the three is `z`.
pub fn xyz(position: &Position, found: &mut Findings) -> Search {
    pivoted(3, position, found)
}

fn pivoted(pivot_size: usize, position: &Position, found: &mut Findings) -> Search {
    let pair_cells = position.pair_cells();
    for pivot in position
        .blanks()
        .iter()
        .filter(|&cell| position.at(cell).len() == pivot_size)
    {
        for (a, b) in (pair_cells & position.puzzle().peers(pivot))
            .iter()
            .tuple_combinations()
        {
            let Some(digit) = (position.at(a) & position.at(b)).single() else {
                continue;
            };
            if position.at(pivot).with(digit) != position.at(a) | position.at(b)
                || position.at(pivot).without(digit).len() != 2
            {
                continue;
            }
            let holders = CellSet::from_iter([pivot, a, b]) & position.places(digit);
            found.eliminate(position.seeing_all(holders, digit), || Pattern::Wing {
                digit,
                pivot,
                pincers: [a, b],
            })?;
        }
    }
    GO_ON
}

/// Two cells `xy` cannot both be `x`, or some house would have no place for it; so one of them is `y`.
pub fn w(position: &Position, found: &mut Findings) -> Search {
    let pair_cells = position.pair_cells().iter().tuple_combinations();
    for (a, b) in
        pair_cells.filter(|&(a, b)| position.at(a) == position.at(b) && !a.peers().contains(b))
    {
        let Some([x, y]) = position.at(a).pair() else {
            continue;
        };
        for (linking, digit) in [(x, y), (y, x)] {
            let eliminations = position.seeing_all(CellSet::only(a).with(b), digit);
            let bridges = House::all()
                .filter_map(|house| Some((house, position.places_in(house, linking).pair()?)));
            let mut bridges =
                bridges.flat_map(|(house, [p, q])| [(house, [p, q]), (house, [q, p])]);
            if !eliminations.is_empty()
                && let Some((house, bridge)) =
                    bridges.find(|(_, [p, q])| a.peers().contains(*p) && b.peers().contains(*q))
            {
                found.eliminate(eliminations, || Pattern::WWing {
                    digit,
                    linking,
                    ends: [a, b],
                    house,
                    bridge,
                })?;
            }
        }
    }
    GO_ON
}
