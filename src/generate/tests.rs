use itertools::Itertools;
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rayon::prelude::*;

use super::bank::BankId;
use super::*;
use crate::logic::{Technique, grade};
use crate::testing::{seeded, shelves, solution};

fn assert_fit_to_deal(puzzle: &Puzzle, variant: Variant, level: Level) {
    assert!(puzzle.is_solved_by(&solution(puzzle)));
    let grade = grade(puzzle);
    assert_eq!(
        (puzzle.variant(), grade.level, grade.solved),
        (variant, level, true),
        "{puzzle}"
    );
    let sizes = || puzzle.cages().iter().map(|cage| cage.cells.len());
    let (clues, singles) = (
        puzzle.givens().filled().len(),
        sizes().filter(|&size| size == 1).count(),
    );
    let is_well_shaped = match (variant, level as usize) {
        (Variant::Killer, step) => {
            sizes().max() <= Some([4, 5, 5, 6][step]) && singles <= [2, 1, 0, 0][step]
        }
        (Variant::Classic, 4) => clues <= 26 && grade.hardest >= Some(Technique::XChain),
        (Variant::Classic, step) => clues == [40, 32, 26, 26][step],
    };
    assert!(is_well_shaped, "{puzzle}");
}

fn check_bank(stride: usize) {
    let ids = shelves()
        .flat_map(|(variant, level)| bank::ids(variant, level).step_by(stride))
        .collect_vec();
    ids.into_par_iter()
        .for_each(|id| assert_fit_to_deal(&id.puzzle().unwrap(), id.variant, id.level));
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn a_dealt_puzzle_is_unique_and_at_its_level(seed: u64) {
        for (variant, level) in shelves() {
            assert_fit_to_deal(&generate(variant, level, &mut StdRng::seed_from_u64(seed)), variant, level);
        }
    }
}

#[test]
fn a_sample_of_the_bank_is_fit_to_deal() {
    check_bank(37);
}

#[test]
#[ignore = "checks all 9,000 puzzles"]
fn the_whole_bank_is_fit_to_deal() {
    check_bank(1);
}

/// An id names one puzzle for ever. New puzzles go at the ends of the files.
#[test]
fn the_released_bank_is_unchanged() {
    let digests = shelves().map(|(variant, level)| {
        let puzzles = bank::ids(variant, level)
            .take(1000)
            .map(|id| id.puzzle().unwrap().to_string())
            .collect_vec();
        assert_eq!(puzzles.iter().unique().count(), 1000);
        let digest = ring::digest::digest(&ring::digest::SHA256, puzzles.join("\n").as_bytes());
        format!(
            "{variant} {level} {:02x}",
            digest.as_ref().iter().format("")
        )
    });
    insta::assert_snapshot!(digests.format("\n").to_string());
}

#[test]
fn ids_read_leniently_and_only_within_the_bank() {
    assert_eq!(BankId::parse(" k2-42 ").unwrap().to_string(), "K2-0042");
    for outside in ["K5-0001", "C1-0000", "C1-9999999", "X1-0001", "K1", ""] {
        assert_eq!(BankId::parse(outside), None, "{outside}");
    }
}

#[test]
fn each_practice_puzzle_needs_its_technique() {
    Technique::ALL.par_iter().for_each(|&technique| {
        let puzzles = practice::puzzles(technique);
        assert!(
            puzzles.len() >= 2,
            "{technique:?} needs an example and a practice puzzle"
        );
        for puzzle in puzzles {
            assert!(puzzle.is_solved_by(&solution(&puzzle)) && grade(&puzzle).solved);
            assert!(
                practice::first_use(&puzzle, technique).is_some(),
                "{technique:?} in {puzzle}"
            );
        }
    });
}

#[test]
fn digging_stops_at_the_count_or_at_a_minimal_puzzle() {
    let mut rng = StdRng::seed_from_u64(1);
    assert_eq!(dig_to(50, &mut rng).givens().filled().len(), 50);
    let minimal = dig_to(0, &mut rng);
    assert!(
        (17..32).contains(&minimal.givens().filled().len())
            && minimal.is_solved_by(&solution(&minimal))
    );
}
