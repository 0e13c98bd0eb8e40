//! The sentences for chains of strong and weak links.
//!
//! Each strong link is a numbered line, which starts with the weak link that leads to it. So a
//! player can check the chain one line at a time, beside its arrows.

use super::context::{Detail, HintContext};
use super::words::{and, numbered_lines, or};
use crate::logic::{Basis, Chain, Node, StrongLink};
use crate::puzzle::CellSet;

pub fn chain(context: &HintContext, chain: &Chain) -> String {
    let mut lines = Vec::new();
    let mut before = None;

    for &link in chain.links() {
        let forced = what_is_forced(context, link);

        lines.push(match before {
            Some(before) => format!("{}, so {forced}.", what_is_lost(before, link.off)),
            None => format!("Then {forced}."),
        });
        before = Some(link.on);
    }

    format!(
        "Suppose {start}.\n{lines}\n{ending}",
        start = denied(chain.start()),
        lines = numbered_lines(lines),
        ending = ending(context, chain),
    )
}

/// The weak link from a node that is true to one that is therefore false.
fn what_is_lost(cause: Node, lost: Node) -> String {
    if cause.cells == lost.cells {
        return format!("Then it is not {}", lost.digit);
    }

    let cells = and(lost.cells.iter());
    format!("That rules out {} in {cells}", lost.digit)
}

/// The strong link, once its first node is known to be false.
fn what_is_forced(context: &HintContext, link: StrongLink) -> String {
    let Node { digit, cells } = link.on;

    match link.basis {
        Basis::House(house) if link.on.is_group() => {
            format!("{house} has its {digit} in {}", or(cells.iter()))
        }
        Basis::House(house) => format!("{}, the only other place in {house}", affirmed(link.on)),
        Basis::Cells(set) if set.len() == 1 => format!("it is {digit}, its other candidate"),
        Basis::Cells(set) => set_is_locked(context, set, link),
    }
}

/// An almost locked set that has lost one digit holds all its others.
fn set_is_locked(context: &HintContext, set: CellSet, link: StrongLink) -> String {
    let digits = context.position.in_cells(set).without(link.off.digit);
    let locked = format!("{} must hold {}", and(set.iter()), and(digits.iter()));

    if context.detail <= Detail::Brief {
        return locked;
    }

    let Node { digit, cells } = link.on;
    format!("{locked}, with the {digit} in {}", or(cells.iter()))
}

fn ending(context: &HintContext, chain: &Chain) -> String {
    if chain.is_loop() {
        return ending_of_loop(context, chain);
    }

    let start = affirmed(chain.start());
    let end = affirmed(chain.end());
    let conclusion = context.conclusion();

    match chain.as_one_node() {
        Some(ends) if ends.is_group() => context.conclusion_from_one_of(ends.cells, ends.digit),
        Some(_) => format!("That denies the supposition, so {start} after all: {conclusion}."),
        None => format!("So {start}, or else {end}. What clashes with both goes: {conclusion}."),
    }
}

fn ending_of_loop(context: &HintContext, chain: &Chain) -> String {
    let is_set = |link: &StrongLink| matches!(link.basis, Basis::Cells(set) if set.len() > 1);
    let of_sets = if chain.links().iter().any(is_set) {
        ". Each set keeps its other digits"
    } else {
        ""
    };

    format!(
        "{lost}, where we began, so this is a loop. Either it runs this way, or it runs backwards \
         and uses each digit that was ruled out{of_sets}. What clashes with both ways goes: \
         {conclusion}.",
        lost = what_is_lost(chain.end(), chain.start()),
        conclusion = context.conclusion(),
    )
}

/// Such as `r1c1 is 5`, or `r1c1 or r1c2 is 5`.
fn affirmed(node: Node) -> String {
    format!("{} is {}", or(node.cells.iter()), node.digit)
}

/// Such as `r1c1 is not 5`, or `r1c1 and r1c2 are not 5`.
fn denied(node: Node) -> String {
    let verb = if node.is_group() { "are" } else { "is" };

    format!("{} {verb} not {}", and(node.cells.iter()), node.digit)
}
