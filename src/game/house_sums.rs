//! The arithmetic of the 45 rule, for one house.
//!
//! It uses only the printed sums and the digits on the board, right or wrong. So it is a calculator
//! and no assist.

use crate::puzzle::{Cage, CellSet, Grid, House, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HouseSums {
    pub house: House,
    /// What the cages that lie wholly inside the house leave for its other blanks.
    pub inside: CageTally,
    /// What the cages on the house's blanks leave for their own blanks outside it.
    pub over: CageTally,
}

/// Some cages set against a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CageTally {
    /// The total of the cages' printed sums.
    pub cages: i32,
    /// The total of the digits that are in the house, but in none of the cages.
    pub placed_inside: i32,
    /// The total of the digits that are in the cages, but outside the house.
    pub placed_outside: i32,
    /// The blanks that the house and the cages do not share.
    pub blanks: CellSet,
    /// What those blanks must come to.
    pub total: i32,
}

impl HouseSums {
    pub fn of(house: House, puzzle: &Puzzle, digits: &Grid) -> Self {
        let blanks = house.cells() & digits.blanks();
        let is_inside = |cage: &Cage| cage.cells.is_subset(house.cells());
        let is_over = |cage: &Cage| is_inside(cage) || cage.cells.intersects(blanks);

        let cages = || puzzle.cages().iter().copied();
        let inside = CageTally::of(house, cages().filter(is_inside), digits);

        // A blank with no sum over it is left over inside, whichever cages are added.
        let is_covered = blanks.iter().all(|cell| puzzle.cage_at(cell).is_some());
        let over = if is_covered {
            CageTally::of(house, cages().filter(is_over), digits)
        } else {
            inside
        };

        Self {
            house,
            inside,
            over,
        }
    }
}

impl CageTally {
    /// The cages must leave blanks only inside the house, or only outside it.
    fn of(house: House, cages: impl Iterator<Item = Cage> + Clone, digits: &Grid) -> Self {
        let covered: CellSet = cages.clone().map(|cage| cage.cells).collect();
        let cages: i32 = cages.map(|cage| i32::from(cage.sum)).sum();

        let left_inside = house.cells() - covered;
        let left_outside = covered - house.cells();
        let placed_inside = digits.sum_in(left_inside);
        let placed_outside = digits.sum_in(left_outside);

        let shortfall = i32::from(house.sum()) - cages - placed_inside + placed_outside;
        let sticks_out = left_outside.intersects(digits.blanks());

        Self {
            cages,
            placed_inside,
            placed_outside,
            blanks: (left_inside | left_outside) & digits.blanks(),
            total: if sticks_out { -shortfall } else { shortfall },
        }
    }
}
