//! Plans are sound, hide nothing, and hold nothing that their digit can do without.

use std::collections::HashSet;
use std::mem::discriminant;

use itertools::Itertools;
use proptest::prelude::*;

use super::{plan, walkthrough};
use crate::logic::{
    Contradiction, Knowledge, Link, Pattern, Position, Reason, Rule, Stage, Step, Technique,
    every_step, key_moves,
};
use crate::puzzle::{Candidate, CandidateSet, CellSet, Grid, Layout, Puzzle};
use crate::testing::{any_banked, banked, killer_beyond_expert, seeded, solution};

fn longest_run_without_a_digit(stages: &[Stage]) -> usize {
    let runs = stages.split(|stage| stage.step.placement.is_some());

    runs.map(<[_]>::len).max().unwrap_or(0)
}

/// Whether the technique's own finder, run afresh on `position`, comes to the step's conclusion.
fn is_found_in(position: &Position, step: &Step) -> bool {
    let found = every_step(step.technique, position);

    match step.placement {
        Some(_) => found.iter().any(|other| other.placement == step.placement),
        None => {
            let removable = found.iter().map(|other| other.eliminations).collect();
            (step.eliminations - removable - finishing_touches(step, position)).is_empty()
        }
    }
}

/// What follows from the sets that the step lists, provided that no other set is possible.
fn finishing_touches(step: &Step, position: &Position) -> CandidateSet {
    let Some((cells, in_sets)) = step.narrowing() else {
        return CandidateSet::EMPTY;
    };

    let truth = solution(position.puzzle()).digits_in(cells);
    assert!(step.pattern.sets().contains(&truth), "{step:?}");

    position.candidates().other_than(cells, in_sets) | cleared_by_need(step, position)
}

/// What goes from around a cage because each of its sets holds the digit.
fn cleared_by_need(step: &Step, position: &Position) -> CandidateSet {
    let left = position
        .candidates()
        .in_cells(step.pattern.summed_cells().unwrap_or_default())
        - step.eliminations;
    let needed = step.pattern.needed_digits().iter();

    needed
        .map(|digit| position.seeing_all(left[digit], digit))
        .collect()
}

fn is_true(candidate: Candidate, puzzle: &Puzzle) -> bool {
    solution(puzzle)[candidate.cell] == Some(candidate.digit)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn each_stage_follows_from_those_before_it_and_from_nothing_else(puzzle in any_banked()) {
        let mut position = Position::start(&puzzle);

        for stage in walkthrough(&puzzle) {
            let opening = stage.opening(&puzzle);
            prop_assert_eq!(opening.candidates(), position.candidates());

            for chore in &stage.chores {
                prop_assert!(chore.technique.is_chore());
                prop_assert!(is_found_in(&position, chore), "{chore:?}");
            }
            position.eliminate(&stage.chore_eliminations());

            prop_assert!(is_found_in(&position, &stage.step), "{stage:?}");
            position.apply(&stage.step);
        }

        prop_assert_eq!(position.grid(), &solution(&puzzle));
    }

    #[test]
    fn a_step_needs_nothing_gone_but_its_premises(puzzle in any_banked()) {
        for stage in walkthrough(&puzzle) {
            let step = &stage.step;
            let premises = step.premises(&stage.setting(&puzzle));
            let all = CandidateSet::of(Layout::Full.cells(), Layout::Full.digits());
            let loosest = Position::narrowed(&puzzle, stage.digits(), &(all - premises));

            // A forcing chain's finder takes one route, which more candidates can divert.
            if !matches!(step.pattern, Pattern::Forcing { .. }) {
                prop_assert!(is_found_in(&loosest, step), "{step:?}");
            }
        }
    }

    #[test]
    fn every_missing_candidate_that_a_stage_needs_has_a_cause(puzzle in any_banked()) {
        for stage in walkthrough(&puzzle) {
            for step in stage.chores.iter().chain([&stage.step]) {
                prop_assert!(stage.causes(step, &puzzle).unexplained.is_empty(), "{step:?}");
            }
        }
    }

    #[test]
    fn a_plan_from_anywhere_ends_in_one_right_digit(
        puzzle in any_banked(),
        filled in prop::collection::vec(any::<bool>(), 81),
    ) {
        let answers = solution(&puzzle);
        let chosen = answers.entries().filter(|answer| filled[answer.cell.index()] && answer.cell.row() < 4);
        let digits = Grid::with_entries(puzzle.layout(), puzzle.givens().entries().chain(chosen));

        let stages = plan(&Knowledge::new(&puzzle, &digits, Vec::new()));
        let (last, earlier) = stages.split_last().unwrap();

        prop_assert!(last.step.placement.is_some_and(|placed| is_true(placed, &puzzle)));
        for stage in earlier {
            prop_assert_eq!(stage.step.placement, None);
            prop_assert!(!stage.eliminations().iter().any(|gone| is_true(gone, &puzzle)));
        }
    }

    #[test]
    fn a_review_has_three_to_six_moves_in_order_and_the_hardest_among_them(puzzle in any_banked()) {
        let moves = key_moves(&puzzle, 6);
        let hardest = |stages: &[Stage]| stages.iter().map(|stage| stage.weight(&puzzle)).fold(0.0, f64::max);

        prop_assert!((3..=6).contains(&moves.len()));
        prop_assert!(moves.is_sorted_by_key(|stage| stage.digits().filled().len()));
        prop_assert_eq!(hardest(&moves), hardest(&walkthrough(&puzzle)));
    }
}

