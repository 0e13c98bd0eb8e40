//! Naming a technique and its area, for a nudge or a list of steps. No digit is given away.

use crate::logic::{Area, Technique};
use crate::model::Language;
use crate::puzzle::Layout;
use crate::text::lessons::{is_method, mid_sentence};
use crate::text::names::houses;
use crate::text::{Phrase, say};

/// Such as `Try the rule of 45 on columns 8 and 9.`
pub fn nudge(language: Language, layout: Layout, used: Technique, area: &Area) -> String {
    use Technique::{
        HiddenCage, InnieOutieDifference, Innies, LeftoverSum, Outies, WideInnies, WideOuties,
    };

    let technique = mid_sentence(used);
    let house_sum = layout.house_sum();

    match (used, area) {
        (Innies | Outies | WideInnies | WideOuties, _) => {
            say!(language, "nudge-forty-five", house_sum, area)
        }
        (HiddenCage | LeftoverSum | InnieOutieDifference, _) => {
            say!(
                language,
                "nudge-forty-five-and-more",
                house_sum,
                area,
                technique
            )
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
