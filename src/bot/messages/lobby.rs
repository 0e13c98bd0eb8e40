//! A race's lobby, which is the one message that follows it from its opening to its end.

use serenity::all::{ButtonStyle, CreateButton};

use super::leaderboard::ranked_row;
use super::reply::{button, main_button};
use super::{Reply, markup, user_text};
use crate::app::{LobbyKey, MOST_RACERS};
use crate::bot::custom_id::Control;
use crate::model::Language;
use crate::text::{clock, say};
use crate::view::{Lobby, Opening, RacePhase, RacerRow};

pub fn lobby(language: Language, lobby: &Lobby) -> Reply {
    let title = say!(
        language,
        "title-race",
        variant = lobby.variant,
        level = lobby.level
    );
    let heading = format!("### {title}");
    let mut lines = vec![heading, status(language, lobby)];

    if lobby.phase != RacePhase::Lapsed {
        lines.extend(lobby.racers.iter().map(|racer| row(language, racer, lobby)));
    }

    Reply::public(lines.join("\n")).with_buttons(buttons(language, lobby))
}

pub fn race_needs_view_channel(language: Language) -> Reply {
    Reply::private(say!(language, "lobby-needs-permission"))
}

fn status(language: Language, lobby: &Lobby) -> String {
    let deadline = markup::relative(lobby.deadline);

    match lobby.phase {
        RacePhase::Gathering => say!(language, "lobby-gathering", most = MOST_RACERS, deadline),
        RacePhase::Running => {
            say!(language, "lobby-running", deadline)
        }
        RacePhase::Lapsed => say!(language, "lobby-lapsed"),
        RacePhase::Over => say!(language, "lobby-over"),
        RacePhase::OutOfTime => say!(language, "lobby-out-of-time"),
    }
}

fn row(language: Language, racer: &RacerRow, lobby: &Lobby) -> String {
    match racer {
        RacerRow::Finished {
            name,
            place,
            time,
            assisted,
        } => {
            let name = name
                .clone()
                .unwrap_or_else(|| say!(language, "former-racer"));
            let time = time.map_or_else(|| say!(language, "racer-time-unknown"), clock);

            let figure = if *assisted {
                say!(language, "racer-assisted", time)
            } else {
                time
            };

            ranked_row(language, *place, &name, &figure)
        }
        RacerRow::Unranked { name } => {
            say!(
                language,
                "racer-unranked",
                name = user_text::name(language, name)
            )
        }
        RacerRow::Unfinished {
            name,
            filled,
            gave_up,
        } => {
            let name = user_text::name(language, name);

            if lobby.phase == RacePhase::Gathering {
                format!("• {name}")
            } else if *gave_up {
                say!(language, "racer-gave-up", name)
            } else {
                say!(
                    language,
                    "racer-progress",
                    name,
                    filled = *filled,
                    blanks = lobby.blanks
                )
            }
        }
    }
}

fn buttons(language: Language, lobby: &Lobby) -> Vec<CreateButton> {
    let in_lobby = |key| Control::Lobby(lobby.race, key);
    let own_board = Control::Open(Opening::Race(lobby.race), None);

    match lobby.phase {
        RacePhase::Gathering => vec![
            main_button(say!(language, "button-join"), in_lobby(LobbyKey::Join)),
            button(say!(language, "button-leave"), in_lobby(LobbyKey::Leave)),
            button(say!(language, "button-start"), in_lobby(LobbyKey::Start))
                .style(ButtonStyle::Success),
        ],
        RacePhase::Running => vec![main_button(
            say!(language, "button-open-my-board"),
            own_board,
        )],
        RacePhase::Lapsed | RacePhase::Over | RacePhase::OutOfTime => Vec::new(),
    }
}
