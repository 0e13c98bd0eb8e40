//! Races: a lobby, one fresh puzzle, and a private board for each racer.
//!
//! `race_standing.rs` says who is ahead.

use jiff::{SignedDuration, Timestamp};

use super::race_standing::{PROGRESS_LAG, lobby, phase};
use crate::app::play::new_game::{self, Deal, require_level, solution_of};
use crate::app::play::switch::switch_to;
use crate::app::turn::Turn;
use crate::app::{App, RaceError, Request, Result};
use crate::generate::{Symmetry, generate_without_stalls};
use crate::model::{ChannelId, MessageId, Origin, PlayerId, Race, RaceId, RaceStart};
use crate::puzzle::{Level, Variant};
use crate::store::Db;
use crate::view::{BoardKey, Lobby, Opening, RacePhase, Screen};

pub const MOST_RACERS: usize = 20;

const LOBBY_LIFE: SignedDuration = SignedDuration::from_mins(15);
const RACE_LIFE: SignedDuration = SignedDuration::from_hours(2);

const LATEST_RETRY: SignedDuration = SignedDuration::from_hours(24);

/// A button of a lobby that is gathering.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LobbyKey {
    Join,
    Leave,
    Start,
}

/// A lobby that needs an edit, and where it is.
pub struct LobbyRefresh {
    pub channel: ChannelId,
    pub message: MessageId,
    pub lobby: Lobby,
    race: Race,
    /// When it next needs one, if nobody plays.
    next_at: Option<Timestamp>,
}

impl App {
    /// Opens a lobby, with the caller as its first racer.
    pub fn open_lobby(
        &self,
        request: &Request,
        channel: ChannelId,
        variant: Variant,
        level: Level,
    ) -> Result<Lobby> {
        require_level(variant, level)?;
        let race = Race {
            server: request.require_server()?,
            channel,
            variant,
            level,
            deadline: request.now + LOBBY_LIFE,
            ..Race::default()
        };

        Turn::run(self, request, |turn| {
            self.allowances.spend_on_slow_job(request)?;
            self.allowances.spend_on_new_game(request)?;
            let clock = turn.clock;

            turn.commit_with_player(|db, player| -> Result<_> {
                let id = db.add_race(&race)?;
                db.add_racer(id, request.player, &request.name)?;
                player.current_race = Some(id);

                Ok(lobby(db, &find(db, id)?, clock)?)
            })
        })
    }

    /// A key that comes too late changes nothing, and the lobby that comes back shows why.
    pub fn press_in_lobby(
        &self,
        request: &Request,
        id: RaceId,
        message: MessageId,
        key: LobbyKey,
    ) -> Result<Lobby> {
        let now = request.now;

        Turn::run(self, request, |turn| {
            let clock = turn.clock;

            // Making the puzzle takes a while, so it is done before the transaction.
            let race = turn.read(|db| db.race(id))?.ok_or(RaceError::Gone)?;
            let is_starting = key == LobbyKey::Start && phase(&race, clock) == RacePhase::Gathering;
            let start = is_starting
                .then(|| prepare_start(&race, request))
                .transpose()?;

            turn.commit_with_player(|db, player| -> Result<_> {
                db.set_lobby_message(id, message)?;

                // Others may have pressed since the race was read.
                let race = find(db, id)?;
                if phase(&race, clock) == RacePhase::Gathering {
                    match key {
                        LobbyKey::Join => join(db, &race, request)?,
                        LobbyKey::Leave => db.delete_racer(id, request.player)?,
                        LobbyKey::Start => {
                            if let Some(start) = &start {
                                start_race(db, &race, request.player, start)?;
                            }
                        }
                    }
                }

                // The answers to two presses can cross, so an edit follows to settle the lobby.
                db.outdate_lobby(id, now + PROGRESS_LAG)?;
                // The lobby is now the last thing that the player has seen.
                let race = find(db, id)?;
                if race.racer(request.player).is_some() {
                    player.current_race = Some(id);
                } else {
                    player.current_race.take_if(|current| *current == id);
                }

                Ok(lobby(db, &race, clock)?)
            })
        })
    }

