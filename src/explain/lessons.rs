//! The lessons, which are prose and so live in `assets/lessons.txt`.

use crate::logic::Technique;

/// Paragraphs of four lines: a technique's id, then the fields of its [`Lesson`].
const TEXT: &str = include_str!("../../assets/lessons.txt");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lesson {
    pub idea: &'static str,
    pub how_to_spot: &'static str,
    pub gain: &'static str,
}

pub fn lesson(technique: Technique) -> Lesson {
    let mut lines = TEXT
        .lines()
        .skip_while(|&line| line != technique.id())
        .skip(1);
    let mut next = || lines.next().unwrap_or_default();
    Lesson {
        idea: next(),
        how_to_spot: next(),
        gain: next(),
    }
}
