//! The sentences for steps that start from one cage's sum, chores included.
//!
//! A step holds only the cage's remainder. The text names the cage as the grid prints it, and says
//! how much it still needs.

use itertools::Itertools;

use super::candidates::cannot_be;
use super::context::{Detail, HintContext};
use super::partners::why_partners_are_missing;
use super::sets::{self, alternatives};
use super::{facts, fitting, needs};
use crate::logic::{CellOrCage, Pattern, Step, SumUse};
use crate::puzzle::{Cage, Digit, DigitSet, House};
use crate::text::{and, or, say};

/// The most combinations that a chore spells out. It is only a remark on the way to the step.
const MOST_SETS_IN_A_CHORE: usize = 2;

pub fn cage_sum(context: &HintContext, cage: Cage, used: &SumUse) -> String {
    match used {
        SumUse::LastCell => last_cell(context, cage),
        SumUse::Combinations(_) | SumUse::Partner => chore(context, context.step),
        _ => [what_it_needs(context, cage), weighing(context, cage)].join(" "),
    }
}

/// What follows from weighing the sets of a real or hidden cage, whose sum has just been stated.
pub fn weighing(context: &HintContext, cage: Cage) -> String {
    let open = context.position.open_sets(cage).collect_vec();

    let mut sentences = Vec::from_iter(facts::reminder(context).filter(|_| reminds_late(context)));
    sentences.push(sets::open_sets(context, cage));
    sentences.extend(fitting::misfits(context, cage, &open));
    sentences.extend(needs::digits(context, cage));

    sentences.join(" ")
}

/// What is said before the step itself: the facts that it builds on, and then its chores.
pub fn groundwork(context: &HintContext) -> Vec<String> {
    let chores = context.stage.chores.iter().map(|step| chore(context, step));

    let reminder = facts::reminder(context).filter(|_| !reminds_late(context));

    reminder.into_iter().chain(chores).collect()
}

/// Facts that serve only to close some sets are best named just before the sets are listed.
fn reminds_late(context: &HintContext) -> bool {
    let weighs_sets = matches!(
        context.step.pattern.sum_use(),
        Some(SumUse::Needs { .. } | SumUse::Fitting(_))
    );

    weighs_sets && context.stage.chores.is_empty()
}

fn chore(context: &HintContext, step: &Step) -> String {
    match &step.pattern {
        Pattern::Cage { cage, .. } if context.detail == Detail::Bare => say!(
            context.language,
            "chore-in-short",
            cage = context.position.whole_cage(*cage),
            losses = cannot_be(&step.eliminations)
        ),

        Pattern::Cage {
            cage,
            used: SumUse::Combinations(sets),
        } => combinations(context, step, *cage, sets),

        Pattern::Cage { cage, .. } => missing_partners(context, step, *cage),
        _ => String::new(),
    }
}

fn combinations(context: &HintContext, step: &Step, rest: Cage, sets: &[DigitSet]) -> String {
    let cage = context.position.whole_cage(rest);
    let sum = rest.sum;
    let losses = cannot_be(&step.eliminations);

    if sets.len() <= MOST_SETS_IN_A_CHORE {
        return say!(
            context.language,
            "cage-few-sets",
            cage,
            sum,
            sets = alternatives(sets),
            losses
        );
    }

    say!(
        context.language,
        "cage-many-sets",
        cage,
        sum,
        size = rest.cells.len(),
        digits = or(step.eliminations.digits().iter()),
        losses
    )
}

/// Such as `In the 10 cage at r2c2, r2c3 sees a 9, so r2c2 cannot be 1.`
fn missing_partners(context: &HintContext, step: &Step, rest: Cage) -> String {
    let cage = context.position.whole_cage(rest);
    let reasoning = why_partners_are_missing(context, &step.eliminations, rest);

    let is_same_cage =
        |other: &Step| other != step && other.pattern.summed_cells() == Some(rest.cells);
    let is_introduced =
        context.stage.chores.iter().any(is_same_cage) && context.stage.chores.contains(step);

    if is_introduced {
        say!(context.language, "partners-in-same-cage", reasoning)
    } else if cage == rest {
        say!(context.language, "partners-in-cage", cage, reasoning)
    } else {
        say!(
            context.language,
            "partners-in-rest-of-cage",
            cage,
            sum = rest.sum,
            reasoning
        )
    }
}

