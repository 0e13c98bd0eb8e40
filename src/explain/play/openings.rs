//! What a game is called, and what a player is told before they start a daily.

use crate::explain::words;
use crate::model::Origin;
use crate::puzzle::Variant;
use crate::view::{ArchiveOffer, DailyCover, OfferCause, Title};

const TERMS: &str = "You get one attempt. Today's board ranks wins by the time from Start to finish, \
                     pauses included.";

pub fn title(title: &Title) -> String {
    let Title { variant, level, .. } = title;

    match &title.origin {
        Origin::Bank(id) => format!("{variant} · {level} · {id}"),
        Origin::Replay(id) => format!("{variant} · {level} · {id} (replay)"),
        Origin::Fresh => format!("{variant} · {level}"),
        Origin::Daily(day, _) => format!("Daily {day} · {variant} · {level}"),
        Origin::Race(_) => format!("Race · {variant} · {level}"),
        Origin::Archive(day) => format!("Archive · Daily {day} · {variant} · {level}"),
        Origin::Coop => format!("Co-op · {variant} · {level}"),
        Origin::Imported => format!("Imported · {variant} · {level}"),
        Origin::Practice(technique) => format!("Practice · {variant} · {}", technique.name()),
    }
}

pub fn cover(cover: &DailyCover) -> Vec<String> {
    let DailyCover { variant, day, .. } = *cover;
    let mut lines = vec![rules(variant).into(), TERMS.into()];

    if cover.streak > 0 {
        let days = words::count(cover.streak, "day");
        lines.push(format!(
            "Your daily streak is {days}. A win adds to it, and a finish with help holds it."
        ));
    }
    if let Some((earlier, _)) = cover.earlier {
        lines.push(format!(
            "Daily {earlier} is unfinished and still counts. Starting {day} closes it."
        ));
    }

    lines
}

/// The heading and the text.
pub fn offer(offer: &ArchiveOffer) -> (String, String) {
    let day = offer.day;
    let terms = "From the archive it counts for no streak, board or stats.";

    match offer.cause {
        OfferCause::OldPost { today } => (
            format!("That post is for daily {day}."),
            format!("Today's is {today}. You can still play {day}. {terms}"),
        ),
        OfferCause::UsesAttempt => (
            format!("Use up your one attempt at daily {day}?"),
            format!("Its date is still open in some time zones. {terms}"),
        ),
    }
}

fn rules(variant: Variant) -> &'static str {
    match variant {
        Variant::Classic => "Fill every row, column and box with 1 to 9.",
        Variant::Killer => {
            "Fill every row, column and box with 1 to 9; \
             each cage adds up to its number and repeats no digit."
        }
    }
}
