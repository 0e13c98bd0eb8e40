use proptest::prelude::*;

use super::*;
use crate::puzzle::{Cage, Cell, CellSet, Digit, House};
use crate::testing::{any_banked, banked, seeded, solution};

/// Counts to two by trying every digit, with none of the counter's shortcuts.
fn naive_count(puzzle: &Puzzle, grid: &mut Grid) -> usize {
    let options = |cell| puzzle.allowed_by_sum(cell) - grid.digits_in(puzzle.peers(cell));
    let Some(cell) = grid.blanks().iter().min_by_key(|&cell| options(cell).len()) else {
        return usize::from(puzzle.is_solved_by(grid));
    };
    let mut found = 0;
    for digit in options(cell).iter() {
        if found < 2 {
            grid[cell] = Some(digit);
            found += naive_count(puzzle, grid);
        }
    }
    grid[cell] = None;
    found.min(2)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_counter_agrees_with_brute_force(
        puzzle in any_banked(),
        blanks in prop::collection::vec(0..81_usize, 30..80),
        slip in prop::option::weighted(0.3, (0..81_usize, 1..10_u8)),
    ) {
        let mut givens = solution(&puzzle);
        blanks.into_iter().for_each(|index| givens[Cell::new(index).unwrap()] = None);
        slip.into_iter().for_each(|(index, value)| givens[Cell::new(index).unwrap()] = Digit::new(value));
        let puzzle = Puzzle::killer(puzzle.cages().to_vec(), givens).unwrap_or(Puzzle::classic(givens));
        let counted = match count(&puzzle, Budget::DEFAULT) {
            Solutions::None => 0,
            Solutions::Unique(grid) if puzzle.is_solved_by(&grid) => 1,
            Solutions::Multiple => 2,
            other => panic!("{other:?}"),
        };
        prop_assert_eq!(counted, naive_count(&puzzle, &mut givens));
    }
}

#[test]
fn cages_that_say_nothing_leave_many_solutions() {
    let cages = House::rows()
        .map(|row| Cage {
            cells: row.cells(),
            sum: 45,
        })
        .collect();
    assert_eq!(
        count(
            &Puzzle::killer(cages, Grid::EMPTY).unwrap(),
            Budget::DEFAULT
        ),
        Solutions::Multiple
    );
}

#[test]
fn a_spent_budget_gives_no_verdict() {
    assert_eq!(
        unique_solution(&banked("C5-0001"), Budget::of_guesses(0)),
        Err(NotUnique::Unknown)
    );
}

#[test]
fn sixteen_clues_are_refused_without_a_search() {
    let full = solution(&banked("C1-0001"));
    let kept: CellSet = Cell::all().take(16).collect();
    let puzzle = Puzzle::classic(
        full.entries()
            .filter(|entry| kept.contains(entry.cell))
            .collect(),
    );
    assert_eq!(
        unique_solution(&puzzle, Budget::of_guesses(0)),
        Err(NotUnique::TooFewClues(16))
    );
}

#[test]
fn a_search_stops_at_its_time_limit_with_guesses_to_spare() {
    let budget = Budget::DEFAULT.with_time_limit(std::time::Duration::ZERO);

    assert_eq!(count(&banked("C5-0001"), budget), Solutions::Unknown);
}
