//! What must hold for every technique, for the ladders and for grades.
//!
//! What each technique finds in a given position is tested in `known_answers`.

use itertools::Itertools;
use proptest::prelude::*;
use strum::IntoEnumIterator;

use super::*;
use crate::puzzle::{Cage, Candidate, Cell, Digit, Grid, Layout, Level, Puzzle, Variant};
use crate::testing::{any_banked, any_banked_where, banked, seeded, solution};

/// A way to make a puzzle look different without changing its logic.
#[derive(Clone, Debug)]
struct Disguise {
    flips_rows: bool,
    flips_columns: bool,
    transposes: bool,
    /// What each digit becomes. A Killer keeps its digits, since its sums depend on them.
    labels: Vec<Digit>,
    /// The new order of the bands, and of the rows in each. It would tear a Killer's cages apart.
    row_order: Vec<usize>,
}

prop_compose! {
    fn any_disguise()(
        flips_rows in any::<bool>(),
        flips_columns in any::<bool>(),
        transposes in any::<bool>(),
        labels in Just(Layout::Full.digits().iter().collect_vec()).prop_shuffle(),
        row_order in Just(vec![0, 1, 2]).prop_shuffle(),
    ) -> Disguise {
        Disguise { flips_rows, flips_columns, transposes, labels, row_order }
    }
}

impl Disguise {
    fn apply(&self, puzzle: &Puzzle) -> Puzzle {
        let givens = puzzle.givens().entries().map(|given| self.given(given));
        let cages = puzzle.cages().iter().map(|&cage| self.cage(cage));

        Puzzle::killer(cages.collect(), Grid::with_entries(Layout::Full, givens)).unwrap()
    }

    fn given(&self, Candidate { cell, digit }: Candidate) -> Candidate {
        let band = self.row_order[cell.row() / 3];
        let row_in_band = self.row_order[cell.row() % 3];
        let shuffled = Cell::at(3 * band + row_in_band, cell.column()).unwrap();

        Candidate::new(self.turned(shuffled), self.labels[digit.index()])
    }

    fn cage(&self, cage: Cage) -> Cage {
        let cells = cage.cells.iter().map(|cell| self.turned(cell)).collect();

        Cage { cells, ..cage }
    }

    /// Turns or flips the grid in one of the eight ways, all of which keep cages connected.
    fn turned(&self, cell: Cell) -> Cell {
        let mut row = cell.row();
        let mut column = cell.column();

        if self.flips_rows {
            row = 8 - row;
        }
        if self.flips_columns {
            column = 8 - column;
        }
        if self.transposes {
            std::mem::swap(&mut row, &mut column);
        }

        Cell::at(row, column).unwrap()
    }
}

/// The position after a player fills in some cells correctly, and then follows some hints.
fn part_way<'p>(
    puzzle: &'p Puzzle,
    solution: &Grid,
    filled: &[usize],
    hints: usize,
) -> Position<'p> {
    let mut grid = *puzzle.givens();
    for cell in filled.iter().copied().filter_map(Cell::new) {
        grid[cell] = solution[cell];
    }

    let mut position = Position::new(puzzle, &grid);
    for _ in 0..hints {
        if let Some(step) = next_step(&position) {
            position.apply(&step);
        }
    }

    position
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_step_gains_something_and_agrees_with_the_solution(
        puzzle in any_banked(),
        filled in prop::collection::vec(0..81_usize, 0..12),
        hints in 0..60_usize,
    ) {
        let solution = solution(&puzzle);
        let position = part_way(&puzzle, &solution, &filled, hints);
        let is_true = |candidate: Candidate| solution[candidate.cell] == Some(candidate.digit);

        for &technique in Technique::ALL {
            for step in every_step(technique, &position) {
                let gains_something = step.placement.is_some() || !step.eliminations.is_empty();

                prop_assert!(gains_something, "{step:?}");
                prop_assert!(step.placement.is_none_or(is_true), "{step:?}");
                prop_assert!(!step.eliminations.iter().any(is_true), "{step:?}");
            }
        }
    }

    #[test]
    fn symmetries_do_not_change_a_grade(puzzle in any_banked_where(|it| it.layout() == Layout::Full), disguise in any_disguise()) {
        let plain = grade(&puzzle);
        let disguised = grade(&disguise.apply(&puzzle));

        // The score may differ, since it counts steps, and those depend on the order of the search.
        prop_assert_eq!(plain.level, disguised.level);
        prop_assert_eq!(plain.hardest, disguised.hardest);
        prop_assert_eq!(plain.solved, disguised.solved);
    }
}

#[test]
fn the_ladders_rise() {
    for variant in Variant::iter() {
        let rungs = Ladder::teaching().rungs(variant);

        for (lower, higher) in rungs.iter().tuple_windows() {
            assert!(lower.weight < higher.weight, "{lower:?}, {higher:?}");
            assert!(lower.level <= higher.level, "{lower:?}, {higher:?}");
        }
    }
}

#[test]
fn every_technique_is_on_a_ladder() {
    let on_a_ladder = Variant::iter()
        .flat_map(|variant| Ladder::teaching().rungs(variant))
        .map(|rung| rung.technique)
        .sorted()
        .dedup()
        .collect_vec();

    assert_eq!(on_a_ladder, Technique::ALL);
}

#[test]
fn cages_rule_out_uniqueness_patterns() {
    for rung in Ladder::teaching().rungs(Variant::Killer) {
        assert!(!rung.technique.assumes_uniqueness(), "{rung:?}");
    }
}

#[test]
fn scores_follow_levels() {
    let one_of_each_level = ["C1-0001", "C2-0001", "C3-0001", "C4-0001", "C5-0001"];

    let scores = one_of_each_level.map(|id| grade(&banked(id)).score);

    assert!(scores.is_sorted_by(|low, high| low < high), "{scores:?}");
}

#[test]
fn a_path_stops_at_its_ceiling() {
    let hard_puzzle = banked("K3-0001");
    let finishes_under = |ceiling| {
        let mut path = Path::on(Ladder::grading(), &hard_puzzle, ceiling);
        for (rung, _) in &mut path {
            assert!(rung.level <= ceiling, "{rung:?}");
        }

        path.is_finished()
    };

    assert!(!finishes_under(Level::Medium));
    assert!(finishes_under(Level::Hard));
}

#[test]
fn the_grading_ladder_is_frozen() {
    let line = |rung: &Rung| format!("{:?} {} {}", rung.level, rung.weight, rung.technique.id());
    let lines = [Variant::Killer, Variant::Classic]
        .into_iter()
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
