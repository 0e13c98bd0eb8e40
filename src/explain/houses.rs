//! Singles, subsets, intersections and fish.

use super::Scene;
use super::words::{and, capitalised, count, houses, or, spelt};
use crate::puzzle::{Candidate, CellSet, Digit, DigitSet, House, Variant};

impl Scene<'_> {
    pub(super) fn last_in_house(&self, house: House) -> String {
        let missing = DigitSet::ALL - self.position.grid().digits_in(house.cells());
        format!(
            "{} has one empty cell, and only {missing} is missing. So {}.",
            capitalised(house),
            self.conclusion()
        )
    }

    pub(super) fn last_candidate(&self) -> String {
        let Some(Candidate { cell, digit }) = self.step.placement else {
            return self.conclusion();
        };
        let puzzle = self.position.puzzle();
        let seen = self.position.grid().digits_in(puzzle.peers(cell));
        let unseen = DigitSet::ALL.without(digit) - seen;
        let (off_sum, ruled_out) = (
            unseen - puzzle.allowed_by_sum(cell),
            unseen & puzzle.allowed_by_sum(cell),
        );
        let around = if puzzle.variant() == Variant::Killer {
            "row, column, box or cage"
        } else {
            "row, column or box"
        };
        let causes = [
            (
                seen,
                format!("It cannot be {}, already in its {around}.", or(seen.iter())),
            ),
            (
                off_sum,
                format!("Its cage's sum leaves no room for {}.", or(off_sum.iter())),
            ),
            (
                ruled_out,
                format!("Earlier steps ruled out {}.", and(ruled_out.iter())),
            ),
        ];
        let causes = causes
            .into_iter()
            .filter(|(digits, _)| !digits.is_empty())
            .map(|(_, sentence)| sentence);
        format!(
            "Look at {cell}. {} Only one digit is left, so {cell} is {digit}.",
            itertools::join(causes, " ")
        )
    }

    pub(super) fn only_place(&self, house: House) -> String {
        let Some(Candidate { cell, digit }) = self.step.placement else {
            return self.conclusion();
        };
        let (puzzle, grid) = (self.position.puzzle(), self.position.grid());
        let others = (self.position.blanks() & house.cells()).without(cell);
        let holders = grid.filled().filter(|holder| {
            grid[holder] == Some(digit) && puzzle.peers(holder).intersects(others)
        });
        let unseen = others - holders.iter().map(|holder| puzzle.peers(holder)).collect();
        let off_sum = unseen.filter(|other| !puzzle.allowed_by_sum(other).contains(digit));
        let cages = puzzle
            .cages()
            .iter()
            .filter(|cage| cage.cells.intersects(off_sum));
        let sums = cages.map(|cage| {
            format!(
                "{} in {} at {}",
                cage.sum,
                count(cage.cells.len(), "cell"),
                cage.head()
            )
        });
        let plural = if holders.len() > 1 { "s" } else { "" };
        let causes = [
            (
                holders,
                format!("the {digit}{plural} at {}", and(holders.iter())),
            ),
            (
                off_sum,
                format!("cage sums that cannot be made with {digit} ({})", and(sums)),
            ),
            (unseen - off_sum, "earlier steps".to_owned()),
        ];
        let causes = causes
            .into_iter()
            .filter(|(cells, _)| !cells.is_empty())
            .map(|(_, cause)| cause);
        let why = match causes.collect::<Vec<_>>().join(", and by ") {
            causes if causes.is_empty() => "It has no other empty cell".to_owned(),
            causes => format!("It is kept out of every other empty cell there by {causes}"),
        };
        format!("Where can {digit} go in {house}? {why}. So {cell} is {digit}.")
    }

    pub(super) fn naked_subset(&self, cells: CellSet, digits: DigitSet) -> String {
        let cleared = cells
            .shared_houses()
            .filter(|house| house.cells().intersects(self.step.eliminations.cells()));
        format!(
            "{} can only be {}. These {size} cells use up those {size} digits, so no other cell of {} can have \
             them: {}.",
            and(cells.iter()),
            or(digits.iter()),
            or(cleared),
            self.conclusion(),
            size = spelt(cells.len()),
        )
    }

    pub(super) fn hidden_subset(&self, house: House, cells: CellSet, digits: DigitSet) -> String {
        format!(
            "In {house}, the digits {} fit only in {}. These {size} digits fill those {size} cells, which leaves \
             no room there for any other: {}.",
            and(digits.iter()),
            and(cells.iter()),
            self.conclusion(),
            size = spelt(cells.len()),
        )
    }

    pub(super) fn intersection(&self, digit: Digit, source: House, target: House) -> String {
        format!(
            "In {source}, {digit} can only go in {}. Whichever it is, that is also the {digit} of {target}, so the \
             rest of {target} cannot have one: {}.",
            or(self.position.places_in(source, digit).iter()),
            self.conclusion(),
        )
    }

    pub(super) fn fish(&self, digit: Digit, bases: &[House], covers: &[House]) -> String {
        format!(
            "{} each need a place for {digit}, and all their places lie in {covers}. So those {} {digit}s are also \
             the {digit}s of {covers}, which can have no other: {}.",
            capitalised(houses(bases)),
            spelt(bases.len()),
            self.conclusion(),
            covers = houses(covers),
        )
    }
}
