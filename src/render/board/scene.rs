//! What a picture of a grid shows, apart from how it is drawn.

use crate::game::Conflict;
use crate::logic::{Focus, Position, Step};
use crate::puzzle::{Candidate, CandidateSet, Cell, CellSet, DigitSet, Grid, House, Puzzle};
use crate::render::colour::Colour;
use crate::render::palette::Palette;
use crate::view::GridView;

#[derive(Clone, Debug)]
pub struct Scene<'a> {
    pub puzzle: &'a Puzzle,
    pub digits: Grid,
    pub notes: CandidateSet,
    pub cursor: Option<Cell>,
    /// The box whose cells the pad is picking from.
    pub outlined_box: Option<House>,
    pub last_move: Option<Cell>,
    /// The cells that are shown red and underlined.
    pub wrong: CellSet,
    /// The cells of the full cages that miss their sums.
    pub wrong_cages: CellSet,
    pub hint: Option<HintMarks>,
}

#[derive(Clone, Debug)]
pub struct HintMarks {
    pub focus: Focus,
    pub struck: CandidateSet,
    pub answer: Option<Candidate>,
}

impl<'a> Scene<'a> {
    /// The puzzle with `digits` written in, and no other marks.
    pub fn plain(puzzle: &'a Puzzle, digits: &Grid) -> Self {
        Self {
            puzzle,
            digits: *digits,
            notes: CandidateSet::EMPTY,
            cursor: None,
            outlined_box: None,
            last_move: None,
            wrong: CellSet::EMPTY,
            wrong_cages: CellSet::EMPTY,
            hint: None,
        }
    }

    pub fn of_grid(grid: &'a GridView) -> Self {
        let mut scene = Self::plain(&grid.puzzle, &grid.digits);
        scene.notes = grid.notes;
        scene.last_move = grid.last_move;
        scene.wrong = grid.known_mistakes;

        for conflict in &grid.conflicts {
            scene.wrong |= conflict.cells();
            if let Conflict::WrongSum { cage, .. } = conflict {
                scene.wrong_cages |= cage.cells;
            }
        }

        scene
    }

    /// A step, with the candidates that it reasons from in place of the player's notes.
    pub fn of_step(position: &Position<'a>, step: &Step) -> Self {
        let focus = step.focus(position);
        let in_question = step.cells_in_question(&focus, position);

        let mut scene = Self::plain(position.puzzle(), position.grid());
        scene.notes = position.candidates().within(in_question, DigitSet::ALL);
        scene.hint = Some(HintMarks {
            focus,
            struck: step.eliminations,
            answer: step.placement,
        });
        scene
    }

    /// The digit that a hint places.
    pub fn answer(&self) -> Option<Candidate> {
        self.hint.as_ref()?.answer
    }

    /// The one cell that is filled with a solid colour, which is a hint's answer or the cursor.
    pub fn solid_cell(&self, palette: &Palette) -> Option<(Cell, Colour)> {
        match self.answer() {
            Some(answer) => Some((answer.cell, palette.answer)),
            None => self.cursor.map(|cell| (cell, palette.selection)),
        }
    }
}
