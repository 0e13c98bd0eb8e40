//! Naming a technique and its area, for a nudge or a list of steps. No digit is given away.

use crate::logic::{Area, Technique};
use crate::model::Language;
use crate::text::lessons::{is_method, mid_sentence};
use crate::text::names::houses;
use crate::text::{Phrase, say};

/// Such as `Try the 45 rule on columns 8 and 9.`
pub fn nudge(language: Language, used: Technique, area: &Area) -> String {
    use Technique::{
        HiddenCage, InnieOutieDifference, Innies, LeftoverSum, Outies, WideInnies, WideOuties,
    };

    let technique = mid_sentence(used);

    match (used, area) {
        (Innies | Outies | WideInnies | WideOuties, _) => say!(language, "nudge-forty-five", area),
        (HiddenCage | LeftoverSum | InnieOutieDifference, _) => {
            say!(language, "nudge-forty-five-and-more", area, technique)
        }
        (_, Area::Start(_)) => say!(language, "nudge-chain", technique, area),
        _ if is_method(used) => say!(language, "nudge-method", technique, area),
        _ => say!(language, "nudge-pattern", technique, area),
    }
}

/// Such as `columns 8 and 9`, or `the 31 cage at r1c8`.
impl Phrase for &Area {
    fn in_words(self, language: Language) -> String {
        match self {
            Area::Houses(several) => houses(several).in_words(language),
            Area::Cage(cage) => cage.in_words(language),
            Area::Start(house) => house.in_words(language),
        }
    }
}
