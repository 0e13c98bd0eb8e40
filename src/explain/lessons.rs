//! The lessons, which are prose and so live in `assets/lessons.txt`.
//!
//! A test holds every technique to having a whole lesson there.

use crate::logic::Technique;

/// Each paragraph has four lines: a technique's id, then the fields of its [`Lesson`] in order.
const LESSONS: &str = include_str!("../../assets/lessons.txt");

/// What a player is taught about a technique, apart from any one puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lesson {
    /// Why the technique works.
    pub idea: &'static str,
    /// What to look for on the grid.
    pub how_to_spot: &'static str,
    /// What the player gets out of it.
    pub gain: &'static str,
}

pub fn lesson(technique: Technique) -> Lesson {
    let paragraph = LESSONS.lines().skip_while(|&line| line != technique.id());

    let mut fields = paragraph.skip(1);
    let mut next_field = || fields.next().unwrap_or_default();

    Lesson {
        idea: next_field(),
        how_to_spot: next_field(),
        gain: next_field(),
    }
}
