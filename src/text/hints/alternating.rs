//! The sentences for chains of strong and weak links.
//!
//! Each strong link is a numbered line, which starts with the weak link that leads to it. So a
//! player can check the chain one line at a time, beside its arrows.

use super::context::{Detail, HintContext};
use crate::logic::{Basis, Chain, Node, StrongLink};
use crate::puzzle::CellSet;
use crate::text::lists::numbered_lines;
use crate::text::{Phrase, and, or, say};

pub fn chain(context: &HintContext, chain: &Chain) -> String {
    let mut lines = Vec::new();
    let mut before = None;

    for &link in chain.links() {
        let forced = what_is_forced(context, link);

        lines.push(match before {
            Some(before) => say!(
                context.language,
                "chain-later-link",
                lost = what_is_lost(before, link.off),
                forced
            ),
            None => say!(context.language, "chain-first-link", forced),
        });
        before = Some(link.on);
    }

    let Node { cells, digit } = chain.start();
    let opening = say!(
        context.language,
        "chain-opening",
        count = cells.len(),
        cells = and(cells.iter()),
        digit
    );

    [opening, numbered_lines(lines), ending(context, chain)].join("\n")
}

/// The weak link from a node that is true to one that is therefore false.
fn what_is_lost(cause: Node, lost: Node) -> impl Phrase {
    let Node { cells, digit } = lost;

    move |language| {
        if cause.cells == cells {
            say!(language, "chain-lost-in-cell", digit)
        } else {
            say!(
                language,
                "chain-lost-elsewhere",
                digit,
                cells = and(cells.iter())
            )
        }
    }
}

/// The strong link, once its first node is known to be false.
fn what_is_forced(context: &HintContext, link: StrongLink) -> String {
    let Node { digit, cells } = link.on;
    let places = or(cells.iter());

    match link.basis {
        Basis::House(house) if link.on.is_group() => {
            say!(context.language, "chain-forced-group", house, digit, places)
        }
        Basis::House(house) => say!(
            context.language,
            "chain-forced-place",
            cell = places,
            digit,
            house
        ),
        Basis::Cells(set) if set.len() == 1 => {
            say!(context.language, "chain-forced-candidate", digit)
        }
        Basis::Cells(set) => set_is_locked(context, set, link),
    }
}

/// An almost locked set that has lost one digit holds all its others.
fn set_is_locked(context: &HintContext, set: CellSet, link: StrongLink) -> String {
    let left = context.position.in_cells(set).without(link.off.digit);
    let cells = and(set.iter());
    let digits = and(left.iter());

    if context.detail <= Detail::Brief {
        return say!(context.language, "chain-forced-set", cells, digits);
    }

    say!(
        context.language,
        "chain-forced-set-and-digit",
        cells,
        digits,
        digit = link.on.digit,
        places = or(link.on.cells.iter())
    )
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
        Some(_) => say!(context.language, "chain-denies-itself", start, conclusion),
        None => say!(context.language, "chain-either-end", start, end, conclusion),
    }
}

fn ending_of_loop(context: &HintContext, chain: &Chain) -> String {
    let is_set = |link: &StrongLink| matches!(link.basis, Basis::Cells(set) if set.len() > 1);

    let mut sentences = vec![say!(
        context.language,
        "chain-loop",
        lost = what_is_lost(chain.end(), chain.start())
    )];
    if chain.links().iter().any(is_set) {
        sentences.push(say!(context.language, "chain-loop-sets"));
    }
    sentences.push(say!(
        context.language,
        "chain-loop-ending",
        conclusion = context.conclusion()
    ));

    sentences.join(" ")
}

/// Such as `r1c1 is 5`, or `r1c1 or r1c2 is 5`.
fn affirmed(Node { cells, digit }: Node) -> impl Phrase {
    move |language| say!(language, "cell-is", cell = or(cells.iter()), digit)
}
