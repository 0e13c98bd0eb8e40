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
    fn net_cage_total(&self) -> i32 {
        self.cage_total() - total_of(&self.outside)
    }

    /// All that is known of the region's cells, and of the blanks that stick out of it.
    pub fn accounted_for(&self) -> i32 {
        self.net_cage_total() + total_of(&self.inside)
    }

    /// Keeps a running total, with one sum to a sentence.
    pub fn describe(&self, context: &HintContext, leftovers: &Leftovers) -> String {
        let language = context.language;
        let count = leftovers.houses.len();

        let mut sentences = vec![say!(
            language,
            "region-total",
            count,
            houses = houses(leftovers.houses),
            total = self.region_total
        )];
        sentences.extend(self.describe_cages(context, leftovers));

        if !self.outside.is_empty() {
            let working = running_sum(
                self.cage_total(),
                " − ",
                &self.outside,
                self.net_cage_total(),
            );
            let cells = and(self.outside.iter().map(|entry| entry.cell));

            sentences.push(say!(
                language,
                "region-take-off",
                digits = self.outside.len(),
                cells,
                working
            ));
        }

        if !self.inside.is_empty() {
            let working = running_sum(
                self.net_cage_total(),
                " + ",
                &self.inside,
                self.accounted_for(),
            );

            sentences.push(match self.inside.as_slice() {
                _ if self.cage_sums.is_empty() => say!(language, "region-digits", count, working),
                &[Candidate { cell, digit }] => {
                    say!(language, "region-add-digit", cell, digit, working)
                }
                _ => say!(
                    language,
                    "region-add-digits",
                    houses = houses(leftovers.houses),
                    working
                ),
            });
        }

        sentences.join(" ")
    }

    fn describe_cages(&self, context: &HintContext, leftovers: &Leftovers) -> Option<String> {
        let language = context.language;
        let count = leftovers.houses.len();
        let cages = self.cage_sums.len();
        let sum = self.working_of_cages(context.detail)?;

        Some(if leftovers.cages.is_subset(leftovers.region()) {
            say!(language, "region-cages-inside", cages, count, sum)
        } else if leftovers.region().is_subset(leftovers.cages) {
            say!(language, "region-cages-covering", cages, count, sum)
        } else {
            say!(language, "region-cages-marked", cages, sum)
        })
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

/// Such as `28 + 4 + 7 = 39`. A `start` of zero is left out.
fn running_sum(start: i32, sign: &str, placed: &[Candidate], result: i32) -> String {
    let digits = placed.iter().map(|entry| i32::from(entry.digit.value()));
    let mut terms = (start != 0).then_some(start).into_iter().chain(digits);

    format!("{} = {result}", terms.join(sign))
}
