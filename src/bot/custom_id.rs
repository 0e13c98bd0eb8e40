//! What a button's `custom_id` says: a format version, its subject and, last, its verb.
//!
//! Buttons stay in chats for ever, so every id that a release has written must go on being read.

use std::fmt;

use itertools::Itertools;

use crate::app::{BoardKey, GameId, LobbyKey, Menu, Opening, RaceId, Tap};
use crate::calendar::Day;
use crate::game::Action;
use crate::generate::bank::BankId;
use crate::logic::Technique;
use crate::puzzle::{Digit, DigitSet, Variant};

const VERSION: &str = "1";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Control {
    Board(BoardKey, Tap),
    /// With the game that the player agrees to leave for it, if they were asked.
    Open(Opening, Option<BoardKey>),
    Daily(Variant),
    Lobby(RaceId, LobbyKey),
    Learn(Technique),
    HelpTopics,
    DeleteData,
    KeepData,
}

/// The taps whose verbs take no argument.
const VERBS: [(&str, Tap); 25] = [
    ("next", Tap::Act(Action::Next)),
    ("back", Tap::Act(Action::Back)),
    ("notes", Tap::Act(Action::CycleNotes)),
    ("erase", Tap::Act(Action::Erase)),
    ("undo", Tap::Act(Action::Undo)),
    ("redo", Tap::Act(Action::Redo)),
    ("clear", Tap::Act(Action::Clear)),
    ("auto", Tap::Act(Action::AutoNotes)),
    ("check", Tap::Act(Action::Check)),
    ("mistakes", Tap::Act(Action::ToggleMistakes)),
    ("hint", Tap::Act(Action::ShowHint)),
    ("apply", Tap::Act(Action::ApplyHint)),
    ("to-digit", Tap::Act(Action::HintToNextDigit)),
    ("next-hint", Tap::NextHint),
    ("pause", Tap::Act(Action::Pause)),
    ("resume", Tap::Act(Action::Resume)),
    ("resign", Tap::Act(Action::Resign)),
    ("menu:back", Tap::Show(Menu::Keypad)),
    ("more", Tap::Show(Menu::More)),
    ("sets", Tap::Show(Menu::CageSets)),
    ("type", Tap::Type),
    ("print", Tap::Print),
    ("share", Tap::Share),
    ("new", Tap::NewPuzzle),
    ("another", Tap::Another),
];
const LOBBY_VERBS: [(&str, LobbyKey); 3] = [
    ("join", LobbyKey::Join),
    ("leave", LobbyKey::Leave),
    ("start", LobbyKey::Start),
];

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{VERSION}:")?;
        match self {
            Self::Board(key, tap) => write!(f, "{}:{}:{}", key.game, key.revision, write_tap(tap)),
            Self::Open(opening, None) => write!(f, "{}", write_opening(opening)),
            Self::Open(opening, Some(key)) => {
                write!(
                    f,
                    "{}:{}:{}:confirm",
                    write_opening(opening),
                    key.game,
                    key.revision
                )
            }
            Self::Daily(variant) => write!(f, "daily:{}:show", variant.id()),
            Self::Lobby(race, key) => write!(f, "race:{race}:{}", verb_of(&LOBBY_VERBS, key)),
            Self::Learn(technique) => write!(f, "{}:learn", technique.id()),
            Self::HelpTopics => f.write_str("help"),
            Self::DeleteData => f.write_str("delete-data:confirm"),
            Self::KeepData => f.write_str("delete-data:back"),
        }
    }
}

