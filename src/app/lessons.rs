//! A lesson for each technique, and a puzzle to try it on.

use itertools::Itertools;
use rand::seq::IndexedRandom;

use super::dealing::{Deal, solution_of};
use super::{App, Origin, Request, Result};
use crate::explain::{self, Lesson};
use crate::game::Game;
use crate::generate::practice;
use crate::logic::{Ladder, Technique};
use crate::puzzle::Variant;
use crate::render::{Picture, Scene, Theme};

const STORED: &str = "a test checks that every technique has its practice puzzles";

#[derive(Clone, Debug)]
pub struct LessonView {
    pub technique: Technique,
    pub lesson: Lesson,
    /// The step in the picture, in words.
    pub example: String,
    pub next: Option<Technique>,
    pub picture: Picture,
}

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
        let theme = self.turn(request, |turn| Ok(turn.theme()))?;
        Ok(lesson_view(technique, theme).expect(STORED))
    }
}

/// The first stored puzzle is the example; the others are for practice.
fn lesson_view(technique: Technique, theme: Theme) -> Option<LessonView> {
    let puzzle = practice::puzzles(technique).into_iter().next()?;
    let (position, step) = practice::first_use(&puzzle, technique)?;
    Some(LessonView {
        technique,
        lesson: explain::lesson(technique),
        example: explain::reason(&step, &position),
        next: lessons().skip_while(|&other| other != technique).nth(1),
        picture: Scene::of_step(&position, &step).picture(theme),
    })
}

pub(super) fn deal(technique: Technique) -> Deal {
    let puzzles = practice::puzzles(technique);
    let puzzle = puzzles
        .get(1..)
        .and_then(|rest| rest.choose(&mut rand::rng()))
        .expect(STORED);
    let (position, _) = practice::first_use(puzzle, technique).expect(STORED);
    Deal::graded(
        Origin::Practice(technique),
        Game::opened_at(&position, solution_of(puzzle)),
    )
}
