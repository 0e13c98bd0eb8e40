//! The sets of cells in which two digits could trade places and leave a grid just as solved.
//!
//! A puzzle needs a clue in each such set. Most of the clues that a Mini cannot spare are the last
//! in one, which is far quicker to see than it is to search for the second solution.

use itertools::Itertools;

use crate::puzzle::{CellSet, Grid};

pub(super) fn swappable_sets(solution: &Grid) -> Vec<CellSet> {
    let layout = solution.layout();
    let holders = |digit| layout.cells().filter(|cell| solution[cell] == Some(digit));
    let holders = layout.digits().iter().map(holders).collect_vec();

    let mut sets = Vec::new();
    for (&first, &second) in holders.iter().tuple_combinations() {
        let mut left = first | second;

        while let Some(start) = left.first() {
            // A swap in one cell forces a swap in each of its peers that holds the other digit.
            let mut set = CellSet::EMPTY;
            let mut forced = CellSet::only(start);

            while let Some(cell) = (forced - set).first() {
                set = set.with(cell);
                forced |= layout.peers(cell) & left;
            }

            sets.push(set);
            left -= set;
        }
    }

    sets
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Puzzle;
    use crate::testing::{banked, solution};

    #[test]
    fn each_swap_gives_another_solved_grid() {
        for id in ["M1-0001", "C1-0001"] {
            let solved = solution(&banked(id));
            let blank = Puzzle::classic(Grid::empty(solved.layout()));

            for set in swappable_sets(&solved) {
                let pair = solved.digits_in(set);
                let mut swapped = solved;
                for cell in set.iter() {
                    swapped[cell] = pair.without(solved[cell].unwrap()).single();
                }

                assert!(swapped != solved && blank.is_solved_by(&swapped));
            }
        }
    }
}
