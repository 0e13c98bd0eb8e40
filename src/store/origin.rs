//! Where a game came from, which decides its slot and what it counts for.

use itertools::Itertools;

use super::RaceId;
use crate::calendar::{Day, Zone};
use crate::generate::bank::BankId;
use crate::logic::Technique;
use crate::puzzle::Variant;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Bank(BankId),
    /// A bank puzzle that the player has already played, or seen solved.
    Replay(BankId),
    /// Generated for a player who has had the whole bank.
    Fresh,
    /// A daily, with the zone that it was started in.
    Daily(Day, Zone),
    /// An earlier daily, which counts for nothing.
    Archive(Day),
    Race(RaceId),
    Coop,
    Imported,
    Practice(Technique),
}

/// A player has at most one game in play in each slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Casual,
    Daily(Variant),
    Race,
    Coop,
    /// For imported, archive and practice games.
    Side,
}

impl Origin {
    pub fn counts_in_stats(&self) -> bool {
        matches!(self, Self::Bank(_) | Self::Fresh | Self::Daily(..))
    }

    /// Whether others play the same puzzle, and are ranked against this game.
    pub fn is_contest(&self) -> bool {
        matches!(self, Self::Daily(..) | Self::Race(_))
    }

    /// Which daily its puzzle is, if it is one.
    pub fn day(&self) -> Option<Day> {
        match *self {
            Self::Daily(day, _) | Self::Archive(day) => Some(day),
            _ => None,
        }
    }

    /// The stored form. Every form that a release has written must go on being decoded.
    pub(super) fn encode(&self) -> String {
        match self {
            Self::Bank(id) => format!("bank {id}"),
            Self::Replay(id) => format!("replay {id}"),
            Self::Fresh => "fresh".into(),
            Self::Daily(day, zone) => format!("daily {} {}", day.0, zone.name()),
            Self::Race(id) => format!("race {id}"),
            Self::Archive(day) => format!("archive {}", day.0),
            Self::Coop => "coop".into(),
            Self::Imported => "imported".into(),
            Self::Practice(technique) => format!("practice {}", technique.id()),
        }
    }

    pub(super) fn decode(text: &str) -> Option<Self> {
        let words = text.split(' ').collect_vec();

        Some(match words[..] {
            ["bank", id] => Self::Bank(BankId::parse(id)?),
            ["replay", id] => Self::Replay(BankId::parse(id)?),
            ["fresh"] => Self::Fresh,
            ["daily", day, zone] => Self::Daily(
                Day(day.parse().ok()?),
                Zone::named(zone).unwrap_or_default(),
            ),
            ["race", id] => Self::Race(RaceId(id.parse().ok()?)),
            ["archive", day] => Self::Archive(Day(day.parse().ok()?)),
            ["coop"] => Self::Coop,
            ["imported"] => Self::Imported,
            ["practice", id] => Self::Practice(Technique::from_id(id)?),
            _ => return None,
        })
    }
}

impl Slot {
    /// The stored name. A co-op board has none, since it is held through a seat.
    pub(super) fn id(self) -> Option<&'static str> {
        Some(match self {
            Self::Casual => "casual",
            Self::Daily(Variant::Killer) => "daily-killer",
            Self::Daily(Variant::Classic) => "daily-classic",
            Self::Race => "race",
            Self::Coop => return None,
            Self::Side => "side",
        })
    }
}
