//! The amounts that the rule of 45 starts from, and the sentences that state them.
//!
//! A player can read each of them off the grid, since cages are counted by their printed sums.

use itertools::Itertools;

use crate::explain::words::{self, capitalised, or};
use crate::logic::{Leftovers, Position};
use crate::puzzle::HOUSE_SUM;

pub struct Amounts {
    /// What the region's houses add up to.
    pub region: i32,
    /// The printed sum of each counted cage.
    cage_sums: Vec<i32>,
    /// The total of the digits in the region but in none of the counted cages.
    pub placed_inside: i32,
    /// The total of the digits in the counted cages but outside the region.
    placed_outside: i32,
}

impl Amounts {
    pub fn of(leftovers: &Leftovers, position: &Position) -> Self {
        let grid = position.grid();
        let region = leftovers.region();

        let cage_sums = position
            .puzzle()
            .cages()
            .iter()
            .filter(|cage| cage.cells.is_subset(leftovers.cages))
            .map(|cage| i32::from(cage.sum))
            .collect();

        Self {
            region: leftovers.houses.len() as i32 * i32::from(HOUSE_SUM),
            cage_sums,
            placed_inside: grid.sum_in(region - leftovers.cages),
            placed_outside: grid.sum_in(leftovers.cages - region),
        }
    }

    fn cage_total(&self) -> i32 {
        self.cage_sums.iter().sum()
    }

    /// What the counted cages make without their digits that are placed outside the region.
    pub fn net_cage_total(&self) -> i32 {
        self.cage_total() - self.placed_outside
    }

    /// States each amount that is not zero.
    pub fn describe(&self, leftovers: &Leftovers) -> String {
        let mut sentences = vec![self.describe_region(leftovers)];

        if !self.cage_sums.is_empty() {
            sentences.push(self.describe_cages(leftovers));
        }
        if self.placed_outside > 0 {
            sentences.push(format!(
                "Of that, {placed} is already placed outside, which leaves {rest}.",
                placed = self.placed_outside,
                rest = self.net_cage_total(),
            ));
        }
        if self.placed_inside > 0 {
            let its = if is_one_house(leftovers) {
                "Its"
            } else {
                "Their"
            };
            sentences.push(format!("{its} other digits make {}.", self.placed_inside));
        }

        sentences.join(" ")
    }

    fn describe_region(&self, leftovers: &Leftovers) -> String {
        let name = capitalised(words::houses(leftovers.houses));
        let total = self.region;

        match leftovers.houses.len() {
            1 => format!("{name} adds up to {total}."),
            count => format!("{name} add up to {count} × {HOUSE_SUM} = {total}."),
        }
    }

    fn describe_cages(&self, leftovers: &Leftovers) -> String {
        let it = if is_one_house(leftovers) {
            "it"
        } else {
            "them"
        };
        let are_enclosed = leftovers.cages.is_subset(leftovers.region());

        // The cages of the innies reach into the region too, but were not counted.
        let exception = if are_enclosed || leftovers.innies.is_empty() {
            String::new()
        } else {
            format!(", leaving out any at {},", or(leftovers.innies.iter()))
        };

        if let [sum] = self.cage_sums[..] {
            let lying = if are_enclosed {
                "inside"
            } else {
                "that reaches into"
            };
            return format!("The one cage {lying} {it}{exception} makes {sum}.");
        }

        let lying = if are_enclosed {
            "inside"
        } else {
            "that reach into"
        };
        format!(
            "The cages {lying} {it}{exception} make {sums} = {total}.",
            sums = self.cage_sums.iter().format(" + "),
            total = self.cage_total(),
        )
    }
}

fn is_one_house(leftovers: &Leftovers) -> bool {
    leftovers.houses.len() == 1
}
