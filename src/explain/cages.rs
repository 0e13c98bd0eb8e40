use itertools::Itertools;

use super::Scene;
use super::words::{self, and, capitalised, combination, or, spelt};
use crate::logic::{Blocker, SumUse};
use crate::puzzle::{Cage, Digit, DigitSet, House};

/// More alternatives than this are counted, not listed.
pub(super) const LONGEST_LIST: usize = 8;

impl Scene<'_> {
    pub(super) fn cage(&self, cage: Cage, used: &SumUse) -> String {
        let whole = self.whole(cage);
        match used {
            SumUse::LastCell if whole == cage => {
                format!(
                    "{} is a cage by itself, with the sum {}. So {}.",
                    cage.head(),
                    cage.sum,
                    self.conclusion()
                )
            }
            SumUse::LastCell => format!(
                "{} has one empty cell, so {} is {}.",
                capitalised(words::cage(whole)),
                cage.head(),
                self.subtraction(cage),
            ),
            _ => format!("{} {}", self.demand(cage), self.sum_use(cage, used)),
        }
    }

    pub(super) fn confined(
        &self,
        cage: Cage,
        house: House,
        digit: Digit,
        sets: &[DigitSet],
    ) -> String {
        format!(
            "In {house}, {digit} can only go in {}, all inside one cage, so that is where the cage has its {digit}. \
             {} With the {digit}, that is {}. So {}.",
            or(self.position.places_in(house, digit).iter()),
            self.demand(cage),
            alternatives(sets),
            self.conclusion(),
        )
    }

    pub(super) fn blocked(
        &self,
        cage: Cage,
        blocker: &Blocker,
        blocked: &[DigitSet],
        sets: &[DigitSet],
    ) -> String {
        let victim = match *blocker {
            Blocker::Cell(cell) => {
                format!("{cell}, which is {}", or(self.position.at(cell).iter()))
            }
            Blocker::Cage(other) => {
                let theirs = self.position.open_sets(other).collect_vec();
                format!(
                    "{}, which needs {}",
                    words::cage(self.whole(other)),
                    alternatives(&theirs)
                )
            }
        };
        format!(
            "{} It cannot be {}: that would leave nothing for {victim} and sees all those cells. What still fits \
             is {}. So {}.",
            self.demand(cage),
            alternatives(blocked),
            alternatives(sets),
            self.conclusion(),
        )
    }

    /// What follows from the sum of cells that all differ.
    pub(super) fn sum_use(&self, cage: Cage, used: &SumUse) -> String {
        let conclusion = self.conclusion();
        match used {
            SumUse::Combinations(sets) => {
                format!(
                    "With no digit repeated in the cage, that can only be {}. So {conclusion}.",
                    alternatives(sets)
                )
            }
            SumUse::Partner => format!("{} So {conclusion}.", self.missing_partners(cage)),
            SumUse::Needs { digit, sets } => {
                let places = self.position.places(*digit) & cage.cells;
                let outcome = match places.single() {
                    Some(cell) => format!("Only {cell} can take it, so {conclusion}"),
                    None => format!(
                        "It goes in {}, so a cell that sees {} cannot be {digit}: {conclusion}",
                        or(places.iter()),
                        if places.len() == 2 {
                            "both"
                        } else {
                            "all of them"
                        },
                    ),
                };
                let always = if sets.len() > 1 {
                    "Each of those includes"
                } else {
                    "That includes"
                };
                format!(
                    "The candidates allow only {}. {always} {digit}. {outcome}.",
                    alternatives(sets)
                )
            }
            SumUse::Fitting(sets) => {
                let is_unused = self.step.eliminations.digits() - sets.iter().copied().collect()
                    == self.step.eliminations.digits();
                let how = if is_unused {
                    "So"
                } else {
                    "Try each way of arranging that, and some candidates are never used:"
                };
                format!(
                    "Only {} can be made from the candidates there. {how} {conclusion}.",
                    alternatives(sets)
                )
            }
            SumUse::LastCell | SumUse::Fillings(_) => format!("So {conclusion}."),
        }
    }

    fn missing_partners(&self, cage: Cage) -> String {
        let sentence = |cell| {
            let lonely = self.step.eliminations.at(cell);
            let other = cage.cells.without(cell).first()?;
            let partners = lonely
                .iter()
                .map(|digit| i32::from(cage.sum) - i32::from(digit.value()));
            let (lonely, partners) = (or(lonely.iter()), or(partners));
            Some(format!(
                "If {cell} were {lonely}, {other} would have to be {partners}, which it cannot be."
            ))
        };
        self.step
            .eliminations
            .cells()
            .iter()
            .filter_map(sentence)
            .join(" ")
    }

    /// Such as `The 15 cage at r1c3 needs 15 − 4 = 11 from its two empty cells.`
    fn demand(&self, cage: Cage) -> String {
        let (whole, size) = (self.whole(cage), spelt(cage.cells.len()));
        let name = capitalised(words::cage(whole));
        if whole == cage {
            format!("{name} needs {} from {size} cells.", cage.sum)
        } else {
            format!(
                "{name} needs {} from its {size} empty cells.",
                self.subtraction(cage)
            )
        }
    }

    /// Such as `15 − 4 − 2 = 9`.
    fn subtraction(&self, cage: Cage) -> String {
        let whole = self.whole(cage);
        let placed = whole
            .cells
            .iter()
            .filter_map(|cell| self.position.grid()[cell]);
        format!("{} − {} = {}", whole.sum, placed.format(" − "), cage.sum)
    }

    fn whole(&self, remainder: Cage) -> Cage {
        self.position
            .puzzle()
            .cage_at(remainder.head())
            .unwrap_or(remainder)
    }
}

/// `1+5 or 2+4`
fn alternatives(sets: &[DigitSet]) -> String {
    if sets.len() <= LONGEST_LIST {
        return or(sets.iter().copied().map(combination));
    }
    format!(
        "one of {} combinations of {}",
        sets.len(),
        and(sets.iter().copied().collect::<DigitSet>().iter())
    )
}
