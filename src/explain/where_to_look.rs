//! Naming a technique and its area, for a nudge or a list of steps. No digit is given away.

use super::lessons::lesson;
use super::words;
use crate::logic::{Area, Technique};

/// Such as `Try the 45 rule on columns 8 and 9.`
pub fn nudge(technique: Technique, area: &Area) -> String {
    let phrase = lesson(technique).phrase;
    let place = place(area);

    match (technique, area) {
        (
            Technique::Innies | Technique::Outies | Technique::WideInnies | Technique::WideOuties,
            _,
        ) => {
            format!("Try the 45 rule on {place}.")
        }
        (Technique::HiddenCage | Technique::LeftoverSum | Technique::InnieOutieDifference, _) => {
            format!("Try the 45 rule on {place}, and look for {phrase}.")
        }
        (_, Area::Start(_)) => format!("Look for {phrase} that starts in {place}."),
        _ if phrase.starts_with("the ") => format!("Look for {phrase} in {place}."),
        _ => format!("Try {phrase} in {place}."),
    }
}

/// Such as `columns 8 and 9`, or `the 31 cage at r1c8`.
pub fn place(area: &Area) -> String {
    match area {
        Area::Houses(houses) => words::houses(houses),
        Area::Cage(cage) => words::cage(*cage),
        Area::Start(house) => house.to_string(),
    }
}
