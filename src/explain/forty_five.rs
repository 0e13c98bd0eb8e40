use itertools::Itertools;

use super::Scene;
use super::cages::LONGEST_LIST;
use super::words::{and, capitalised, houses, or};
use crate::logic::{Leftovers, SumUse};
use crate::puzzle::{Cage, Candidate, CellSet, Digit, HOUSE_SUM};

/// The known amounts that a region's total is weighed against.
struct Amounts {
    region: i32,
    cages: i32,
    /// Digits in the region but in none of the counted cages.
    placed_inside: i32,
    /// Digits in the counted cages but outside the region.
    placed_outside: i32,
}

impl Scene<'_> {
    pub(super) fn forty_five(&self, leftovers: &Leftovers, used: &SumUse) -> String {
        let (grid, region) = (self.position.grid(), leftovers.region());
        let counted = self
            .position
            .puzzle()
            .cages()
            .iter()
            .filter(|cage| cage.cells.is_subset(leftovers.cages));
        let sums = counted.map(|cage| i32::from(cage.sum)).collect_vec();
        let amounts = Amounts {
            region: leftovers.houses.len() as i32 * i32::from(HOUSE_SUM),
            cages: sums.iter().sum(),
            placed_inside: grid.sum_in(region - leftovers.cages),
            placed_outside: grid.sum_in(leftovers.cages - region),
        };
        let opening = format!(
            "{} {}",
            facts(leftovers, &amounts, &sums),
            inference(leftovers, &amounts)
        );
        let cells = leftovers.innies | leftovers.outies;
        match used {
            SumUse::LastCell => opening,
            SumUse::Fillings(fillings) => {
                format!("{opening} {}", self.fillings(leftovers, fillings))
            }
            _ => {
                let hidden = Cage {
                    cells,
                    sum: leftovers.difference.unsigned_abs() as u8,
                };
                format!(
                    "{opening} They see each other, so they work like a cage. {}",
                    self.sum_use(hidden, used)
                )
            }
        }
    }

    fn fillings(&self, leftovers: &Leftovers, fillings: &[Vec<Digit>]) -> String {
        if fillings.len() > LONGEST_LIST {
            return self.shortfall(leftovers);
        }
        let written = |digits: &Vec<Digit>| match digits.split_at(leftovers.innies.len()) {
            (side, []) | ([], side) => side.iter().join("+"),
            (innies, outies) if leftovers.difference >= 0 => subtracted(innies, outies),
            (innies, outies) => subtracted(outies, innies),
        };
        format!(
            "In that order, their candidates allow only {}. So {}.",
            or(fillings.iter().map(written)),
            self.conclusion()
        )
    }

    /// Works through the first candidate that goes, where the ways that remain are too many to list.
    fn shortfall(
        &self,
        &Leftovers {
            innies,
            outies,
            difference,
            ..
        }: &Leftovers,
    ) -> String {
        let Some(Candidate { cell, digit }) = self.step.eliminations.iter().next() else {
            return String::new();
        };
        let value = i32::from(digit.value());
        let needed = if innies.contains(cell) {
            difference - value
        } else {
            difference + value
        };
        let (innies, outies) = (innies.without(cell), outies.without(cell));
        let (others, total) = match (innies.is_empty(), outies.is_empty()) {
            (true, _) => (outies.iter().join(" + "), -needed),
            (_, true) => (innies.iter().join(" + "), needed),
            _ if needed < 0 => (formula(outies, innies), -needed),
            _ => (formula(innies, outies), needed),
        };
        let total = total.to_string().replace('-', "−");
        let verdict = if self.step.eliminations.len() > 1 {
            "Others fail in the same way:"
        } else {
            "So"
        };
        format!(
            "If {cell} were {digit}, {others} would have to be {total}, which the candidates do not allow. {verdict} {}.",
            self.conclusion()
        )
    }
}

fn facts(leftovers: &Leftovers, amounts: &Amounts, sums: &[i32]) -> String {
    let (name, it, its) = match leftovers.houses {
        [house] => (
            format!("{} adds up to 45.", capitalised(house)),
            "it",
            "its",
        ),
        many => (
            format!(
                "{} add up to {} × 45 = {}.",
                capitalised(houses(many)),
                many.len(),
                amounts.region
            ),
            "them",
            "their",
        ),
    };
    let lying = if leftovers.cages.is_subset(leftovers.region()) {
        "inside"
    } else {
        "that reach into"
    };
    let but = match leftovers.innies {
        innies if innies.is_empty() || lying == "inside" => String::new(),
        innies => format!(", leaving out any at {},", or(innies.iter())),
    };
    let cages = match sums {
        [] => None,
        [sum] => Some(format!(
            "The one cage {} {it}{but} makes {sum}.",
            lying.replace("reach", "reaches")
        )),
        _ => Some(format!(
            "The cages {lying} {it}{but} make {} = {}.",
            sums.iter().format(" + "),
            amounts.cages
        )),
    };
    let outside = (amounts.placed_outside > 0).then(|| {
        format!(
            "Of that, {} is already placed outside, which leaves {}.",
            amounts.placed_outside,
            amounts.cages - amounts.placed_outside
        )
    });
    let inside = (amounts.placed_inside > 0).then(|| {
        format!(
            "{} other digits make {}.",
            capitalised(its),
            amounts.placed_inside
        )
    });
    [Some(name), cages, outside, inside]
        .into_iter()
        .flatten()
        .join(" ")
}

fn inference(leftovers: &Leftovers, amounts: &Amounts) -> String {
    let &Leftovers {
        innies,
        outies,
        difference,
        ..
    } = leftovers;
    let Amounts {
        region,
        cages,
        placed_inside,
        placed_outside,
    } = *amounts;
    let innies_lead = outies.is_empty() || (!innies.is_empty() && difference >= 0);
    let cages = cages - placed_outside;
    let terms = if innies_lead {
        [region, -cages, -placed_inside]
    } else {
        [cages, placed_inside, -region]
    };
    let sum = format!("{} = {}", arithmetic(terms), difference.abs());
    let (lead, rest) = if innies_lead {
        (innies, outies)
    } else {
        (outies, innies)
    };
    let role = if innies_lead {
        "left over"
    } else {
        "sticking out"
    };
    match (lead.single(), rest.is_empty()) {
        (Some(cell), true) => format!("So the one cell {role}, {cell}, is {sum}."),
        (None, true) => format!(
            "So the cells {role}, {}, add up to {sum}.",
            and(lead.iter())
        ),
        (_, false) => format!(
            "That leaves {} inside and {} outside, so {} is {sum}.",
            and(innies.iter()),
            and(outies.iter()),
            formula(lead, rest)
        ),
    }
}

/// `45 − 38 + 4`, leaving out zeros.
fn arithmetic([first, rest @ ..]: [i32; 3]) -> String {
    let signed = rest
        .into_iter()
        .filter(|&term| term != 0)
        .map(|term| match term {
            ..0 => format!(" − {}", -term),
            _ => format!(" + {term}"),
        });
    format!("{first}{}", signed.format(""))
}

fn formula(added: CellSet, taken: CellSet) -> String {
    format!(
        "{} − {}",
        added.iter().format(" + "),
        taken.iter().format(" − ")
    )
}

fn subtracted(added: &[Digit], taken: &[Digit]) -> String {
    format!("{}−{}", added.iter().format("+"), taken.iter().format("−"))
}