impl Control {
    pub fn parse(id: &str) -> Option<Self> {
        let words = id.split(':').collect_vec();
        let [VERSION, words @ ..] = words.as_slice() else {
            return None;
        };
        Some(match *words {
            ["help"] => Self::HelpTopics,
            ["delete-data", "confirm"] => Self::DeleteData,
            ["delete-data", "back"] => Self::KeepData,
            [technique, "learn"] => Self::Learn(Technique::from_id(technique)?),
            ["daily", variant, "show"] => Self::Daily(variant.parse().ok()?),
            ["race", race, verb] if verb != "open" => {
                Self::Lobby(RaceId(race.parse().ok()?), meaning(&LOBBY_VERBS, verb)?)
            }
            [game, revision, ref tap @ ..] if let Some(key) = read_key(game, revision) => {
                Self::Board(key, read_tap(tap)?)
            }
            [ref opening @ .., game, revision, "confirm"] => {
                Self::Open(read_opening(opening)?, Some(read_key(game, revision)?))
            }
            _ => Self::Open(read_opening(words)?, None),
        })
    }
}

fn read_key(game: &str, revision: &str) -> Option<BoardKey> {
    Some(BoardKey {
        game: GameId(game.parse().ok()?),
        revision: revision.parse().ok()?,
    })
}

fn write_tap(tap: &Tap) -> String {
    match tap {
        Tap::Act(Action::Pad(key)) => format!("pad:{key}"),
        Tap::Act(Action::Digit(digit)) => format!("digit:{digit}"),
        Tap::Act(Action::ToggleSet(set)) => format!("{set}:cross"),
        Tap::Confirm(action) => format!("{}:confirm", write_tap(&Tap::Act(action.clone()))),
        _ => verb_of(&VERBS, tap).into(),
    }
}

fn read_tap(words: &[&str]) -> Option<Tap> {
    let digit = |text: &str| Digit::new(text.parse::<u8>().ok()?);
    match *words {
        ["pad", key] => Some(Tap::Act(Action::Pad(digit(key)?))),
        ["digit", value] => Some(Tap::Act(Action::Digit(digit(value)?))),
        [set, "cross"] => Some(Tap::Act(Action::ToggleSet(DigitSet::parse(set)?))),
        [verb, "confirm"] if let Some(Tap::Act(action)) = meaning(&VERBS, verb) => {
            Some(Tap::Confirm(action))
        }
        _ => meaning(&VERBS, &words.join(":")),
    }
}

fn write_opening(opening: &Opening) -> String {
    let audience = |public: &bool| if *public { "public" } else { "private" };
    match opening {
        Opening::Casual {
            variant,
            level,
            public,
        } => {
            format!("{}:{}:{}:deal", variant.id(), level.id(), audience(public))
        }
        Opening::Bank { id, public } => format!("{id}:{}:deal", audience(public)),
        Opening::Daily(variant, day) => format!("daily:{}:{}:start", variant.id(), day.0),
        Opening::Race(race) => format!("race:{race}:open"),
        Opening::Practice(technique) => format!("{}:practise", technique.id()),
        Opening::Import(checksum) => format!("import:{checksum}"),
    }
}

fn read_opening(words: &[&str]) -> Option<Opening> {
    Some(match *words {
        [variant, level, audience @ ("public" | "private"), "deal"] => Opening::Casual {
            variant: variant.parse().ok()?,
            level: level.parse().ok()?,
            public: audience == "public",
        },
        [id, audience @ ("public" | "private"), "deal"] => Opening::Bank {
            id: BankId::parse(id)?,
            public: audience == "public",
        },
        ["daily", variant, day, "start"] => {
            Opening::Daily(variant.parse().ok()?, Day(day.parse().ok()?))
        }
        ["race", race, "open"] => Opening::Race(RaceId(race.parse().ok()?)),
        [technique, "practise"] => Opening::Practice(Technique::from_id(technique)?),
        ["import", checksum] => Opening::Import(checksum.parse().ok()?),
        _ => return None,
    })
}

fn verb_of<T: PartialEq>(verbs: &[(&'static str, T)], wanted: &T) -> &'static str {
    verbs
        .iter()
        .find(|(_, meaning)| meaning == wanted)
        .map_or("", |(verb, _)| verb)
}

fn meaning<T: Clone>(verbs: &[(&str, T)], wanted: &str) -> Option<T> {
    verbs
        .iter()
        .find(|(verb, _)| *verb == wanted)
        .map(|(_, meaning)| meaning.clone())
}
