//! What teaches: a lesson, the course of all lessons, and the review of a game.

use std::time::Duration;

use super::{BoardKey, StepView, Theme, Title};
use crate::logic::Technique;

#[derive(Clone, Debug)]
pub struct LessonView {
    pub technique: Technique,
    pub example: StepView,
    /// The lesson after this one.
    pub next: Option<Technique>,
    pub theme: Theme,
}

/// Every lesson in order, and whether this player has passed its practice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course(pub Vec<(Technique, bool)>);

/// One of the key moves of a game that is over.
#[derive(Clone, Debug)]
pub struct ReviewView {
    pub key: BoardKey,
    pub title: Title,
    pub theme: Theme,
    pub step: StepView,
    /// Which of the moves this is, counting from 0.
    pub index: usize,
    pub count: usize,
    /// How long the player spent at this position, if it is where they were stuck for longest.
    pub wait: Option<Duration>,
}
