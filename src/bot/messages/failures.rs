//! What a player is told when a request is not carried out: the cause, and what to do about it.

use super::text;
use super::user_text::{code_block, quoted};
use super::{Answer, Reply};
use crate::app::{
    self, Contest, LONGEST_IMPORT, MOST_RACERS, Problem, RaceProblem, Screen, StoreError,
};
use crate::bot::Failure;
use crate::calendar::zone_search;
use crate::explain::words;
use crate::game::Refusal;
use crate::game::typed::{self, TypingError};
use crate::puzzle::format::FormatError;
use crate::runtime::WorkError;

const HOW_TO_START: &str =
    "`/play` deals a puzzle or brings back your casual game, and `/daily` opens today's.";
const WHAT_TO_PASTE: &str = "Paste 81 cells with `.` or `0` for a blank, a Killer as text, or a long link. For one of Nonet's own ids, use `/play id`.";

pub fn failure(failure: &Failure) -> Reply {
    let words = match failure {
        Failure::Problem(problem) => explain(problem),
        Failure::Work(WorkError::StillWorking) => "Nonet is still working on your last one. Try this again once that is answered.".into(),
Failure::Unreadable => "Nonet could not read what Discord sent it, and nothing has changed. Tell its host if this goes on.".into(),
Failure::Work(WorkError::Busy) => "Nonet is busy, and nothing has changed. Try again in a moment.".into(),
        Failure::Work(WorkError::Panicked) => {
            "Something went wrong in Nonet. Your game is safe: `/play` or `/daily` shows it again."
                .into()
        }
        Failure::Unknown => format!("Nonet does not know that button or command. {HOW_TO_START}"),
        Failure::NotAdmin => "You need the **Manage Server** permission for that.".into(),
    };
    Reply::private(words).aside()
}

/// The answer to typed moves. If a long batch is refused, it is handed back, so that the typing is not lost.
pub fn placed(outcome: app::Result<Screen>, moves: &str) -> app::Result<Answer> {
    match outcome {
        Err(problem @ (Problem::Typing(TypingError::BadMove { .. }) | Problem::Refused(_)))
            if moves.len() > 20 =>
        {
            let typed = format!("You typed:\n{}", code_block(moves));
            Ok(failure(&problem.into()).with_text(&typed).into())
        }
        outcome => outcome.map(Answer::from),
    }
}

fn explain(problem: &Problem) -> String {
    match problem {
        Problem::Repeated => "That has been done already.".into(),
        Problem::NoGame => format!("You have no game open. {HOW_TO_START}"),
        Problem::GameOver(title) => format!("**{}** is over. {HOW_TO_START}", text::title(title)),
        Problem::GameGone => format!("That game is no longer kept. {HOW_TO_START}"),
        Problem::NotYours => {
            "That is someone else's board. `/play` deals you one of your own.".into()
        }
        Problem::AlreadyShared => "You have shared this result already.".into(),
        Problem::Refused(Refusal::Paused) => {
            "The game is paused. Press Resume on its board first.".into()
        }
        Problem::Refused(refusal) => format!("{refusal} No move was made."),
        Problem::Typing(error) => typing(error),
        Problem::NoSuchLevel(variant, level) => {
            format!(
                "There is no {level} {variant}. Its levels are {}.",
                words::and(variant.levels())
            )
        }
        Problem::NoSuchId(id) => format!(
            "No puzzle has the id {}. Ids run from K1-0001 to K4-1000, and from C1-0001 to C5-1000.",
            quoted(id)
        ),
        Problem::AttemptSpent(day) => {
            format!("You have had your one attempt at daily {day}. `/play` deals other puzzles.")
        }
        Problem::LiveContest(Contest::Daily(day)) => {
            format!(
                "That is daily {day}. It cannot be exported or imported until you have finished it and its date is over in every time zone."
            )
        }
        Problem::LiveContest(Contest::Race) => {
            "That puzzle is in a running race, so it cannot be exported or imported yet.".into()
        }
        Problem::ImportTooLong => not_imported(format!(
            "it is past the limit of {LONGEST_IMPORT} characters"
        )),
        Problem::Unreadable(FormatError::UnknownRule(rule)) => {
            not_imported(FormatError::UnknownRule(quoted(rule)))
        }
        Problem::Unreadable(
            error @ (FormatError::NoPuzzle | FormatError::RowLength(_) | FormatError::ShortLink),
        ) => {
            format!("{} {WHAT_TO_PASTE}", not_imported(error))
        }
        Problem::Unreadable(error) => not_imported(error),
        Problem::NotUnique(error) => not_imported(error),
        Problem::ImportGone => {
            "That import is no longer waiting. Paste it into `/import` again.".into()
        }
        Problem::AlreadyFull => not_imported("every cell is filled in already"),
        Problem::TooOften { seconds_left } => {
            format!(
                "The limit is ten prints, imports or races a minute. Try again in {}.",
                words::count(*seconds_left, "second")
            )
        }
        Problem::NeedsServer => "That only works in a server that Nonet has been added to.".into(),
        Problem::NoSuchZone(typed) => no_such_zone(typed),
        Problem::Race(problem) => race(*problem),
        Problem::Storage(error) => storage(error),
    }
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

fn typing(error: &TypingError) -> String {
    match error {
        TypingError::Empty => {
            "Type a row, a column and a digit, such as `475` for a 5 in r4c7.".into()
        }
        TypingError::TooLong => {
            format!(
                "That is past the limit of {} characters. No move was made.",
                typed::LONGEST_INPUT
            )
        }
        TypingError::BadMove { text, cause } => {
            format!(
                "Nonet cannot read {}: {cause}. No move was made.",
                quoted(text)
            )
        }
    }
}

fn not_imported(cause: impl std::fmt::Display) -> String {
    format!("Nonet cannot play that puzzle: {cause}. Your games are as they were.")
}

fn race(problem: RaceProblem) -> String {
    match problem {
        RaceProblem::Gone => "That race is over. `/race` opens another.".into(),
        RaceProblem::OutOfTime => "That race ran out of time. `/race` opens another.".into(),
        RaceProblem::Full => {
            format!("This race is full, at {MOST_RACERS} players. `/race` opens another.")
        }
        RaceProblem::NotOpener => "Only the first player on the list can start the race.".into(),
        RaceProblem::TooFew => {
            "A race needs at least two players. Wait for someone to join.".into()
        }
        RaceProblem::NotARacer => "You are not in this race. `/race` opens another.".into(),
    }
}

fn storage(error: &StoreError) -> String {
    let cause = match error {
        StoreError::DamagedGame(_) => {
            return format!(
                "That saved game cannot be read, so it has been set aside for the host to look at. Your stats and other games are safe. {HOW_TO_START}"
            );
        }
        StoreError::Unwritable => "its disk is full or cannot be written",
        StoreError::Locked => "its database is locked",
        StoreError::Failed(_) => "its database failed",
    };
    format!(
        "Nonet could not save that, because {cause}. Nothing has changed. Try again shortly, and tell its host if this goes on."
    )
}