    /// Records which message shows a lobby, so that it can be edited even if nobody presses it.
    pub fn note_lobby_message(&self, id: RaceId, message: MessageId) -> Result<()> {
        self.write(|db| db.set_lobby_message(id, message))
    }

    pub fn lobbies_due_an_edit(&self, now: Timestamp) -> Result<Vec<RaceId>> {
        self.read(|db| db.lobbies_due_an_edit(now))
    }

    /// Unless [`Self::finish_lobby_edit`] follows, the edit falls due again shortly.
    pub fn begin_lobby_edit(&self, id: RaceId, now: Timestamp) -> Result<Option<LobbyRefresh>> {
        self.write(|db| -> Result<_> {
            let Some(race) = db.race(id)? else {
                return Ok(None);
            };
            let Some(message) = race.message else {
                return Ok(None);
            };

            // The retries of a lobby whose time is up grow further apart.
            let retry_after =
                (now.duration_since(race.deadline) / 4).clamp(PROGRESS_LAG, LATEST_RETRY);
            db.schedule_lobby(&race, Some(now + retry_after))?;

            // A lobby that is still live is next due an edit at its deadline.
            let clock = db.clock(now)?;
            let lobby = lobby(db, &race, clock)?;
            let is_live = matches!(lobby.phase, RacePhase::Gathering | RacePhase::Running);

            Ok(Some(LobbyRefresh {
                channel: race.channel,
                message,
                lobby,
                next_at: is_live.then(|| clock.next_look(race.deadline)),
                race,
            }))
        })
    }

    pub fn finish_lobby_edit(&self, refresh: &LobbyRefresh) -> Result<()> {
        self.write(|db| db.schedule_lobby(&refresh.race, refresh.next_at))
    }
}

/// Shows a racer their board, dealing it if this is the first time.
pub fn open_board(turn: &mut Turn, id: RaceId, leaving: Option<BoardKey>) -> Result<Screen> {
    let race = turn.read(|db| db.race(id))?.ok_or(RaceError::Gone)?;
    let racer = race.racer(turn.player.id).ok_or(RaceError::NotARacer)?;

    if let Some(game) = racer.game {
        let saved = turn.load_own_game(game)?;
        return switch_to(turn, saved);
    }

    let start = match (phase(&race, turn.clock), race.start) {
        (RacePhase::Running, Some(start)) => start,
        (RacePhase::OutOfTime, _) => return Err(RaceError::OutOfTime.into()),
        _ => return Err(RaceError::Gone.into()),
    };

    new_game::begin(turn, &Opening::Race(id), leaving, |_| {
        Ok(Deal::at_level(
            race.level,
            Origin::Race(id),
            start.puzzle,
            start.solution,
        ))
    })
}

fn find(db: &Db, id: RaceId) -> Result<Race> {
    Ok(db.race(id)?.ok_or(RaceError::Gone)?)
}

/// Joining a second time changes nothing.
fn join(db: &Db, race: &Race, request: &Request) -> Result<()> {
    let is_in = race.racer(request.player).is_some();
    if !is_in && race.racers.len() >= MOST_RACERS {
        return Err(RaceError::Full.into());
    }

    Ok(db.add_racer(race.id, request.player, &request.name)?)
}

fn prepare_start(race: &Race, request: &Request) -> Result<RaceStart> {
    require_may_start(race, request.player)?;

    let puzzle = generate_without_stalls(
        race.variant,
        race.level,
        Symmetry::HalfTurn,
        &mut rand::rng(),
    );
    let solution = solution_of(&puzzle);

    Ok(RaceStart {
        at: request.now,
        puzzle,
        solution,
    })
}

/// The list of racers may have changed while the puzzle was being made, so it is checked again.
fn start_race(db: &Db, race: &Race, player: PlayerId, start: &RaceStart) -> Result<()> {
    require_may_start(race, player)?;

    Ok(db.start_race(race.id, start, start.at + RACE_LIFE)?)
}

fn require_may_start(race: &Race, player: PlayerId) -> Result<()> {
    match race.racers.as_slice() {
        [opener, ..] if opener.player != player => Err(RaceError::NotOpener.into()),
        [] | [_] => Err(RaceError::TooFew.into()),
        _ => Ok(()),
    }
}
