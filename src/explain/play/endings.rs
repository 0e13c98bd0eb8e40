//! What is said of a game that is over.

use std::time::Duration;

use crate::explain::words::{self, clock};
use crate::game::Outcome;
use crate::model::{Origin, Ruling};
use crate::view::{Finish, Placing, Share, Streak};

pub const VOIDED: &str =
    "An admin has voided this finish, so it counts on none of this server's boards.";

pub const EXCLUDED: &str =
    "An admin has excluded you from this server's boards, posts and race places.";

pub fn headline(finish: &Finish) -> String {
    let time = finish.time.map(|time| format!(" in {}", clock(time)));
    let time = time.unwrap_or_default();

    match finish.outcome {
        Outcome::Won => format!("Solved{time}!"),
        Outcome::Assisted => format!("Solved{time}, with help"),
        Outcome::Resigned if finish.shows_solution => "The solution".into(),
        Outcome::Resigned => "You gave up".into(),
        Outcome::Abandoned if finish.is_out_of_time => "The race ran out of time".into(),
        Outcome::Abandoned => "Left unfinished".into(),
    }
}

/// How the game counts.
fn verdict(finish: &Finish) -> &'static str {
    match &finish.title.origin {
        Origin::Race(_) => "The lobby shows the order.",
        Origin::Archive(_) => "From the archive, so it counts for no streak, board or stats.",
        Origin::Coop => "Co-op counts in nobody's stats.",
        origin if !origin.counts_in_stats() => "Unranked.",
        _ if finish.outcome == Outcome::Won => "Won.",
        _ => "Played, not won.",
    }
}

/// How the game counts, and then whatever else is worth saying of it.
pub fn remarks(finish: &Finish) -> Vec<String> {
    let is_ranked_win = finish.outcome == Outcome::Won && finish.title.origin.counts_in_stats();
    let mut remarks = vec![with_streak(verdict(finish), finish.streak)];

    if finish.outcome.is_solved() && finish.title.origin.is_contest() {
        match finish.ruling {
            Ruling::Counts => {}
            Ruling::Voided => remarks.push(VOIDED.into()),
            Ruling::Excluded => remarks.push(EXCLUDED.into()),
        }
    }
    remarks.extend(finish.placing.map(placing));
    if finish.outcome.is_solved() {
        remarks.extend(timer_aside(finish.time, finish.play_time));
    }
    if finish.is_best_time {
        let time = clock(finish.play_time);
        remarks.push(format!(
            "By the game's timer, {time} is your best time at this level."
        ));
    }
    if is_ranked_win && finish.is_too_fast {
        remarks.push("That is under a second a blank, so it sets no time.".into());
    }
    if finish.outcome.is_solved() && finish.time.is_none() {
        remarks.push("The host's clock was set back during this game, so it has no time.".into());
    }
    if finish.outcome == Outcome::Resigned && !finish.shows_solution {
        remarks.push("The solution stays hidden while others can still play this puzzle.".into());
    }
    if let Some(technique) = finish.hardest {
        remarks.push(format!("Hardest technique needed: {}.", technique.name()));
    }

    remarks
}

/// Such as `6th of 35 today in this server. The median time is 7:12.`
fn placing(placing: Placing) -> String {
    let when = if placing.is_today {
        "today"
    } else {
        "at this daily"
    };
    let median = clock(placing.median);

    match placing.place {
        Some(place) => format!(
            "{} of {} {when} in this server. The median time is {median}.",
            ordinal(place),
            placing.count
        ),
        None => format!("The median time {when} in this server is {median}."),
    }
}

fn ordinal(number: usize) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };

    format!("{number}{ending}")
}

/// Gives the game's own time too, where a pause or a long gap has kept it short of the ranked one.
pub fn timer_aside(ranked: Option<Duration>, played: Duration) -> Option<String> {
    const NOTICEABLE: Duration = Duration::from_secs(2);

    (ranked? >= played + NOTICEABLE).then(|| {
        format!(
            "The game's timer, which skips pauses and long gaps, shows {}.",
            clock(played)
        )
    })
}

/// A line for each player of a co-op board. `show_name` makes a name safe to show.
pub fn shares(shares: &[Share], is_over: bool, show_name: fn(&str) -> String) -> Vec<String> {
    let unit = if is_over { "right digit" } else { "cell" };

    let line = |share: &Share| {
        let name = share
            .name
            .as_deref()
            .map_or("Former players".into(), show_name);
        format!("• {name} — {}", words::count(share.cells, unit))
    };
    shares.iter().map(line).collect()
}

pub fn with_streak(sentence: &str, streak: Option<Streak>) -> String {
    match streak {
        None => sentence.into(),
        Some(Streak::Wins(wins)) => format!("{sentence} Win streak: {wins}."),
        Some(Streak::Days(days)) => {
            format!("{sentence} Daily streak: {}.", words::count(days, "day"))
        }
    }
}

/// What a review says at the place where its player was stuck for longest.
pub fn wait(length: Duration) -> String {
    format!("You spent {} here. This was available.", clock(length))
}
