//! Lists the strong links of a position. Each is listed in both directions.

use itertools::Itertools;

use crate::logic::{Basis, Node, Position, StrongLink};
use crate::puzzle::{CellSet, Digit, House, Layout};

/// The links between the two candidates of each of `cells`, where it has just two.
pub fn in_cells(cells: CellSet, position: &Position) -> Vec<StrongLink> {
    let link_in = |cell| {
        let [low, high] = position.at(cell).pair()?;

        Some(StrongLink {
            off: Node::at(cell, low),
            on: Node::at(cell, high),
            basis: Basis::Cells(CellSet::only(cell)),
        })
    };

    both_ways(cells.iter().filter_map(link_in))
}

/// The links in those of `houses` that have just two places for `digit`.
pub fn in_houses(
    houses: impl Iterator<Item = House>,
    digit: Digit,
    position: &Position,
) -> Vec<StrongLink> {
    let link_in = |house| {
        let [one, other] = position.places_in(house, digit).pair()?;

        Some(StrongLink {
            off: Node::at(one, digit),
            on: Node::at(other, digit),
            basis: Basis::House(house),
        })
    };

    both_ways(houses.filter_map(link_in))
}

/// The links in those of `houses` whose places for `digit` fall into two groups, or a group and a
/// cell. A group lies where a box and a line cross.
pub fn between_groups(
    houses: impl Iterator<Item = House>,
    digit: Digit,
    position: &Position,
) -> Vec<StrongLink> {
    let layout = position.layout();
    let mut links = Vec::new();

    for house in houses {
        let places = position.places_in(house, digit);
        if places.len() <= 2 {
            continue;
        }

        for crossing in crossings(layout, house) {
            let inside = places & crossing.cells();
            let outside = places - inside;

            if is_one_node(layout, inside) && is_one_node(layout, outside) {
                let node = |cells| Node { digit, cells };
                links.push(StrongLink {
                    off: node(inside),
                    on: node(outside),
                    basis: Basis::House(house),
                });
            }
        }
    }

    both_ways(links.into_iter()).into_iter().unique().collect()
}

/// The lines that cross a box, or the boxes that cross a line.
fn crossings(layout: Layout, house: House) -> impl Iterator<Item = House> {
    let crosses = move |other: &House| {
        other.is_line() != house.is_line() && other.cells().intersects(house.cells())
    };

    layout.houses().filter(crosses)
}

/// Whether there are any `cells`, and they share both a box and a line.
fn is_one_node(layout: Layout, cells: CellSet) -> bool {
    layout.shared_houses(cells).count() >= 2
}

fn both_ways(links: impl Iterator<Item = StrongLink>) -> Vec<StrongLink> {
    links.flat_map(|link| [link, link.reversed()]).collect()
}
