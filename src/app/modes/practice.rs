//! A lesson for each technique, and a puzzle to try it on.
//!
//! Each technique has a few stored puzzles. The first is its lesson's example, and the rest are for
//! practice.

use rand::seq::IteratorRandom;

use crate::app::play::new_game::{self, Deal, solution_of};
use crate::app::turn::Turn;
use crate::app::{App, Request, Result};
use crate::game::Board;
use crate::generate::practice;
use crate::logic::Technique;
use crate::model::{Origin, Slot};
use crate::puzzle::Puzzle;
use crate::view::{BoardKey, Course, LessonView, Opening, Screen, StepView};

const ALL_ARE_STORED: &str = "a test checks that every technique has its practice puzzles";

impl App {
    pub fn course(&self, request: &Request) -> Result<Course> {
        Turn::run(self, request, |turn| {
            let passed = turn.read(|db| db.passed_lessons(request.player))?;
            let with_tick = |technique| (technique, passed.contains(&technique));

            Ok(Course(Technique::course().map(with_tick).collect()))
        })
    }

    pub fn learn(&self, request: &Request, technique: Technique) -> Result<LessonView> {
        let theme = Turn::run(self, request, |turn| Ok(turn.theme()))?;

        let puzzles = practice::puzzles(technique);
        let example = puzzles.first().expect(ALL_ARE_STORED);
        let (_, stage) = practice::first_use(example, technique).expect(ALL_ARE_STORED);

        Ok(LessonView {
            technique,
            example: StepView::new(example, stage),
            next: technique.next_lesson(),
            theme,
        })
    }
}

/// Opens a puzzle at the point where the technique is its next step.
pub fn open_practice(
    turn: &mut Turn,
    technique: Technique,
    leaving: Option<BoardKey>,
) -> Result<Screen> {
    new_game::begin(turn, &Opening::Practice(technique), leaving, |turn| {
        let last = turn.game_in(Slot::Side)?;
        let is_new = |puzzle: &&Puzzle| {
            last.as_ref()
                .is_none_or(|last| last.board().puzzle() != *puzzle)
        };

        let puzzles = practice::puzzles(technique);
        let others = puzzles[1..].iter().filter(is_new);
        let puzzle = others.choose(&mut rand::rng()).expect(ALL_ARE_STORED);
        let (known, _) = practice::first_use(puzzle, technique).expect(ALL_ARE_STORED);

        let board = Board::for_practice(technique, known, solution_of(puzzle));
        Ok(Deal::graded(Origin::Practice(technique), board))
    })
}
