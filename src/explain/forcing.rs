//! The sentences for a forcing chain: a supposition, what it forces, and what then breaks.
//!
//! Every link gives its reason, so a player can check the chain one line at a time.

use super::scene::Scene;
use super::words::{number, numbered_lines};
use crate::logic::{Contradiction, Link, Reason};
use crate::puzzle::Candidate;

pub fn chain(scene: &Scene, links: &[Link], contradiction: Contradiction) -> String {
    let Some((assumption, forced)) = links.split_first() else {
        return scene.conclusion();
    };

    let Candidate { cell, digit } = assumption.placement;
    let opening = format!("Suppose {cell} is {digit}.");
    let ending = format!(
        "Now {broken}. So the supposition was wrong: {conclusion}.",
        broken = what_breaks(contradiction),
        conclusion = scene.conclusion(),
    );

    if forced.is_empty() {
        return format!("{opening} {ending}");
    }

    let lines = numbered_lines(forced.iter().map(forced_placement));
    format!("{opening} Then:\n{lines}\n{ending}")
}

fn forced_placement(link: &Link) -> String {
    let Candidate { cell, digit } = link.placement;

    match link.reason {
        Reason::OnlyPlace(house) => format!("{cell} is {digit}, its last place in {house}."),
        Reason::LastInCage => format!("{cell} is {digit}, to complete its cage."),
        // Only a chain's first link is assumed, and that one never comes here.
        Reason::LastCandidate | Reason::Assumed => {
            format!("{cell} is {digit}, its last candidate.")
        }
    }
}

fn what_breaks(contradiction: Contradiction) -> String {
    match contradiction {
        Contradiction::NoCandidate(cell) => format!("{cell} has no candidate left"),
        Contradiction::NoPlace(house, digit) => format!("{house} has no place for {digit}"),
        Contradiction::WrongSum { cell, needed } => {
            let needed = number(needed);
            format!("{cell} would have to be {needed} to complete its cage, and it cannot be")
        }
    }
}
