//! The lessons, which are prose and so live in `assets/lessons.txt`.
//!
//! A test holds every technique to having a whole lesson there.

use crate::logic::Technique;

/// Each paragraph has five lines: a technique's id; its phrase and other names, with semicolons
/// between them; and then the idea, how to spot it and what it gains.
const LESSONS: &str = include_str!("../../assets/lessons.txt");

/// What a player is taught about a technique, apart from any one puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lesson {
    /// What the technique is called in the middle of a sentence, such as `the X-Wing`.
    pub phrase: &'static str,
    /// What other books and programs call it.
    pub other_names: Vec<&'static str>,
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
    let mut names = next_field().split("; ");

    Lesson {
        phrase: names.next().unwrap_or_default(),
        other_names: names.collect(),
        idea: next_field(),
        how_to_spot: next_field(),
        gain: next_field(),
    }
}
