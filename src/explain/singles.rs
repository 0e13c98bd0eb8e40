//! The sentences for singles.
//!
//! A single rests on candidates being gone. So that a player without notes can follow it, the text
//! says what removed each: a placed digit, a cage's sum or, failing those, an earlier step.

use super::scene::Scene;
use super::words::{and, capitalised, count, or};
use crate::logic::Position;
use crate::puzzle::{Cage, Candidate, CellSet, Digit, DigitSet, House, Puzzle, Variant};

pub fn last_in_house(scene: &Scene, house: House) -> String {
    let missing = DigitSet::ALL - scene.position.grid().digits_in(house.cells());
    let house = capitalised(house);
    let conclusion = scene.conclusion();

    format!("{house} has one empty cell, and only {missing} is missing. So {conclusion}.")
}

pub fn last_candidate(scene: &Scene) -> String {
    let Some(placement @ Candidate { cell, digit }) = scene.step.placement else {
        return scene.conclusion();
    };

    let causes = why_no_other_digit(placement, scene.position).join(" ");

    format!("Look at {cell}. {causes} Only one digit is left, so {cell} is {digit}.")
}

/// A sentence for each thing that keeps the other digits out of the placement's cell.
fn why_no_other_digit(Candidate { cell, digit }: Candidate, position: &Position) -> Vec<String> {
    let puzzle = position.puzzle();

    let seen = position.grid().digits_in(puzzle.peers(cell));
    let unseen = DigitSet::ALL.without(digit) - seen;
    let barred_by_sum = unseen - puzzle.allowed_by_sum(cell);
    let barred_earlier = unseen - barred_by_sum;

    let mut causes = Vec::new();
    if !seen.is_empty() {
        let digits = or(seen.iter());
        let units = match puzzle.variant() {
            Variant::Classic => "row, column or box",
            Variant::Killer => "row, column, box or cage",
        };
        causes.push(format!("It cannot be {digits}, already in its {units}."));
    }
    if !barred_by_sum.is_empty() {
        let digits = or(barred_by_sum.iter());
        causes.push(format!("Its cage's sum leaves no room for {digits}."));
    }
    if !barred_earlier.is_empty() {
        let digits = and(barred_earlier.iter());
        causes.push(format!("Earlier steps ruled out {digits}."));
    }

    causes
}

pub fn only_place(scene: &Scene, house: House) -> String {
    let Some(Candidate { cell, digit }) = scene.step.placement else {
        return scene.conclusion();
    };

    let other_blanks = scene.position.blanks_in(house).without(cell);
    let causes = what_keeps_out(digit, other_blanks, scene.position);

    let why = if causes.is_empty() {
        "It has no other empty cell".to_owned()
    } else {
        let causes = causes.join(", and by ");
        format!("It is kept out of every other empty cell there by {causes}")
    };

    format!("Where can {digit} go in {house}? {why}. So {cell} is {digit}.")
}

/// A phrase for each thing that keeps `digit` out of some of `cells`.
fn what_keeps_out(digit: Digit, cells: CellSet, position: &Position) -> Vec<String> {
    let puzzle = position.puzzle();

    let holders = position.holders_seeing(cells, digit);
    let seen: CellSet = holders.iter().map(|holder| puzzle.peers(holder)).collect();
    let unseen = cells - seen;
    let barred_by_sum = unseen.filter(|cell| !puzzle.allowed_by_sum(cell).contains(digit));
    let barred_earlier = unseen - barred_by_sum;

    let mut causes = Vec::new();
    if !holders.is_empty() {
        let ending = if holders.len() > 1 { "s" } else { "" };
        causes.push(format!("the {digit}{ending} at {}", and(holders.iter())));
    }
    if !barred_by_sum.is_empty() {
        let sums = cage_sums_at(barred_by_sum, puzzle);
        causes.push(format!(
            "cage sums that cannot be made with {digit} ({sums})"
        ));
    }
    if !barred_earlier.is_empty() {
        causes.push("earlier steps".to_owned());
    }

    causes
}

/// Lists the cages of `cells`, as in `3 in 2 cells at r1c1 and 7 in 3 cells at r2c1`.
fn cage_sums_at(cells: CellSet, puzzle: &Puzzle) -> String {
    let describe = |cage: &Cage| {
        let size = count(cage.cells.len(), "cell");
        format!("{} in {size} at {}", cage.sum, cage.head())
    };

    let cages = puzzle
        .cages()
        .iter()
        .filter(|cage| cage.cells.intersects(cells));
    and(cages.map(describe))
}
