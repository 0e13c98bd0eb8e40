//! A position that remembers how it was reached.

use super::{Fact, Position, Stage, Step};
use crate::puzzle::{Grid, Puzzle};

/// A position, together with the facts that explain its missing candidates.
#[derive(Clone, Debug)]
pub struct Knowledge<'p> {
    pub position: Position<'p>,
    pub facts: Vec<Fact>,
}

impl<'p> Knowledge<'p> {
    /// What is known with `grid` filled in, and with the eliminations of `facts` made.
    pub fn new(puzzle: &'p Puzzle, grid: &Grid, facts: Vec<Fact>) -> Self {
        let mut position = Position::new(puzzle, grid);
        for fact in &facts {
            position.eliminate(&fact.eliminations);
        }

        Self { position, facts }
    }

    /// What is known from the givens alone.
    pub fn start(puzzle: &'p Puzzle) -> Self {
        Self::new(puzzle, puzzle.givens(), Vec::new())
    }

    /// Makes a stage of a step that follows from this position once `chores` are done.
    pub fn stage(&self, chores: Vec<Step>, step: Step) -> Stage {
        Stage::new(&self.position, chores, step, &self.facts)
    }

    /// Takes the stage's steps, and remembers what they show.
    pub fn learn(&mut self, stage: &Stage) {
        self.facts.extend(stage.facts(self.position.puzzle()));

        self.position.eliminate(&stage.chore_eliminations());
        self.position.apply(&stage.step);
    }
}
