//! What a player is told when a request is not carried out: the cause, and what to do about it.
//!
//! This is the one place where an error becomes words for a player.

use std::fmt::Display;

use super::Reply;
use super::user_text::{code_block, quoted};
use crate::app::{AppError, Contest, CoopError, LONGEST_IMPORT, MOST_RACERS, RaceError};
use crate::bot::BotError;
use crate::calendar::zone_search;
use crate::explain::{play, words};
use crate::game::MoveError;
use crate::game::typed::{self, TypingError};
use crate::model::StoreError;
use crate::puzzle::format::FormatError;
use crate::runtime::WorkError;

const HOW_TO_START: &str =
    "`/play` deals a puzzle or brings back your casual game, and `/daily` opens today's.";

const WHAT_TO_PASTE: &str = "Paste 81 cells with `.` or `0` for a blank, a Killer as text, \
                             or a long link. For one of Nonet's own ids, use `/play id`.";

pub fn failure(error: &BotError) -> Reply {
    let content = match error {
        BotError::App(error) => app(error),
        BotError::Work(error) => work(*error).into(),
        BotError::Unknown => format!("Nonet does not know that button or command. {HOW_TO_START}"),
        BotError::Unreadable => {
            "Nonet could not read what Discord sent it, and nothing has changed. \
                                 Tell its host if this goes on."
                .into()
        }
        BotError::NotAdmin => "You need the **Manage Server** permission for that.".into(),
    };

    Reply::private(content).aside()
}

/// The answer to an option that is given together with the one that turns it off.
pub fn contradiction(option: &str) -> Reply {
    Reply::private(format!(
        "Give `{option}` or `{option}_off`, not both. Nothing has changed."
    ))
}

fn work(error: WorkError) -> &'static str {
    match error {
        WorkError::Busy => "Nonet is busy, and nothing has changed. Try again in a moment.",
        WorkError::StillWorking => {
            "Nonet is still working on your last one. Try this again once that is answered."
        }
        WorkError::Panicked => {
            "Something went wrong in Nonet. Your game is safe: `/play` or `/daily` shows it again."
        }
    }
}

fn app(error: &AppError) -> String {
    match error {
        AppError::Repeated => "That has been done already.".into(),
        AppError::BadTicket | AppError::SignedOut => "Use `/grid` for a new link.".into(),
        AppError::NoGame => format!("You have no game open. {HOW_TO_START}"),
        AppError::GameOver(title) => format!("**{}** is over. {HOW_TO_START}", play::title(title)),
        AppError::GameGone => format!("That game is no longer kept. {HOW_TO_START}"),
        AppError::NotYours => {
            "That is someone else's board. `/play` deals you one of your own.".into()
        }
        AppError::AlreadyShared => "You have shared this result already.".into(),
        AppError::Voided => format!("{} It cannot be shared here.", play::VOIDED),
        AppError::Excluded => format!("{} Nothing can be shared here.", play::EXCLUDED),

        AppError::Move(MoveError::Paused) => {
            "The game is paused. Press Resume on its board first.".into()
        }
        AppError::Move(refusal) => refused_move(refusal),
        AppError::Typing(error) => typing(error),

        AppError::NoSuchLevel(variant, level) => {
            let levels = words::and(variant.levels());
            format!("There is no {level} {variant}. Its levels are {levels}.")
        }
        AppError::NoSuchId(typed) => format!(
            "No puzzle has the id {}. Ids run from K1-0001 to K4-1000, and from C1-0001 to C5-1000.",
            quoted(typed)
        ),
        AppError::AttemptSpent(day) => {
            format!("You have had your one attempt at daily {day}. `/play` deals other puzzles.")
        }

        AppError::NoSuchDaily { today } => {
            format!("There is no such daily yet. They run from #1 to today's, which is {today}.")
        }

        AppError::LiveContest(contest) => live_contest(*contest),
        AppError::SolutionHidden(Contest::Daily(day)) => format!(
            "The solution and the review of daily {day} open once its date is over in every time zone."
        ),
        AppError::SolutionHidden(Contest::Race) => {
            "The solution and the review open once the race is over.".into()
        }
        AppError::ImportTooLong => not_imported(format!(
            "it is past the limit of {LONGEST_IMPORT} characters"
        )),
        AppError::ImportGone => {
            "That import is no longer waiting. Paste it into `/import` again.".into()
        }
        AppError::Unreadable(error) => unreadable(error),
        AppError::NotUnique(error) => not_imported(error),
        AppError::AlreadyFull => not_imported("every cell is filled in already"),

        AppError::HintsBusy => "Nonet is busy with other hard hints. Try again in a moment.".into(),
        AppError::TooOften {
            limit,
            seconds_left,
        } => play::too_often(*limit, *seconds_left),
        AppError::NeedsServer => "That only works in a server that Nonet has been added to.".into(),
        AppError::NoSuchZone(typed) => no_such_zone(typed),
        AppError::Race(error) => race(*error),
        AppError::Coop(error @ (CoopError::Over | CoopError::Full)) => {
            format!("{error} `/coop` opens another.")
        }
        AppError::Coop(error) => error.to_string(),
        AppError::Store(error) => store(error),
    }
}

