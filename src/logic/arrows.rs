//! A chain's links as arrows between candidates, for a picture to draw.

use itertools::Itertools;

use super::{Link, Node, Pattern, Position, Step};
use crate::puzzle::{Candidate, CandidateSet, Cell, DigitSet};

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
            Pattern::Chain(chain) => {
                let back_to_start = chain.is_loop().then(|| chain.start());
                alternating(chain.nodes().chain(back_to_start))
            }
            Pattern::RemotePairs { digits, cells } => remote_pairs(*digits, cells),
            Pattern::Forcing { links, .. } => forcing(links, position),
            _ => Vec::new(),
        }
    }
}

/// Joins nodes that are false and true by turns, of which the first is false.
fn alternating(nodes: impl Iterator<Item = Node>) -> Vec<Arrow> {
    let strengths = [Strength::Strong, Strength::Weak].into_iter().cycle();
    let arrow = |((from, to), strength): ((Node, Node), Strength)| {
        shortest_arrow(from.candidates(), to.candidates(), strength)
    };

    nodes
        .tuple_windows()
        .zip(strengths)
        .filter_map(arrow)
        .collect()
}

/// Each cell loses one of the two digits and takes the other, which the next cell then loses.
fn remote_pairs(digits: DigitSet, cells: &[Cell]) -> Vec<Arrow> {
    let Some([low, high]) = digits.pair() else {
        return Vec::new();
    };

    let orders = [[low, high], [high, low]].into_iter().cycle();
    let nodes = cells
        .iter()
        .zip(orders)
        .flat_map(|(&cell, order)| order.map(|digit| Node::at(cell, digit)));

    alternating(nodes)
}

/// An arrow leads to each link from the latest one before it that helps to force it.
fn forcing(links: &[Link], position: &Position) -> Vec<Arrow> {
    let puzzle = position.puzzle();

    // Each candidate is put down to the first link that rules it out.
    let mut left = *position.candidates();
    let mut earlier: Vec<(&Link, CandidateSet)> = Vec::new();
    let mut arrows = Vec::new();

    for link in links {
        let scope = link.scope(puzzle);
        let helper = earlier.iter().rfind(|(_, gone)| gone.intersects(&scope));
        let strength = match link {
            Link::Place(..) => Strength::Strong,
            Link::Remove(..) => Strength::Weak,
        };

        if let Some((helper, _)) = helper {
            arrows.extend(shortest_arrow(subject(helper), subject(link), strength));
        }

        let gone = link.rules_out(puzzle) & left;
        left -= gone;
        earlier.push((link, gone));
    }

    arrows
}

/// The candidates that a link is drawn on.
fn subject(link: &Link) -> CandidateSet {
    match *link {
        Link::Place(placement, _) => CandidateSet::only(placement),
        Link::Remove(candidates, _) => candidates,
    }
}

/// Where an end is several candidates, the arrow uses the one that is nearest to the other end.
fn shortest_arrow(from: CandidateSet, to: CandidateSet, strength: Strength) -> Option<Arrow> {
    let distance = |a: Cell, b: Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column());

    from.iter()
        .cartesian_product(to.iter().collect_vec())
        .min_by_key(|(from, to)| distance(from.cell, to.cell))
        .map(|(from, to)| Arrow { from, to, strength })
}
