//! Checks the counter against brute force, and that it keeps to its budget.

use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::select;

use super::{Budget, Solutions, count, unique_solution};
use crate::puzzle::{Cage, Candidate, Cell, Grid, Layout, NotUnique, Puzzle};
use crate::testing::{any_banked, banked, seeded, solution};

/// Counts to two by trying every digit, with none of the counter's shortcuts.
fn count_by_brute_force(puzzle: &Puzzle, mut grid: Grid) -> usize {
    let options = |cell| puzzle.allowed_by_sum(cell) - grid.digits_in(puzzle.peers(cell));
    let Some(cell) = grid.blanks().iter().min_by_key(|&cell| options(cell).len()) else {
        return usize::from(puzzle.is_solved_by(&grid));
    };

    let mut found = 0;
    for digit in options(cell).iter() {
        grid[cell] = Some(digit);
        found += count_by_brute_force(puzzle, grid);

        if found >= 2 {
            return 2;
        }
    }

    found
}

fn any_cell() -> impl Strategy<Value = Cell> {
    select(Vec::from_iter(Layout::Full.cells().iter()))
}

fn any_candidate() -> impl Strategy<Value = Candidate> {
    let any_digit = select(Vec::from_iter(Layout::Full.digits().iter()));

    (any_cell(), any_digit).prop_map(|(cell, digit)| Candidate { cell, digit })
}

prop_compose! {
    /// A solved puzzle with some cells blanked, and at times one digit overwritten.
    ///
    /// It may have no solution, one, or several.
    fn any_altered_puzzle()(
        original in any_banked(),
        blanks in prop::collection::vec(any_cell(), 30..80),
        overwritten in prop::option::weighted(0.3, any_candidate()),
    ) -> Puzzle {
        let mut givens = solution(&original);
        for cell in blanks {
            givens[cell] = None;
        }
        let layout = original.layout();
        let fits = |it: &Candidate| layout.cells().contains(it.cell) && layout.digits().contains(it.digit);
        if let Some(Candidate { cell, digit }) = overwritten.filter(fits) {
            givens[cell] = Some(digit);
        }

        Puzzle::killer(original.cages().to_vec(), givens).unwrap()
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_counter_agrees_with_brute_force(puzzle in any_altered_puzzle()) {
        let expected = count_by_brute_force(&puzzle, *puzzle.givens());

        match count(&puzzle, Budget::DEFAULT) {
            Solutions::None => prop_assert_eq!(expected, 0),
            Solutions::Unique(grid) => {
                prop_assert_eq!(expected, 1);
                prop_assert!(puzzle.is_solved_by(&grid));
            }
            Solutions::Multiple => prop_assert_eq!(expected, 2),
            Solutions::Unknown => panic!("the budget ran out"),
        }
    }
}

#[test]
fn cages_that_say_nothing_leave_many_solutions() {
    let whole_rows = Layout::Full.rows().map(|row| Cage {
        cells: row.cells(),
        sum: row.sum(),
    });
    let puzzle = Puzzle::killer(whole_rows.collect(), Grid::empty(Layout::Full)).unwrap();

    assert_eq!(count(&puzzle, Budget::DEFAULT), Solutions::Multiple);
}

#[test]
fn a_spent_budget_gives_no_verdict() {
    let puzzle = banked("C5-0001");

    let outcome = unique_solution(&puzzle, Budget::from_guesses(0));

    assert_eq!(outcome, Err(NotUnique::Unknown));
}

#[test]
fn sixteen_clues_are_refused_without_a_search() {
    let solved = solution(&banked("C1-0001"));
    let puzzle = Puzzle::classic(Grid::with_entries(Layout::Full, solved.entries().take(16)));

    let outcome = unique_solution(&puzzle, Budget::from_guesses(0));

    assert_eq!(outcome, Err(NotUnique::TooFewClues(16)));
}

#[test]
fn a_search_stops_at_its_time_limit_with_guesses_to_spare() {
    let budget = Budget::DEFAULT.with_time_limit(Duration::ZERO);

    assert_eq!(count(&banked("C5-0001"), budget), Solutions::Unknown);
}
