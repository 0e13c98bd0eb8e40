//! The options with fixed choices.
//!
//! Discord knows a choice by its position, so a list may only grow at its end.

use std::borrow::Cow;

use poise::{ChoiceParameter, CommandParameterChoice};

use crate::puzzle::{Level, Variant};
use crate::view::{Paper, PerPage, Ranking, Theme};

/// Does what poise's derive would, for types of the layers below, which must not know of poise.
macro_rules! choices {
    ($($type:ident { $($value:ident = $name:literal),* })*) => {$(
        impl ChoiceParameter for $type {
            fn list() -> Cow<'static, [CommandParameterChoice]> {
                [$($name),*].into_iter().map(choice).collect()
            }

            fn from_index(index: usize) -> Option<Self> {
                [$(Self::$value),*].get(index).copied()
            }

            fn from_name(name: &str) -> Option<Self> {
                let index = [$($name),*].iter().position(|&known| known == name)?;
                Self::from_index(index)
            }

            fn name(&self) -> &'static str {
                match self {
                    $(Self::$value => $name,)*
                }
            }

            fn localized_name(&self, _: &str) -> Option<&'static str> {
                None
            }
        }
    )*};
}

choices! {
    Variant { Killer = "Killer", Classic = "Classic" }
    Level { Easy = "Easy", Medium = "Medium", Hard = "Hard", Expert = "Expert", Extreme = "Extreme" }
    Ranking { Streak = "Streak", Today = "Today", Wins = "Wins", Month = "Month", Yesterday = "Yesterday" }
    Theme { Light = "Light", Dark = "Dark" }
    PerPage { One = "1", Two = "2", Four = "4", Six = "6" }
    Paper { A4 = "A4", Letter = "Letter" }
}

fn choice(name: &'static str) -> CommandParameterChoice {
    CommandParameterChoice {
        name: name.into(),
        localizations: Cow::default(),
        __non_exhaustive: (),
    }
}