#[test]
fn runs_without_a_digit_are_short() {
    const SAMPLE: usize = 20;

    for (shelf, most) in [
        ("K2", 1.8),
        ("K3", 5.5),
        ("K4", 7.5),
        ("MK3", 3.5),
        ("C5", 4.5),
    ] {
        let run = |line| {
            longest_run_without_a_digit(&walkthrough(&banked(&format!("{shelf}-{line:04}"))))
        };
        let mean = (1..=SAMPLE).map(run).sum::<usize>() as f64 / SAMPLE as f64;

        assert!(mean <= most, "{shelf}: {mean}");
    }
}

#[test]
fn the_digits_that_one_cage_needs_are_one_step() {
    let stages = walkthrough(&banked("K3-0042"));
    let needs = |stage: &&Stage| stage.step.technique == Technique::NeededDigit;

    for (first, second) in stages.iter().filter(needs).tuple_windows() {
        let cage = |stage: &Stage| {
            (
                *stage.digits(),
                stage.step.pattern.summed_cells(),
                stage.step.pattern.sets().to_vec(),
            )
        };
        assert_ne!(cage(first), cage(second));
    }

    let clears_several = |stage: &Stage| stage.step.eliminations_around_sum().digits().len() > 1;
    let merged = stages
        .iter()
        .filter(|stage| stage.step.pattern.summed_cells().is_some());
    assert!(merged.into_iter().any(clears_several));
}

#[test]
fn a_step_that_lists_sets_leaves_no_other_digit_in_its_cage_and_none_of_theirs_beside_it() {
    let mut count = 0;

    for id in ["K2-0678", "K3-0619", "K4-0183", "MK3-0001"] {
        let puzzle = banked(id);

        for stage in walkthrough(&puzzle) {
            let Some((cells, in_sets)) = stage.step.narrowing() else {
                continue;
            };
            let mut after = stage.setting(&puzzle);
            after.apply(&stage.step);

            assert!(after.in_cells(cells).is_subset(in_sets), "{id}");
            for house in puzzle.layout().shared_houses(cells) {
                let beside = after.in_cells(house.cells() - cells);
                assert!(
                    !beside.intersects(stage.step.pattern.needed_digits()),
                    "{id}"
                );
            }
            count += 1;
        }
    }

    assert!(count > 20);
}

#[test]
fn a_pair_clears_both_its_digits_though_the_plan_needs_only_one_gone() {
    let puzzle = banked("K3-0389");
    let mut count = 0;

    for stage in walkthrough(&puzzle) {
        if let Pattern::NakedSubset { cells, digits } = stage.step.pattern {
            let mut after = stage.setting(&puzzle);
            after.apply(&stage.step);

            for house in puzzle.layout().shared_houses(cells) {
                assert!(!after.in_cells(house.cells() - cells).intersects(digits));
            }
            count += 1;
        }
    }

    assert!(count > 0);
}

