//! The amounts that the rule of 45 starts from, and the sentences that state them.
//!
//! A player can read each of them off the grid, since cages are counted by their printed sums.

use itertools::Itertools;

use crate::logic::{Leftovers, Position};
use crate::puzzle::{Candidate, CellSet};
use crate::text::hints::context::{Detail, HintContext};
use crate::text::names::houses;
use crate::text::{and, say};

pub struct Amounts {
    /// What the region's houses add up to.
    pub region_total: i32,
    /// The printed sum of each counted cage.
    cage_sums: Vec<i32>,
    /// The digits in the region but in none of the counted cages.
    inside: Vec<Candidate>,
    /// The digits in the counted cages but outside the region.
    outside: Vec<Candidate>,
}

impl Amounts {
    pub fn of(leftovers: &Leftovers, position: &Position) -> Self {
        let region = leftovers.region();
        let placed_in = |cells: CellSet| {
            let entries = position.grid().entries();
            entries.filter(|entry| cells.contains(entry.cell)).collect()
        };

        let cage_sums = position
            .puzzle()
            .cages()
            .iter()
            .filter(|cage| cage.cells.is_subset(leftovers.cages))
            .map(|cage| i32::from(cage.sum))
            .collect();

        Self {
            region_total: leftovers.houses.len() as i32 * i32::from(position.layout().house_sum()),
            cage_sums,
            inside: placed_in(region - leftovers.cages),
            outside: placed_in(leftovers.cages - region),
        }
    }

    fn cage_total(&self) -> i32 {
        self.cage_sums.iter().sum()
    }

    /// What the counted cages make without their digits that are placed outside the region.
    pub fn net_cage_total(&self) -> i32 {
        self.cage_total() - total_of(&self.outside)
    }

    /// What the digits make that are in the region but in none of the counted cages.
    pub fn placed_inside(&self) -> i32 {
        total_of(&self.inside)
    }

    /// States each amount that is not zero.
    pub fn describe(&self, context: &HintContext, leftovers: &Leftovers) -> String {
        let count = leftovers.houses.len();
        let inside = (!self.inside.is_empty()).then(|| name_digits(context, &self.inside));

        let innies = leftovers.innies.iter().map(|cell| cell.to_string());
        let set_aside = innies.chain(inside.clone()).collect_vec();

        let mut sentences = vec![say!(
            context.language,
            "region-total",
            count,
            houses = houses(leftovers.houses),
            total = self.region_total
        )];

        let cages = self.cage_sums.len();
        let sum = self.working_of_cages(context.detail);

        if leftovers.cages.is_subset(leftovers.region()) {
            sentences.extend(
                sum.map(|sum| say!(context.language, "region-cages-inside", cages, count, sum)),
            );
            sentences.extend(
                inside.map(|digits| say!(context.language, "region-also-holds", count, digits)),
            );
        } else if set_aside.is_empty() {
            sentences.extend(
                sum.map(|sum| say!(context.language, "region-cages-covering", cages, count, sum)),
            );
        } else {
            sentences.push(say!(
                context.language,
                "region-set-aside",
                cells = and(set_aside)
            ));
            sentences.extend(
                sum.map(|sum| say!(context.language, "region-cages-covering-rest", cages, sum)),
            );
        }

        if !self.outside.is_empty() {
            sentences.push(say!(
                context.language,
                "region-take-off",
                digits = name_digits(context, &self.outside),
                rest = self.net_cage_total()
            ));
        }

        sentences.join(" ")
    }

    /// Such as `15 + 13 + 10 = 38`, if any cage is counted.
    fn working_of_cages(&self, detail: Detail) -> Option<String> {
        let total = self.cage_total();

        match self.cage_sums.as_slice() {
            [] => None,
            [_, _, ..] if detail > Detail::Brief => {
                Some(format!("{} = {total}", self.cage_sums.iter().format(" + ")))
            }
            _ => Some(total.to_string()),
        }
    }
}

fn total_of(placed: &[Candidate]) -> i32 {
    placed
        .iter()
        .map(|entry| i32::from(entry.digit.value()))
        .sum()
}

/// Such as `the 4 at r4c8`, or `the digits 4 + 7 = 11`.
fn name_digits(context: &HintContext, placed: &[Candidate]) -> String {
    if let &[Candidate { cell, digit }] = placed {
        return say!(context.language, "placed-digit", digit, cell);
    }

    let digits = placed.iter().map(|entry| entry.digit).format(" + ");
    let working = format!("{digits} = {}", total_of(placed));

    say!(context.language, "placed-digits", working)
}
