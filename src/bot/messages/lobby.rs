//! A race's lobby, which is the one message that follows it from its opening to its end.

use serenity::all::{ButtonStyle, CreateButton};

use super::leaderboard::ranked_row;
use super::reply::{button, main_button};
use super::{Reply, text, user_text};
use crate::app::{LobbyKey, MOST_RACERS};
use crate::bot::custom_id::Control;
use crate::explain::words::clock;
use crate::view::{Lobby, Opening, RacePhase, RacerRow};

pub fn lobby(lobby: &Lobby) -> Reply {
    let heading = format!("### Race · {} · {}", lobby.variant, lobby.level);
    let mut lines = vec![heading, status(lobby)];

    if lobby.phase != RacePhase::Lapsed {
        lines.extend(lobby.racers.iter().map(|racer| row(racer, lobby)));
    }

    Reply::public(lines.join("\n")).with_buttons(buttons(lobby))
}

pub fn race_needs_view_channel() -> Reply {
    Reply::private(
        "Nonet needs the **View Channel** permission here to keep a race's lobby up to date.",
    )
}

fn status(lobby: &Lobby) -> String {
    let deadline = text::relative(lobby.deadline);

    match lobby.phase {
        RacePhase::Gathering => format!(
            "For 2 to {MOST_RACERS} players; the first on the list starts it. \
             The lobby closes {deadline}."
        ),
        RacePhase::Running => {
            format!("Go! Unassisted finishes rank first. The race ends {deadline}.")
        }
        RacePhase::Lapsed => "This race never started. `/race` opens another.".into(),
        RacePhase::Over => "The race is over.".into(),
        RacePhase::OutOfTime => "The race is over: it ran out of time.".into(),
    }
}

fn row(racer: &RacerRow, lobby: &Lobby) -> String {
    match racer {
        RacerRow::Finished {
            name,
            place,
            time,
            assisted,
        } => {
            let name = name.as_deref().unwrap_or("A former player");
            let time = time.map_or("time unknown".into(), clock);
            let help = if *assisted { ", with help" } else { "" };

            ranked_row(*place, name, &format!("{time}{help}"))
        }
        RacerRow::Unranked { name } => format!("• {} — finished, unranked", user_text::name(name)),
        RacerRow::Unfinished {
            name,
            filled,
            gave_up,
        } => {
            let name = user_text::name(name);

            if lobby.phase == RacePhase::Gathering {
                format!("• {name}")
            } else if *gave_up {
                format!("• {name} — gave up")
            } else {
                format!("• {name} — {filled} of {} filled", lobby.blanks)
            }
        }
    }
}

fn buttons(lobby: &Lobby) -> Vec<CreateButton> {
    let in_lobby = |key| Control::Lobby(lobby.race, key);
    let own_board = Control::Open(Opening::Race(lobby.race), None);

    match lobby.phase {
        RacePhase::Gathering => vec![
            main_button("Join", in_lobby(LobbyKey::Join)),
            button("Leave", in_lobby(LobbyKey::Leave)),
            button("Start", in_lobby(LobbyKey::Start)).style(ButtonStyle::Success),
        ],
        RacePhase::Running => vec![main_button("Open my board", own_board)],
        RacePhase::Lapsed | RacePhase::Over | RacePhase::OutOfTime => Vec::new(),
    }
}
