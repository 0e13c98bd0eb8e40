//! The stage that is being explained, and the endings that several explanations share.

use crate::logic::{Position, Stage, Step};
use crate::model::Language;
use crate::puzzle::{Candidate, CellSet, Digit, Layout, Puzzle};
use crate::text::{candidates, or, say};

/// How much is said. A text that runs too long is told again with less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    /// It names what fails, and leaves it to the picture's candidates to show why.
    Bare,
    /// It leaves out what can be read straight off the picture, such as the sums that are added.
    Brief,
    /// It leaves out the facts that only explain why the picture's candidates are as they are.
    WithoutReminders,
    Full,
}

pub struct HintContext<'a> {
    pub stage: &'a Stage,
    pub step: &'a Step,
    /// The position in which the step was found, once the chores were done.
    pub position: Position<'a>,
    pub detail: Detail,
    pub language: Language,
}

impl<'a> HintContext<'a> {
    pub fn new(language: Language, stage: &'a Stage, puzzle: &'a Puzzle, detail: Detail) -> Self {
        Self {
            stage,
            step: &stage.step,
            position: stage.setting(puzzle),
            detail,
            language,
        }
    }

    pub fn puzzle(&self) -> &'a Puzzle {
        self.position.puzzle()
    }

    pub fn layout(&self) -> Layout {
        self.position.layout()
    }

    /// What the step does, such as `r1c2 is 5` or `remove 3 from r1c2 and r1c3`.
    ///
    /// This is also all that is said of a step that lacks something its pattern promises. No finder
    /// makes such a step, but a bare conclusion would serve a player better than a panic.
    pub fn conclusion(&self) -> String {
        let language = self.language;

        match self.step.placement {
            Some(Candidate { cell, digit }) => say!(language, "cell-is", cell, digit),
            None => say!(
                language,
                "remove",
                removal = candidates(&self.step.eliminations)
            ),
        }
    }

    /// The last sentence of a wing or a chain, which has shown that one of `cells` holds `digit`.
    pub fn conclusion_from_one_of(&self, cells: CellSet, digit: Digit) -> String {
        say!(
            self.language,
            "one-of-these-is",
            size = cells.len(),
            places = or(cells.iter()),
            digit,
            conclusion = self.conclusion()
        )
    }
}