#[test]
fn no_plan_goes_on_past_a_single_or_takes_a_harder_level_than_its_puzzle() {
    for line in 1..=10 {
        let puzzle = banked(&format!("K3-{line:04}"));
        let hardest_of_level = 6.0;

        for stage in walkthrough(&puzzle) {
            let has_single = |technique| !every_step(technique, &stage.opening(&puzzle)).is_empty();
            let is_stale =
                has_single(Technique::NakedSingle) || has_single(Technique::HiddenSingle);

            assert!(
                stage.step.placement.is_some() || !is_stale,
                "K3-{line:04}: {stage:?}"
            );
            assert!(stage.weight(&puzzle) <= hardest_of_level);
        }
    }
}

#[test]
fn a_digit_that_rules_out_cells_by_its_cage_has_that_cage_marked() {
    let mut count = 0;

    for line in 1..=5 {
        let puzzle = banked(&format!("K2-{line:04}"));
        let stages = walkthrough(&puzzle);

        for stage in stages.iter().filter(|it| it.step.technique.is_single()) {
            let holders = stage
                .causes(&stage.step, &puzzle)
                .holders_by_cage(Layout::Full);

            assert!(holders.is_subset(stage.marks(&puzzle).sums));
            count += holders.len();
        }
    }

    assert!(count > 0);
}

#[test]
fn each_fact_that_a_hint_opens_with_is_marked() {
    let puzzle = banked("K4-0183");
    let mut count = 0;

    for stage in walkthrough(&puzzle) {
        for fact in stage.reminders(&puzzle) {
            assert!(
                fact.claim
                    .cells()
                    .is_subset(stage.marks(&puzzle).focus.cells)
            );
            count += 1;
        }
    }

    assert!(count > 0);
}

#[test]
fn an_easy_killer_takes_one_hint_for_each_digit() {
    let stages = walkthrough(&banked("K1-0001"));

    assert_eq!(stages.len(), 81);
    assert!(stages.iter().any(|stage| !stage.chores.is_empty()));
}

/// Whether `rule` can be kept with one of `candidates` in each cell, by trying every filling.
fn can_keep(rule: &Rule, candidates: &CandidateSet, puzzle: &Puzzle) -> bool {
    let options = |cell| {
        candidates
            .in_cells(CellSet::only(cell))
            .iter()
            .collect_vec()
    };
    let clash = |(a, b): (&Candidate, &Candidate)| {
        a.digit == b.digit && puzzle.peers(a.cell).contains(b.cell)
    };

    let keeps_it = |filling: Vec<Candidate>| {
        let grid = Grid::with_entries(Layout::LARGEST, filling.iter().copied());
        let adds_up = match rule {
            Rule::Cage(cage) => grid.sum_in(cage.cells) == i32::from(cage.sum),
            Rule::House(_) => true,
            Rule::FortyFive(sum) => {
                grid.sum_in(sum.innies) - grid.sum_in(sum.outies) == sum.difference
            }
        };

        adds_up && !filling.iter().tuple_combinations().any(clash)
    };

    match rule {
        Rule::House(house) => candidates.in_cells(house.cells()).digits() == Layout::Full.digits(),
        _ => rule
            .cells()
            .iter()
            .map(options)
            .multi_cartesian_product()
            .any(keeps_it),
    }
}

#[test]
fn each_link_of_a_killers_forcing_chain_follows_from_the_links_that_are_shown() {
    let puzzle = killer_beyond_expert();
    let stages = walkthrough(&puzzle);
    let mut kinds_of_rule = HashSet::new();

    for stage in &stages {
        let Pattern::Forcing {
            links,
            contradiction,
        } = &stage.step.pattern
        else {
            continue;
        };

        let placed: CandidateSet = stage.digits().entries().collect();
        let mut left = *stage.setting(&puzzle).candidates() | placed;

        for link in links {
            if let Link::Remove(removed, rule) = link {
                kinds_of_rule.insert(discriminant(rule));

                for candidate in removed.iter() {
                    let rivals = Link::Place(candidate, Reason::Assumed).rules_out(&puzzle);
                    assert!(!can_keep(rule, &(left - rivals), &puzzle), "{link:?}");
                }
            }
            left -= link.rules_out(&puzzle);
        }

        if let Contradiction::Broken(rule) = contradiction {
            assert!(!can_keep(rule, &left, &puzzle), "{rule:?}");
        }
    }

    let placements = Grid::with_entries(
        puzzle.layout(),
        stages.iter().filter_map(|it| it.step.placement),
    );
    assert_eq!(placements, solution(&puzzle));
    assert_eq!(kinds_of_rule.len(), 3);
}
