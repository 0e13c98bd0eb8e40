//! Each technique's name and lesson, which are the message `technique-ID` and its attributes.
//!
//! A test holds every technique to having a whole one.

use super::{Phrase, computed};
use crate::logic::Technique;
use crate::model::Language;

/// What a player is taught about a technique, apart from any one puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Why the technique works.
    pub idea: String,
    /// What to look for on the grid.
    pub how_to_spot: String,
    /// What the player gets out of it.
    pub gain: String,
}

pub fn lesson(language: Language, technique: Technique) -> Lesson {
    Lesson {
        idea: part(language, technique, Some("idea")),
        how_to_spot: part(language, technique, Some("spot")),
        gain: part(language, technique, Some("gain")),
    }
}

/// A technique stands for its name, as in a heading.
impl Phrase for Technique {
    fn in_words(self, language: Language) -> String {
        part(language, self, None)
    }
}

/// What a technique is called in the middle of a sentence, such as `the X-Wing`.
pub fn mid_sentence(technique: Technique) -> impl Phrase {
    move |language| part(language, technique, Some("phrase"))
}

/// What other books and programs call it.
pub fn other_names(language: Language, technique: Technique) -> Vec<String> {
    let names = part(language, technique, Some("other-names"));

    names.split_terminator("; ").map(String::from).collect()
}

/// A method is something that one uses. Any other technique is a pattern that one finds.
pub fn is_method(technique: Technique) -> bool {
    use Technique::{CageCombinations, CageFitting, Claiming, CrossHatching, Pointing};

    matches!(
        technique,
        CrossHatching | Pointing | Claiming | CageCombinations | CageFitting
    )
}

fn part(language: Language, technique: Technique, attribute: Option<&str>) -> String {
    computed(
        language,
        &format!("technique-{}", technique.id()),
        attribute,
    )
}
