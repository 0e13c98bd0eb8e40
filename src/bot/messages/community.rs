//! Leaderboards and race lobbies.

use itertools::Itertools;
use serenity::all::ButtonStyle;

use super::reply::{button, main_button};
use super::{Reply, text, user_text};
use crate::app::{
    Figure, Leaderboard, Lobby, LobbyKey, MOST_RACERS, Opening, RacePhase, RacerRow, Ranking,
    Standing,
};
use crate::bot::custom_id::Control;
use crate::explain::words;
use crate::stats::clock;

pub fn leaderboard(
    Leaderboard {
        ranking,
        variant,
        day,
        top,
        own,
    }: &Leaderboard,
) -> Reply {
    let (heading, nobody) = match ranking {
        Ranking::Streak => (
            format!("{variant} daily streaks"),
            "Nobody here has a streak yet.",
        ),
        Ranking::Today => (
            format!("Fastest at {variant} daily {day}"),
            "Nobody here has a time yet.",
        ),
        Ranking::Wins => (
            format!("{variant} dailies won"),
            "Nobody here has won one yet.",
        ),
    };
    let standing = |entry: &Standing| row(entry.place, &entry.name, &figure(entry.figure));
    Reply::public(text::lines([
        Some(format!("### {heading}")),
        Some(if top.is_empty() {
            format!("{nobody} Be the first, with `/daily`.")
        } else {
            top.iter().map(standing).join("\n")
        }),
        own.as_ref().map(|own| format!("⋮\n{}", standing(own))),
    ]))
}

pub fn figure(figure: Figure) -> String {
    match figure {
        Figure::Days(days) => words::count(days, "day"),
        Figure::Time(time) => clock(time),
        Figure::Wins(wins) => words::count(wins, "win"),
    }
}

/// The place is bold: as `1.` it would start a list, which Discord renumbers over ties.
fn row(place: usize, name: &str, figure: &str) -> String {
    format!("**{place}** · {} — {figure}", user_text::name(name))
}

pub fn lobby(lobby: &Lobby) -> Reply {
    let Lobby {
        race,
        variant,
        level,
        phase,
        blanks,
        ..
    } = *lobby;
    let deadline = text::relative(lobby.deadline);
    let key = |key| Control::Lobby(race, key);
    let (status, buttons) = match phase {
        RacePhase::Gathering => (
            format!(
                "For 2 to {MOST_RACERS} players; the first on the list starts it. The lobby closes {deadline}."
            ),
            vec![
                main_button("Join", key(LobbyKey::Join)),
                button("Leave", key(LobbyKey::Leave)),
                button("Start", key(LobbyKey::Start)).style(ButtonStyle::Success),
            ],
        ),
        RacePhase::Running => (
            format!("Go! Unassisted finishes rank first. The race ends {deadline}."),
            vec![main_button(
                "Open my board",
                Control::Open(Opening::Race(race), None),
            )],
        ),
        RacePhase::Lapsed => (
            "This race never started. `/race` opens another.".into(),
            vec![],
        ),
        RacePhase::Over => ("The race is over.".into(), vec![]),
        RacePhase::OutOfTime => ("The race is over: it ran out of time.".into(), vec![]),
    };
    let rows = lobby
        .racers
        .iter()
        .filter(|_| phase != RacePhase::Lapsed)
        .map(|racer| match racer {
            RacerRow::Finished {
                name,
                place,
                time,
                assisted,
            } => {
                let name = name.as_deref().unwrap_or("A former player");
                let time = time.map_or("time unknown".into(), clock);
                let help = if *assisted { ", with help" } else { "" };
                row(*place, name, &format!("{time}{help}"))
            }
            RacerRow::Unfinished { name, .. } if phase == RacePhase::Gathering => {
                format!("• {}", user_text::name(name))
            }
            RacerRow::Unfinished {
                name,
                gave_up: true,
                ..
            } => format!("• {} — gave up", user_text::name(name)),
            RacerRow::Unfinished { name, filled, .. } => {
                format!("• {} — {filled} of {blanks} filled", user_text::name(name))
            }
        });
    let heading = format!("### Race · {variant} · {level}\n{status}");
    Reply::public([heading].into_iter().chain(rows).join("\n")).with_buttons(buttons)
}

pub fn race_needs_view_channel() -> Reply {
    Reply::private(
        "Nonet needs the **View Channel** permission here to keep a race's lobby up to date.",
    )
}