fn last_cell(context: &HintContext, rest: Cage) -> String {
    let cell = rest.head();
    let cage = context.position.whole_cage(rest);

    if cage == rest {
        return say!(
            context.language,
            "cage-of-one-cell",
            cell,
            sum = cage.sum,
            conclusion = context.conclusion()
        );
    }

    let grid = context.position.grid();
    let placed = cage.cells.iter().filter_map(|cell| grid[cell]);
    let working = format!("{} − {} = {}", cage.sum, placed.format(" − "), rest.sum);

    say!(context.language, "cage-last-cell", cage, cell, working)
}

pub fn confined_digit(
    context: &HintContext,
    rest: Cage,
    house: House,
    digit: Digit,
    sets: &[DigitSet],
) -> String {
    let position = &context.position;
    let lost = context.step.eliminations_within_sum();

    let mut sentences = vec![say!(
        context.language,
        "confined-digit",
        house,
        digit,
        places = or(position.places_in(house, digit).iter()),
        cage = position.whole_cage(rest)
    )];

    if !lost[digit].is_empty() {
        let cells = and(lost[digit].iter());
        sentences.push(say!(context.language, "confined-no-repeat", digit, cells));
    }

    if context.step.eliminations.digits() != DigitSet::only(digit) {
        let with_digit = rest
            .combinations(context.layout())
            .iter()
            .filter(|set| set.contains(digit));
        let mut limits = vec![say!(context.language, "limit-holding", digit)];
        limits.extend(sets::limits(context, with_digit.copied(), rest));

        if position.whole_cage(rest) != rest {
            sentences.push(what_it_needs(context, rest));
        }
        sentences.push(sets::can_only_be(context, rest.sum, sets, &limits));
    }

    sentences.extend(fitting::narrowing(context, lost.digits().without(digit)));
    sentences.extend(needs::digits(context, rest));
    sentences.join(" ")
}

pub fn blocked_combination(
    context: &HintContext,
    cage: Cage,
    blocker: &CellOrCage,
    blocked: &[DigitSet],
) -> String {
    let open = context.position.open_sets(cage);
    let unblocked = open.filter(|set| !blocked.contains(set)).collect_vec();

    let mut sentences = vec![
        what_it_needs(context, cage),
        sets::open_sets(context, cage),
        blocking(context, blocker, blocked),
    ];
    sentences.extend(fitting::misfits(context, cage, &unblocked));
    sentences.extend(needs::digits(context, cage));

    sentences.join(" ")
}

fn blocking(context: &HintContext, blocker: &CellOrCage, blocked: &[DigitSet]) -> String {
    let position = &context.position;
    let blocked = alternatives(blocked);

    match *blocker {
        CellOrCage::Cell(cell) => say!(
            context.language,
            "blocked-by-cell",
            cell,
            options = or(position.at(cell).iter()),
            blocked
        ),

        CellOrCage::Cage(rest) => {
            let sets = position.open_sets(rest).collect_vec();

            say!(
                context.language,
                "blocked-by-cage",
                cage = position.whole_cage(rest),
                sets = alternatives(&sets),
                blocked
            )
        }
    }
}

/// Such as `The 15 cage at r1c3 needs 11 more from two cells.`
fn what_it_needs(context: &HintContext, rest: Cage) -> String {
    let cage = context.position.whole_cage(rest);
    let size = rest.cells.len();

    if cage == rest {
        say!(context.language, "cage-has", size, cage)
    } else {
        say!(context.language, "cage-needs", size, cage, sum = rest.sum)
    }
}
