//! A nudge says only where to look and for what. It names no digit, and changes nothing.

use super::choosing::{Hint, next};
use crate::game::Board;
use crate::logic::{Area, Stage, Technique};
use crate::puzzle::Cell;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Nudge {
    WrongDigit(Area),
    WrongNotes(Area),
    /// The next step that is more than a chore, which is one that can be seen now.
    Step(Technique, Area),
    /// Logic has run out.
    Stuck,
}

impl Nudge {
    pub fn on(board: &Board) -> Self {
        let progress = match next(board) {
            Hint::WrongDigit(wrong) => {
                return Self::WrongDigit(Area::box_of(board.layout(), wrong.cell));
            }
            Hint::WrongNotes(slips) => {
                let cell = (slips.notes | slips.cages).first();
                return Self::WrongNotes(Area::box_of(board.layout(), cell.unwrap_or(Cell::FIRST)));
            }
            Hint::Reveal(_) => return Self::Stuck,
            Hint::Step(progress) => progress,
        };

        let (_, to_come) = progress.split();
        let is_more_than_chores = |stage: &&Stage| !stage.step.technique.is_chore();
        let stage = to_come
            .iter()
            .find(is_more_than_chores)
            .unwrap_or(progress.stage());
        let area = stage.step.area(&stage.setting(&board.puzzle));

        Self::Step(stage.step.technique, area)
    }

    pub fn area(&self) -> Option<&Area> {
        match self {
            Self::WrongDigit(area) | Self::WrongNotes(area) | Self::Step(_, area) => Some(area),
            Self::Stuck => None,
        }
    }
}
