use itertools::Itertools;
use proptest::prelude::*;
use strum::IntoEnumIterator;

use super::*;
use crate::puzzle::{Cage, Candidate, Cell, Digit, Grid, Level, Puzzle, Variant};
use crate::testing::{any_banked, banked, seeded, solution};

/// One of the eight ways to turn or flip the grid. They keep cages connected.
fn turned(cell: Cell, way: u8) -> Cell {
    let flip = |line: usize, bit: u8| if way & bit == 0 { line } else { 8 - line };
    let (row, column) = (flip(cell.row(), 1), flip(cell.column(), 2));
    if way & 4 == 0 {
        Cell::at(row, column)
    } else {
        Cell::at(column, row)
    }
    .unwrap()
}

fn disguised(puzzle: &Puzzle, way: u8, labels: &[Digit], lines: &[usize]) -> Puzzle {
    if puzzle.variant() == Variant::Killer {
        let turn = |cage: &Cage| Cage {
            cells: cage.cells.iter().map(|cell| turned(cell, way)).collect(),
            ..*cage
        };
        return Puzzle::killer(puzzle.cages().iter().map(turn).collect(), Grid::EMPTY).unwrap();
    }
    let shuffled = |cell: Cell| {
        Cell::at(
            3 * lines[cell.row() / 3] + lines[cell.row() % 3],
            cell.column(),
        )
        .unwrap()
    };
    let moved = |Candidate { cell, digit }| {
        Candidate::new(turned(shuffled(cell), way), labels[digit.index()])
    };
    Puzzle::classic(puzzle.givens().entries().map(moved).collect())
}

proptest! {
    #![proptest_config(seeded(150))]

    /// A player may have any correct digits in, and hints may have gone any way along from there.
    #[test]
    fn no_step_contradicts_the_solution(
        puzzle in any_banked(),
        known in prop::collection::vec(0..81_usize, 0..12),
        steps in 0..60_usize,
    ) {
        let solution = solution(&puzzle);
        let mut grid = *puzzle.givens();
        known.into_iter().filter_map(Cell::new).for_each(|cell| grid[cell] = solution[cell]);
        let mut position = Position::new(&puzzle, &grid);
        for _ in 0..steps {
            next_step(&position).inspect(|step| position.apply(step));
        }
        for step in Technique::ALL.iter().flat_map(|&technique| every_step(technique, &position)) {
            let is_true = |candidate: Candidate| solution[candidate.cell] == Some(candidate.digit);
            prop_assert!(step.placement.is_none_or(is_true) && !step.eliminations.iter().any(is_true), "{step:?}");
            prop_assert!(step.placement.is_some() || !step.eliminations.is_empty(), "{step:?} gains nothing");
        }
    }

    #[test]
    fn symmetries_do_not_change_a_grade(
        puzzle in any_banked(),
        way in 0..8_u8,
        labels in Just(Digit::all().collect_vec()).prop_shuffle(),
        lines in Just(vec![0, 1, 2]).prop_shuffle(),
    ) {
        let (plain, other) = (grade(&puzzle), grade(&disguised(&puzzle, way, &labels, &lines)));
        prop_assert_eq!((plain.level, plain.hardest, plain.solved), (other.level, other.hardest, other.solved));
    }
}

#[test]
fn the_ladders_rise_and_hold_every_technique() {
    for rungs in Variant::iter().map(|variant| Ladder::teaching().rungs(variant)) {
        assert!(
            rungs
                .iter()
                .tuple_windows()
                .all(|(low, high)| low.weight < high.weight && low.level <= high.level)
        );
    }
    let on_a_ladder = Variant::iter()
        .flat_map(|variant| Ladder::teaching().rungs(variant))
        .map(|rung| rung.technique)
        .sorted()
        .dedup();
    assert_eq!(on_a_ladder.collect_vec(), Technique::ALL);
}

#[test]
fn cages_rule_out_uniqueness_patterns() {
    assert!(
        !Ladder::teaching()
            .rungs(Variant::Killer)
            .iter()
            .any(|rung| rung.technique.assumes_uniqueness())
    );
}

#[test]
fn scores_follow_levels() {
    let scores = (1..=5)
        .map(|level| grade(&banked(&format!("C{level}-0001"))).score)
        .collect_vec();
    assert!(scores.is_sorted_by(|low, high| low < high), "{scores:?}");
}

#[test]
fn a_path_stops_at_its_ceiling() {
    let puzzle = banked("K3-0001");
    for (ceiling, finishes) in [(Level::Medium, false), (Level::Hard, true)] {
        let mut path = Path::on(Ladder::grading(), &puzzle, ceiling);
        assert!(path.by_ref().all(|(rung, _)| rung.level <= ceiling));
        assert_eq!(path.is_finished(), finishes);
    }
}

#[test]
fn the_grading_ladder_is_frozen() {
    let line = |rung: &Rung| format!("{} {} {}", rung.level, rung.weight, rung.technique.id());
    let lines = Variant::iter()
        .flat_map(|variant| Ladder::grading().rungs(variant))
        .map(line);

    insta::assert_snapshot!(lines.format("\n").to_string());
}

#[test]
fn a_rung_that_is_added_for_teaching_changes_the_hardest_technique_but_not_the_level() {
    // With the strongest technique taught just after the singles, no Hard technique is ever needed.
    let mut early_chain = *Ladder::grading().rungs(Variant::Classic).last().unwrap();
    early_chain.weight = 2.5;
    early_chain.level = Level::Medium;
    let teaching = Ladder::extended_by(&[early_chain], &[]);

    let graded = grade::grade_as_taught(&banked("C3-0001"), &teaching);

    assert_eq!(graded.hardest, Some(Technique::ForcingChain));
    assert_eq!(graded.level, Level::Hard);
}
