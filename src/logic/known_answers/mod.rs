//! Holds each technique to the exact answers that its definition gives in a known position.
//!
//! The cases are in `cases.txt`, whose opening lines explain the format.

mod case;

use std::collections::BTreeSet;

use itertools::Itertools;

use super::{Step, Technique, every_step};
use crate::puzzle::Candidate;
use crate::testing::solution;

/// Writes what a step does as `cases.txt` does: `place r1c2=5`, or `remove r1c2=35 r1c3=3`.
fn conclusion(step: &Step) -> String {
    if let Some(Candidate { cell, digit }) = step.placement {
        return format!("place {cell}={digit}");
    }

    let eliminations = &step.eliminations;
    let by_cell = eliminations
        .cells()
        .iter()
        .map(|cell| format!("{cell}={}", eliminations.at(cell)));

    format!("remove {}", by_cell.format(" "))
}

#[test]
fn each_technique_finds_exactly_the_known_answers() {
    for case in case::all() {
        let steps = every_step(case.technique, &case.position());

        let found: BTreeSet<String> = steps.iter().map(conclusion).collect();

        assert_eq!(found, case.answers, "{}", case.technique.id());
    }
}

#[test]
fn every_technique_has_a_case_in_which_it_finds_something() {
    let covered: BTreeSet<Technique> = case::all()
        .filter(|case| !case.answers.is_empty())
        .map(|case| case.technique)
        .collect();

    for technique in Technique::ALL {
        let id = technique.id();
        assert!(covered.contains(technique), "cases.txt lacks {id}");
    }
}

/// A slip in a grid could otherwise make a case pin down nonsense.
#[test]
fn every_case_can_still_be_solved() {
    for case in case::all() {
        let position = case.position();

        for entry in solution(position.puzzle()).entries() {
            let is_placed = position.grid()[entry.cell] == Some(entry.digit);
            let is_candidate = position.candidates().contains(entry);

            let id = case.technique.id();
            assert!(is_placed || is_candidate, "{id} has lost {entry:?}");
        }
    }
}
