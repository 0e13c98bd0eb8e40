//! The graph that every long chain is a route through.
//!
//! Its vertices are strong links, and a weak link leads from one to another. The search is breadth
//! first, and follows only one shortest route between two links, which keeps hints short.

use std::collections::VecDeque;

use itertools::Itertools;

use crate::logic::{Chain, Position, StrongLink};
use crate::puzzle::CandidateSet;

pub struct LinkGraph {
    vertices: Vec<Vertex>,
}

struct Vertex {
    link: StrongLink,
    /// What is false if the link's `off` is true, and what is false if its `on` is.
    rivals_of_off: CandidateSet,
    rivals_of_on: CandidateSet,
    /// The indices of the vertices whose `off` this one's `on` rules out.
    successors: Vec<usize>,
}

/// How the search first came to a vertex.
#[derive(Clone, Copy)]
struct Arrival {
    from: Option<usize>,
    /// How many strong links the route has, this one included.
    length: usize,
}

impl LinkGraph {
    pub fn new(links: &[StrongLink], position: &Position) -> Self {
        let vertex = |&link: &StrongLink| {
            let rivals_of_on = link.on.rivals(position);
            let follows = |next: &StrongLink| next.off.is_within(&rivals_of_on);

            Vertex {
                link,
                rivals_of_off: link.off.rivals(position),
                rivals_of_on,
                successors: links.iter().positions(follows).collect(),
            }
        };

        Self {
            vertices: links.iter().map(vertex).collect(),
        }
    }

    /// The open chains of from two to `longest` strong links whose ends have a rival in common.
    ///
    /// None passes through a node twice, though its end may be its start.
    pub fn chains(&self, longest: usize) -> impl Iterator<Item = Chain> {
        (0..self.vertices.len())
            .flat_map(move |first| self.chains_from(first, longest))
            .filter(repeats_no_node)
    }

    fn chains_from(&self, first: usize, longest: usize) -> Vec<Chain> {
        let rivals_of_start = &self.vertices[first].rivals_of_off;

        let mut arrivals = vec![None; self.vertices.len()];
        let start = Arrival {
            from: None,
            length: 1,
        };
        arrivals[first] = Some(start);

        let mut chains = Vec::new();
        let mut queue = VecDeque::from([(first, start.length)]);

        while let Some((index, length)) = queue.pop_front() {
            let vertex = &self.vertices[index];

            if index != first && vertex.rivals_of_on.intersects(rivals_of_start) {
                chains.push(self.route_to(index, &arrivals));
            }
            if length == longest {
                continue;
            }

            for &next in &vertex.successors {
                if arrivals[next].is_none() {
                    let arrival = Arrival {
                        from: Some(index),
                        length: length + 1,
                    };

                    arrivals[next] = Some(arrival);
                    queue.push_back((next, arrival.length));
                }
            }
        }

        chains
    }

    fn route_to(&self, last: usize, arrivals: &[Option<Arrival>]) -> Chain {
        let backwards = std::iter::successors(Some(last), |&index| arrivals[index]?.from);

        let mut links = backwards
            .map(|index| self.vertices[index].link)
            .collect_vec();
        links.reverse();

        Chain::open(links)
    }
}

/// A chain that does repeat one holds a shorter chain, which makes a better hint.
fn repeats_no_node(chain: &Chain) -> bool {
    let is_round_trip = chain.start() == chain.end();
    let mut seen = CandidateSet::EMPTY;

    chain.nodes().skip(is_round_trip.into()).all(|node| {
        let is_new = !node.cells.intersects(seen[node.digit]);
        seen[node.digit] |= node.cells;

        is_new
    })
}