/// Refused moves in a form that can be copied and mended, unless they are quicker to type again.
pub fn handed_back(moves: &str) -> Option<String> {
    const LONGEST_SHORT_BATCH: usize = 20;

    (moves.len() > LONGEST_SHORT_BATCH).then(|| format!("You typed:\n{}", code_block(moves)))
}

pub fn refused_move(refusal: &MoveError) -> String {
    format!("{refusal} No move was made.")
}

pub fn typing(error: &TypingError) -> String {
    match error {
        TypingError::Empty => {
            "Type a row, a column and a digit, such as `475` for a 5 in r4c7.".into()
        }
        TypingError::TooLong => {
            let limit = typed::LONGEST_INPUT;
            format!("That is past the limit of {limit} characters. No move was made.")
        }
        TypingError::BadMove { text, cause } => {
            let text = quoted(text);
            format!("Nonet cannot read {text}: {cause}. No move was made.")
        }
    }
}

fn live_contest(contest: Contest) -> String {
    match contest {
        Contest::Daily(day) => format!(
            "That is daily {day}. It cannot be exported or imported until you have finished it \
             and its date is over in every time zone."
        ),
        Contest::Race => {
            "That puzzle is in a running race, so it cannot be exported or imported yet.".into()
        }
    }
}

fn unreadable(error: &FormatError) -> String {
    match error {
        // The rule's name comes from the pasted puzzle, so it is the player's own text.
        FormatError::UnknownRule(rule) => not_imported(FormatError::UnknownRule(quoted(rule))),
        FormatError::NoPuzzle | FormatError::RowLength(_) => {
            format!("{} {WHAT_TO_PASTE}", not_imported(error))
        }
        _ => not_imported(error),
    }
}

fn not_imported(cause: impl Display) -> String {
    format!("Nonet cannot play that puzzle: {cause}. Your games are as they were.")
}

fn no_such_zone(typed: &str) -> String {
    let near: Vec<String> = zone_search::suggestions(typed)
        .iter()
        .take(3)
        .map(|name| format!("`{name}`"))
        .collect();
    let advice = if near.is_empty() {
        "Type the nearest large city and pick from the list, or give an offset such as `UTC+2`."
            .into()
    } else {
        format!("Did you mean {}?", words::or(near))
    };

    format!("There is no time zone called {}. {advice}", quoted(typed))
}

fn race(error: RaceError) -> String {
    match error {
        RaceError::Gone => "That race is over. `/race` opens another.".into(),
        RaceError::OutOfTime => "That race ran out of time. `/race` opens another.".into(),
        RaceError::Full => {
            format!("This race is full, at {MOST_RACERS} players. `/race` opens another.")
        }
        RaceError::NotOpener => "Only the first player on the list can start the race.".into(),
        RaceError::TooFew => "A race needs at least two players. Wait for someone to join.".into(),
        RaceError::BoardNotOpen => {
            "You are still in an earlier race. Press **Open my board** on the new one first.".into()
        }
        RaceError::NotARacer => "You are not in this race. `/race` opens another.".into(),
    }
}

fn store(error: &StoreError) -> String {
    match error {
        StoreError::Unwritable(_) => not_saved("its disk is full or cannot be written"),
        StoreError::Locked(_) => not_saved("its database is locked"),
        StoreError::StaleGame(_) => not_saved("the game was changed at the same moment"),
        StoreError::Failed(_) => not_saved("its database failed"),
        StoreError::DamagedGame(_) => format!(
            "That saved game cannot be read, so it has been set aside for the host to look at. \
             Your stats and other games are safe. {HOW_TO_START}"
        ),
    }
}

fn not_saved(cause: &str) -> String {
    format!(
        "Nonet could not save that, because {cause}. Nothing has changed. \
         Try again shortly, and tell its host if this goes on."
    )
}
