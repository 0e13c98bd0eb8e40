//! Why the touch grid turns something down, and the one place where that becomes words.

use super::limits::{LARGEST_FRAME, SOCKETS_A_PLAYER};
use crate::app::{AppError, RaceError};
use crate::explain::play;
use crate::runtime::WorkError;

/// The messages here are for logs. [`Self::words`] has those for players.
#[derive(Debug, thiserror::Error)]
pub enum WebError {
    #[error(transparent)]
    App(#[from] AppError),
    #[error(transparent)]
    Work(#[from] WorkError),
    #[error("a frame or a request cannot be read")]
    Malformed,
    #[error("a frame is too large")]
    TooLarge,
    #[error("frames come too often")]
    TooFrequent,
    #[error("the player has too many sockets")]
    TooManySockets,
    #[error("there are too many sign-ins")]
    TooManySignIns,
    #[error("the Activity is not set up")]
    NoActivity,
    #[error("Discord does not vouch for the visitor")]
    NotVouchedFor,
    #[error("Discord rejected DISCORD_CLIENT_SECRET")]
    BadClientSecret,
    #[error("Discord gave no answer that could be used")]
    DiscordFailed,
}

impl WebError {
    /// Whether the same request may well succeed in a moment.
    pub fn is_passing(&self) -> bool {
        use WorkError::{Busy, StillWorking};

        match self {
            Self::App(AppError::Store(error)) => !error.is_of_one_game(),
            _ => matches!(self, Self::Work(Busy | StillWorking) | Self::TooFrequent),
        }
    }

    /// Whether a socket can go on after it.
    pub fn is_only_a_refusal(&self) -> bool {
        let is_of_one_request = matches!(self, Self::App(_) | Self::Work(WorkError::Panicked));

        is_of_one_request && !self.is_passing() && !self.is_signed_out()
    }

    pub fn is_signed_out(&self) -> bool {
        matches!(self, Self::App(AppError::SignedOut))
    }

    /// Logs it, if it is the host's business.
    pub fn log(&self) {
        match self {
            Self::App(AppError::Store(_))
            | Self::Work(WorkError::Panicked)
            | Self::BadClientSecret => {
                tracing::error!("the touch grid failed: {self}");
            }
            Self::DiscordFailed => tracing::warn!("a sign-in failed: {self}"),
            _ => {}
        }
    }

    pub fn words(&self) -> String {
        match self {
            Self::App(error) => app(error),
            Self::Work(WorkError::Panicked) => {
                "Something went wrong in Nonet. Your game is safe.".into()
            }
            Self::Work(_) => "Nonet is busy. Your moves are kept, and will be sent again.".into(),
            Self::Malformed => "Nonet could not read what this page sent. Open it afresh.".into(),
            Self::TooLarge => {
                format!("This page sent more than the limit of {LARGEST_FRAME} bytes.")
            }
            Self::TooFrequent => "This page is sending too often.".into(),
            Self::TooManySockets => {
                format!(
                    "You have the limit of {SOCKETS_A_PLAYER} grids open. Close one, and reload this one."
                )
            }
            Self::TooManySignIns => "Too many sign-ins have failed. Try again in a minute.".into(),
            Self::NoActivity | Self::BadClientSecret => {
                "This host has not set Nonet up as an Activity. Use /grid browser:true in chat."
                    .into()
            }
            Self::NotVouchedFor => {
                "Discord does not list you in this Activity. Close it, and use /grid again.".into()
            }
            Self::DiscordFailed => "Discord did not answer. Close this, and try again.".into(),
        }
    }
}

fn app(error: &AppError) -> String {
    match error {
        AppError::BadTicket => {
            "This link has been used, or is over ten minutes old. Use /grid in Discord for another."
                .into()
        }
        AppError::SignedOut => "You are not signed in. Use /grid in Discord for a link.".into(),
        AppError::GameOver(title) => {
            format!("{} is over, so that move was dropped.", play::title(title))
        }
        AppError::Race(RaceError::OutOfTime) => {
            "The race has run out of time, so that move was dropped.".into()
        }
        AppError::GameGone => "That game is no longer kept, so that move was dropped.".into(),
        AppError::NotYours => "That is someone else's game.".into(),
        AppError::HintsBusy => "Nonet is busy with other hard hints. Try again in a moment.".into(),
        AppError::TooOften {
            limit,
            seconds_left,
        } => play::too_often(*limit, *seconds_left),
        AppError::Race(RaceError::BoardNotOpen) => {
            "You are still in an earlier race. Press Open my board on the new one, in chat.".into()
        }
        AppError::Coop(error) => error.to_string(),
        AppError::NoSuchLevel(variant, level) => format!("There is no {level} {variant}."),
        AppError::AttemptSpent(day) => format!("You have had your one attempt at daily {day}."),
        AppError::SolutionHidden(_) => {
            "The solution and the review open once nobody else can play this puzzle.".into()
        }
        AppError::Store(error) if error.is_of_one_game() => {
            "That game cannot be read, and has been set aside.".into()
        }
        AppError::Store(_) => {
            "Nonet cannot save just now. Your moves are kept, and will be sent again.".into()
        }
        _ => "That cannot be done here. Try it in chat.".into(),
    }
}
