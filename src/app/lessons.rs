//! A lesson for each technique, and a puzzle to try it on.
//!
//! Each technique has a few stored puzzles. The first is its lesson's example, and the rest are for
//! practice.

use itertools::Itertools;
use rand::seq::IndexedRandom;

use super::dealing::{self, Deal, solution_of};
use super::turn::Turn;
use super::{App, Request, Result};
use crate::game::Board;
use crate::generate::practice;
use crate::logic::{Ladder, Technique};
use crate::puzzle::Variant;
use crate::store::Origin;
use crate::view::{BoardKey, LessonView, Opening, Screen, StepView};

const ALL_ARE_STORED: &str = "a test checks that every technique has its practice puzzles";

/// Every technique, up the classic ladder and then up the Killer one.
pub fn lessons() -> impl Iterator<Item = Technique> {
    [Variant::Classic, Variant::Killer]
        .into_iter()
        .flat_map(|variant| Ladder::teaching().rungs(variant))
        .map(|rung| rung.technique)
        .unique()
}

impl App {
    pub fn learn(&self, request: &Request, technique: Technique) -> Result<LessonView> {
        let theme = Turn::run(self, request, |turn| Ok(turn.theme()))?;

        let puzzles = practice::puzzles(technique);
        let example = puzzles.first().expect(ALL_ARE_STORED);
        let (position, step) = practice::first_use(example, technique).expect(ALL_ARE_STORED);

        Ok(LessonView {
            technique,
            example: StepView::new(&position, step),
            next: lessons().skip_while(|&other| other != technique).nth(1),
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
    dealing::begin(turn, &Opening::Practice(technique), leaving, |_| {
        let puzzles = practice::puzzles(technique);
        let puzzle = puzzles[1..].choose(&mut rand::rng()).expect(ALL_ARE_STORED);
        let (position, _) = practice::first_use(puzzle, technique).expect(ALL_ARE_STORED);

        let board = Board::opened_at(&position, solution_of(puzzle));
        Ok(Deal::graded(Origin::Practice(technique), board))
    })
}
