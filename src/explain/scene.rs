//! The step that is being explained, and the endings that several explanations share.

use super::words::{self, or};
use crate::logic::{Position, Step};
use crate::puzzle::{Candidate, CellSet, Digit};

/// A step, and the position in which it was found.
pub struct Scene<'a> {
    pub step: &'a Step,
    pub position: &'a Position<'a>,
}

impl Scene<'_> {
    /// What the step does, such as `r1c2 is 5` or `remove 3 from r1c2 and r1c3`.
    ///
    /// This is also all that is said of a step that lacks something its pattern promises. No finder
    /// makes such a step, but a bare conclusion would serve a player better than a panic.
    pub fn conclusion(&self) -> String {
        match self.step.placement {
            Some(Candidate { cell, digit }) => format!("{cell} is {digit}"),
            None => format!("remove {}", words::candidates(&self.step.eliminations)),
        }
    }

    /// The last sentence of a wing or a chain, which has shown that one of `cells` holds `digit`.
    ///
    /// There are two such cells, or three in an XYZ-Wing.
    pub fn conclusion_from_one_of(&self, cells: CellSet, digit: Digit) -> String {
        let either = or(cells.iter());
        let them = if cells.len() == 2 {
            "both"
        } else {
            "all three"
        };
        let conclusion = self.conclusion();

        format!("So {either} is {digit}, and a cell that sees {them} cannot be: {conclusion}.")
    }
}
