//! Hints reason from the correct digits and from what earlier hints proved, never from the player's notes.

use super::{Edit, Game, Move};
use crate::logic::{Position, Step, Technique, next_step};
use crate::puzzle::{Candidate, CandidateSet, Cell};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    WrongDigit(Candidate),
    /// `given` is the eliminations that the step takes for granted; see [`Game::position_given`].
    Step {
        step: Box<Step>,
        given: CandidateSet,
    },
    /// Logic has run out, and this cell can be revealed.
    Reveal(Cell),
}

/// What applying one or more hints did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Applied {
    pub erased: Option<Candidate>,
    /// One for each step, in order. A revealed digit has none.
    pub techniques: Vec<Technique>,
    pub eliminations: CandidateSet,
    pub placement: Option<Candidate>,
}

impl Game {
    pub(super) fn hint(&self) -> Hint {
        let digits = self.state.board.digits();
        let mistakes = self.mistakes();
        let latest = self.state.last_move.filter(|&cell| mistakes.contains(cell));
        if let Some((cell, digit)) = latest
            .or(mistakes.first())
            .and_then(|cell| Some((cell, digits[cell]?)))
        {
            return Hint::WrongDigit(Candidate { cell, digit });
        }
        let mut given = self.state.proved;
        let mut position = self.position_given(&given);
        while let Some(step) = next_step(&position) {
            if !self.notes_reflect(&step) {
                return Hint::Step {
                    step: Box::new(step),
                    given,
                };
            }
            given |= step.eliminations;
            position.apply(&step);
        }
        let tightest = position
            .blanks()
            .iter()
            .min_by_key(|&cell| position.at(cell).len());
        Hint::Reveal(tightest.unwrap_or(self.state.keypad.cursor))
    }

    /// The board's digits as a position, less the `eliminated` candidates.
    pub fn position_given(&self, eliminated: &CandidateSet) -> Position<'_> {
        let mut position = Position::new(&self.puzzle, &self.state.board.digits());
        position.eliminate(eliminated);
        position
    }

    /// A cell without notes has ruled nothing out.
    fn notes_reflect(&self, step: &Step) -> bool {
        let is_reflected = |Candidate { cell, digit }| {
            let notes = self.state.board[cell].notes;
            !notes.is_empty() && !notes.contains(digit)
        };
        step.placement.is_none() && step.eliminations.iter().all(is_reflected)
    }

    pub(super) fn apply_hints(&mut self, until_digit: bool) -> Applied {
        let mut applied = Applied::default();
        loop {
            match self.hint() {
                Hint::WrongDigit(wrong) => {
                    self.write(Move {
                        cell: wrong.cell,
                        edit: Edit::Erase,
                    });
                    return Applied {
                        erased: Some(wrong),
                        ..applied
                    };
                }
                // A reveal is only made when it was offered.
                Hint::Reveal(_) if !applied.techniques.is_empty() => return applied,
                Hint::Reveal(cell) => {
                    applied.placement = self.solution[cell].map(|digit| Candidate { cell, digit })
                }
                Hint::Step { step, given } => {
                    self.state.proved = given | step.eliminations;
                    self.show_in_notes(&step.eliminations);
                    applied.techniques.push(step.technique);
                    applied.eliminations |= step.eliminations;
                    applied.placement = step.placement;
                }
            }
            if let Some(Candidate { cell, digit }) = applied.placement {
                self.write(Move {
                    cell,
                    edit: Edit::Place(digit),
                });
            }
            if applied.placement.is_some() || !until_digit {
                return applied;
            }
        }
    }

    /// A cell with no other notes is given its candidates, or the elimination would leave no mark.
    fn show_in_notes(&mut self, eliminations: &CandidateSet) {
        let left = *self.position_given(&self.state.proved).candidates();
        for cell in eliminations.cells().iter() {
            let notes = self.state.board[cell].notes - eliminations.at(cell);
            self.state.board[cell].notes = if notes.is_empty() {
                left.at(cell)
            } else {
                notes
            };
        }
    }

    fn write(&mut self, step: Move) {
        let written = self.enter_typed(&[step]);
        debug_assert!(written.is_ok(), "a hint never touches a clue");
    }
}
