//! The breadth-first search behind chains.
//!
//! It follows only one shortest route to each node, which keeps hints short and the search small.

use std::collections::VecDeque;

/// Visits one shortest route from `start` to each node that can be reached, nearest first.
///
/// A route includes both of its ends, so it is never empty. The first is `start` alone.
pub fn for_each_shortest<Node, Successors>(
    start: Node,
    successors: impl Fn(Node) -> Successors,
    mut visit: impl FnMut(&[Node]),
) where
    Node: Copy + PartialEq,
    Successors: Iterator<Item = Node>,
{
    let mut reached = vec![start];
    let mut routes = VecDeque::from([vec![start]]);

    while let Some(route) = routes.pop_front() {
        visit(&route);

        let end = route[route.len() - 1];
        for next in successors(end) {
            if reached.contains(&next) {
                continue;
            }

            reached.push(next);
            routes.push_back([route.as_slice(), &[next]].concat());
        }
    }
}
