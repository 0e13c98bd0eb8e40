//! The sentences for singles.
//!
//! A single rests on candidates being gone. So that a player without notes can follow it, the text
//! says what removed each: a placed digit, a cage's sum, a named fact or a chore.

use itertools::Itertools;

use super::context::HintContext;
use super::facts::Mention;
use super::words::{self, and, capitalised, or};
use super::{cages, facts};
use crate::logic::Causes;
use crate::puzzle::{Cage, Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House};

pub fn last_in_house(context: &HintContext, house: House) -> String {
    let missing = DigitSet::ALL - context.position.grid().digits_in(house.cells());
    let house = capitalised(house);
    let conclusion = context.conclusion();

    format!("{house} has one empty cell, and only {missing} is missing. So {conclusion}.")
}

pub fn last_candidate(context: &HintContext) -> String {
    let Some(Candidate { cell, digit }) = context.step.placement else {
        return context.conclusion();
    };
    let causes = context.stage.causes(context.step, context.puzzle());

    let mut sentences = vec![format!("What can go in {cell}?")];
    if !causes.by_sum.is_empty() {
        sentences.extend(digits_of_sum(cell, context));
    }
    if !causes.holders.is_empty() {
        let seen = causes.holders.iter().map(|(holder, _)| holder.digit);
        sentences.push(format!("It already sees {}.", and(seen)));
    }
    sentences.extend(other_causes(context, &causes, |gone| {
        words::digits(gone.digits())
    }));
    sentences.push(format!("That leaves only {digit} for {cell}."));

    sentences.join(" ")
}

/// Says what the sum of the cell's cage allows, or what it bars if that is quicker.
fn digits_of_sum(cell: Cell, context: &HintContext) -> Option<String> {
    let cage = words::sum_and_size(context.puzzle().cage_at(cell)?);
    let allowed = context.puzzle().allowed_by_sum(cell);
    let barred = DigitSet::ALL - allowed;

    Some(if barred.len() < allowed.len() {
        format!("Its cage, {cage}, cannot use {}.", or(barred.iter()))
    } else {
        format!("Its cage, {cage}, uses only {}.", words::digits(allowed))
    })
}

pub fn only_place(context: &HintContext, house: House) -> String {
    let Some(Candidate { cell, digit }) = context.step.placement else {
        return context.conclusion();
    };
    let causes = context.stage.causes(context.step, context.puzzle());
    let question = format!("Where can {digit} go in {house}?");

    let others = context.position.blanks_in(house).without(cell);
    let seen: CellSet = causes.holders.iter().map(|&(_, cells)| cells).collect();
    if others.is_empty() {
        return format!("{question} It has just one empty cell, so {cell} is {digit}.");
    }
    if seen == others {
        let holders = holders_rule_out(digit, &causes);
        return format!("{question} {holders} every empty cell but one, so {cell} is {digit}.");
    }

    let mut sentences = vec![question];
    if !seen.is_empty() {
        let holders = holders_rule_out(digit, &causes);
        sentences.push(format!("{holders} {}.", and(seen.iter())));
    }
    if !causes.by_sum.is_empty() {
        sentences.push(sums_without(digit, causes.by_sum.cells(), context));
    }
    sentences.extend(other_causes(context, &causes, |gone| {
        and(gone.cells().iter())
    }));
    sentences.push(format!("That leaves only {cell} for the {digit}."));

    sentences.join(" ")
}

/// Such as `The 5s at r2c1 and r3c8 rule out`.
fn holders_rule_out(digit: Digit, causes: &Causes) -> String {
    let cells = causes.holder_cells();

    match cells.single() {
        Some(cell) => format!("The {digit} at {cell} rules out"),
        None => format!("The {digit}s at {} rule out", and(cells.iter())),
    }
}

/// Says that the cages of `cells` have no combination with `digit`.
fn sums_without(digit: Digit, cells: CellSet, context: &HintContext) -> String {
    let is_involved = |cage: &&Cage| cage.cells.intersects(cells);
    let cages = context.puzzle().cages().iter().filter(is_involved);
    let sums = or(cages.copied().map(words::sum_and_size).unique());

    format!(
        "No way of making {sums} uses {}, which rules out {}.",
        words::a_digit(digit),
        and(cells.iter())
    )
}

/// A sentence for each fact and each chore. `victims` names what some eliminations take away.
fn other_causes(
    context: &HintContext,
    causes: &Causes,
    victims: impl Fn(CandidateSet) -> String,
) -> Vec<String> {
    let mut sentences = Vec::new();

    let mut mention = Mention::First;
    for fact in &causes.facts {
        sentences.push(facts::ruling_out(
            fact,
            &victims(fact.eliminations),
            mention,
            context,
        ));
        mention = Mention::Later;
    }

    // Only a position that comes with its own candidates has any that nothing explains.
    if !causes.unexplained.is_empty() {
        let victims = victims(causes.unexplained);
        sentences.push(format!("The candidates rule out {victims}."));
    }

    sentences.extend(cages::groundwork(context));
    sentences
}
