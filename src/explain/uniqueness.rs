use super::Scene;
use super::words::{and, or};
use crate::logic::RectangleUse;
use crate::puzzle::{Candidate, CellSet, DigitSet};

impl Scene<'_> {
    pub(super) fn rectangle(
        &self,
        corners: CellSet,
        digits: DigitSet,
        roof: CellSet,
        used: &RectangleUse,
    ) -> String {
        let either = or(roof.iter());
        let escape = match *used {
            RectangleUse::OneCorner => {
                format!("Only {either} has another candidate, so it must take one")
            }
            RectangleUse::SharedExtra(extra) => format!(
                "The only way out is for {either} to be {extra}, so a cell that sees both cannot be {extra}"
            ),
            RectangleUse::Subset {
                house,
                partners,
                digits: subset,
            } => format!(
                "So {either} must be {}. Together with {}, that cell uses up {} in {house}",
                or((self.position.in_cells(roof) - digits).iter()),
                and(partners.iter()),
                and(subset.iter()),
            ),
            RectangleUse::Locked { house, digit } => format!(
                "In {house}, {digit} has to go in {either}, so the other of the two must not be {}",
                digits.without(digit),
            ),
        };
        format!(
            "{} form a rectangle in two boxes. If all four held only {}, the digits could be swapped and the puzzle \
             would have two solutions; it has one. {escape}: {}.",
            and(corners.iter()),
            and(digits.iter()),
            self.conclusion(),
        )
    }

    pub(super) fn bug(&self) -> String {
        let Some(Candidate { cell, digit }) = self.step.placement else {
            return self.conclusion();
        };
        format!(
            "Every empty cell but {cell} has two candidates. Without the {digit} in {cell}, each digit would also \
             have exactly two places in each row, column and box. Such a grid has two solutions or none, and this \
             puzzle has one. So {cell} is {digit}."
        )
    }
}
