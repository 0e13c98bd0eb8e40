//! What a board picture shows, apart from how it is drawn.

use itertools::Itertools;

use crate::game::{Conflict, Game, Pad};
use crate::logic::{Focus, Position, Step};
use crate::puzzle::{Candidate, CandidateSet, Cell, CellSet, DigitSet, Grid, House, Puzzle};

#[derive(Clone, Debug)]
pub struct Scene<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) digits: Grid,
    pub(super) notes: CandidateSet,
    pub(super) cursor: Option<Cell>,
    pub(super) outlined_box: Option<House>,
    pub(super) last_move: Option<Cell>,
    /// Shown red and underlined.
    pub(super) wrong: CellSet,
    /// The cells of the full cages that miss their sums.
    pub(super) wrong_cages: CellSet,
    pub(super) hint: Option<HintMarks>,
}

#[derive(Clone, Debug)]
pub(super) struct HintMarks {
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

    pub fn of_game(game: &'a Game) -> Self {
        let state = game.state();
        let mut scene = Self::plain(game.puzzle(), &state.board.digits());
        Cell::all().for_each(|cell| scene.notes.insert(cell, state.board.visible_notes(cell)));
        for conflict in game.conflicts() {
            scene.wrong |= conflict.cells();
            if let Conflict::WrongSum { cage, .. } = conflict {
                scene.wrong_cages |= cage.cells;
            }
        }
        if game.outcome().is_none() {
            scene.cursor = Some(state.keypad.cursor);
            scene.outlined_box =
                (state.keypad.pad == Pad::Cells).then(|| state.keypad.cursor.block());
            scene.last_move = state.last_move;
        }
        if state.show_mistakes {
            scene.marking(game.mistakes())
        } else {
            scene
        }
    }

    /// A step, with the candidates that it reasons from in place of the player's notes.
    pub fn of_step(position: &Position<'a>, step: &Step) -> Self {
        let focus = step.focus(position);
        let notes = position
            .candidates()
            .within(step.cells_in_question(&focus, position), DigitSet::ALL);
        let hint = HintMarks {
            focus,
            struck: step.eliminations,
            answer: step.placement,
        };
        Self {
            notes,
            hint: Some(hint),
            ..Self::plain(position.puzzle(), position.grid())
        }
    }

    pub fn marking(mut self, wrong: CellSet) -> Self {
        self.wrong |= wrong;
        self
    }

    pub fn pointing_at(self, cell: Cell) -> Self {
        Self {
            cursor: Some(cell),
            outlined_box: None,
            ..self
        }
    }

    /// The board for a screen reader. The lines that start with `Row` are a format that scripts rely on.
    pub(super) fn describe(&self) -> String {
        let digit = |cell| self.digits[cell].map_or(0, |digit| digit.value());
        let mut lines = vec![format!(
            "{} Sudoku, with 0 for a blank.",
            self.puzzle.variant()
        )];
        lines.extend(House::rows().map(|row| {
            format!(
                "Row {}: {}",
                row.number(),
                row.cells().iter().map(digit).format(" ")
            )
        }));
        lines.extend(self.cursor.map(|cell| format!("Cursor at {cell}.")));
        if !self.puzzle.cages().is_empty() {
            let cages = self.puzzle.cages().iter().map(|cage| {
                format!(
                    "{}: {}",
                    cage.sum,
                    cage.cells.iter().map(Cell::shorthand).format(" ")
                )
            });
            lines.push(format!(
                "Cages, as a sum and each cell's row and column. {}.",
                cages.format("; ")
            ));
        }
        lines.join("\n")
    }
}
