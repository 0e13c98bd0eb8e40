//! The calculator for the 45 rule.

use proptest::prelude::*;

use super::*;
use crate::puzzle::{HouseKind, Layout};
use crate::testing::{any_banked, seeded};

#[test]
fn the_cages_of_a_box_leave_its_innies_and_its_outies() {
    let sums = HouseSums::of(
        Layout::Full.houses_of_kind(HouseKind::Box)[0],
        &banked("K3-0042"),
        &Grid::empty(Layout::Full),
    );
    let cells = |names: [&str; 2]| CellSet::from_iter(names.map(cell));

    let CageTally {
        cages,
        blanks,
        total,
        ..
    } = sums.inside;
    assert_eq!((cages, blanks, total), (38, cells(["r3c1", "r3c2"]), 7));

    let CageTally {
        cages,
        blanks,
        total,
        ..
    } = sums.over;
    assert_eq!((cages, blanks, total), (52, cells(["r4c1", "r5c1"]), 7));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn with_right_digits_every_total_is_that_of_the_solution(
        puzzle in any_banked(),
        filled in prop::collection::vec(any::<bool>(), 81),
    ) {
        let answers = solution(&puzzle);
        let digits = Grid::with_entries(puzzle.layout(), answers.entries().filter(|answer| filled[answer.cell.index()]));

        for house in puzzle.layout().houses() {
            let sums = HouseSums::of(house, &puzzle, &digits);

            prop_assert_eq!(sums.inside.total, answers.sum_in(sums.inside.blanks));
            if !puzzle.cages().is_empty() {
                prop_assert_eq!(sums.over.total, answers.sum_in(sums.over.blanks));
            }
        }
    }
}
