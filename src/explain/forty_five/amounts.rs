//! The amounts that the rule of 45 starts from, and the sentences that state them.
//!
//! A player can read each of them off the grid, since cages are counted by their printed sums.

use itertools::Itertools;

use crate::explain::context::Detail;
use crate::explain::words::{self, and, capitalised};
use crate::logic::{Leftovers, Position};
use crate::puzzle::{Candidate, CellSet, HOUSE_SUM};

pub struct Amounts {
    /// What the region's houses add up to.
    pub region: i32,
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
            region: leftovers.houses.len() as i32 * i32::from(HOUSE_SUM),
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
    pub fn describe(&self, leftovers: &Leftovers, detail: Detail) -> String {
        let name = capitalised(words::houses(leftovers.houses));
        let (totals, it, holds) = match leftovers.houses {
            [_] => ("totals", "it", "It also holds"),
            _ => ("total", "them", "They also hold"),
        };
        let mut sentences = vec![format!("{name} {totals} {}.", self.region)];

        let inside = (!self.inside.is_empty()).then(|| name_digits(&self.inside));
        let set_aside = leftovers.innies.iter().map(|cell| cell.to_string());
        let set_aside = set_aside.chain(inside.clone()).collect_vec();

        if leftovers.cages.is_subset(leftovers.region()) {
            sentences.extend(self.add_up_cages(&format!("inside {it}"), detail));
            sentences.extend(inside.map(|digits| format!("{holds} {digits}.")));
        } else if set_aside.is_empty() {
            sentences.extend(self.add_up_cages(&format!("covering {it}"), detail));
        } else {
            sentences.push(format!("Set aside {}.", and(set_aside)));
            sentences.extend(self.add_up_cages("covering the rest", detail));
        }

        if !self.outside.is_empty() {
            let outside = name_digits(&self.outside);
            let rest = self.net_cage_total();
            sentences.push(format!("Take off {outside} outside, which leaves {rest}."));
        }

        sentences.join(" ")
    }

    /// Such as `The cages inside it make 15 + 13 + 10 = 38.`
    fn add_up_cages(&self, which: &str, detail: Detail) -> Option<String> {
        let total = self.cage_total();

        Some(match self.cage_sums.as_slice() {
            [] => return None,
            [_] => format!("The one cage {which} makes {total}."),
            _ if detail <= Detail::Brief => format!("The cages {which} make {total}."),
            sums => format!(
                "The cages {which} make {} = {total}.",
                sums.iter().format(" + ")
            ),
        })
    }
}

fn total_of(placed: &[Candidate]) -> i32 {
    placed
        .iter()
        .map(|entry| i32::from(entry.digit.value()))
        .sum()
}

/// Such as `the 4 at r4c8`, or `the digits 4 + 7 = 11`.
fn name_digits(placed: &[Candidate]) -> String {
    if let [Candidate { cell, digit }] = placed {
        return format!("the {digit} at {cell}");
    }

    let digits = placed.iter().map(|entry| entry.digit).format(" + ");
    format!("the digits {digits} = {}", total_of(placed))
}
