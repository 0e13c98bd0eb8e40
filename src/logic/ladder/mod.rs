//! The order in which techniques are tried.
//!
//! There are two ladders. The grading ladder is frozen, and gives a puzzle its level. The teaching
//! ladder holds all of its rungs and may grow, and gives hints.

mod grading;
mod rung;
mod teaching;

use std::sync::LazyLock;

use itertools::Itertools;
pub use rung::Rung;

use super::techniques::Findings;
use super::{Position, Step, Technique};
use crate::puzzle::{Level, Variant};

/// The rungs for puzzles without cages and with them, from the easiest up. They serve any layout.
#[derive(Debug)]
pub struct Ladder {
    classic: Vec<Rung>,
    killer: Vec<Rung>,
}

impl Ladder {
    /// The frozen ladder, which gives a puzzle its level.
    pub fn grading() -> &'static Self {
        static GRADING: LazyLock<Ladder> = LazyLock::new(|| Ladder::extended_by(&[], &[]));
        &GRADING
    }

    /// The ladder that hints and lessons use.
    pub fn teaching() -> &'static Self {
        static TEACHING: LazyLock<Ladder> =
            LazyLock::new(|| Ladder::extended_by(&teaching::CLASSIC, &teaching::KILLER));
        &TEACHING
    }

    /// The grading ladder, with further rungs among its own.
    pub(super) fn extended_by(classic: &[Rung], killer: &[Rung]) -> Self {
        let merged = |frozen: &[Rung], added: &[Rung]| {
            let mut rungs = [frozen, added].concat();
            rungs.sort_by(|a, b| a.weight.total_cmp(&b.weight));
            rungs
        };

        Self {
            classic: merged(&grading::CLASSIC, classic),
            killer: merged(&grading::KILLER, killer),
        }
    }

    /// The rungs for `variant`, in the order in which they are tried.
    pub fn rungs(&self, variant: Variant) -> &[Rung] {
        if variant.has_cages() {
            &self.killer
        } else {
            &self.classic
        }
    }

    /// The first step of the lowest rung that has one, up to `ceiling`.
    ///
    /// The puzzle must have just one solution, since some techniques rely on that.
    pub fn next_step(&self, position: &Position, ceiling: Level) -> Option<(&Rung, Step)> {
        if position.blanks().is_empty() {
            return None;
        }

        self.rungs(position.puzzle().variant())
            .iter()
            .take_while(|rung| rung.level <= ceiling)
            .find_map(|rung| {
                let step = Findings::first(rung.technique, rung.find, position)?;
                Some((rung, step))
            })
    }
}

impl Technique {
    /// The order of the lessons: up the classic ladder, and then up the Killer one.
    pub fn course() -> impl Iterator<Item = Self> {
        let Ladder { classic, killer } = Ladder::teaching();

        classic
            .iter()
            .chain(killer)
            .map(|rung| rung.technique)
            .unique()
    }

    pub fn next_lesson(self) -> Option<Self> {
        Self::course().skip_while(|&other| other != self).nth(1)
    }
}

/// The first step of the lowest teaching rung that has one.
pub fn next_step(position: &Position) -> Option<Step> {
    let (_, step) = Ladder::teaching().next_step(position, Level::Extreme)?;
    Some(step)
}

/// Every step of `technique` in `position`, at its widest limits.
///
/// Two steps may reach the same conclusion by different routes. There are none if the technique is
/// not on the ladder of the puzzle's variant.
pub fn every_step(technique: Technique, position: &Position) -> Vec<Step> {
    let rungs = Ladder::teaching().rungs(position.puzzle().variant());

    match rungs.iter().rfind(|rung| rung.technique == technique) {
        Some(widest) => Findings::all(technique, widest.find, position),
        None => Vec::new(),
    }
}
