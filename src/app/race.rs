//! Races: a lobby, one fresh puzzle, and a private board for each racer.

use std::time::Duration;

use itertools::Itertools;
use jiff::{SignedDuration, Timestamp};

use super::dealing::{Deal, solution_of};
use super::results::PROGRESS_LAG;
use super::turn::Turn;
use super::{
    App, BoardKey, ChannelId, MessageId, Opening, Origin, Problem, RaceId, Request, Result, Screen,
};
use crate::game::Outcome;
use crate::generate::generate;
use crate::puzzle::{Level, Variant};
use crate::stats::places;
use crate::store::{self, Db, Race, RaceStart, Racer};

pub const MOST_RACERS: usize = 20;
const LOBBY_LIFE: SignedDuration = SignedDuration::from_mins(15);
const RACE_LIFE: SignedDuration = SignedDuration::from_hours(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LobbyKey {
    Join,
    Leave,
    Start,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RacePhase {
    Gathering,
    Lapsed,
    Running,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RaceProblem {
    Gone,
    Full,
    NotOpener,
    TooFew,
    NotARacer,
}

#[derive(Clone, Debug)]
pub struct Lobby {
    pub race: RaceId,
    pub variant: Variant,
    pub level: Level,
    pub phase: RacePhase,
    pub deadline: Timestamp,
    pub blanks: usize,
    /// Finishers in their order, then the rest in order of joining.
    pub racers: Vec<RacerRow>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RacerRow {
    Finished {
        name: String,
        place: usize,
        time: Duration,
        assisted: bool,
    },
    Unfinished {
        name: String,
        filled: u32,
        gave_up: bool,
    },
}

/// A lobby that needs an edit.
pub struct LobbyRefresh {
    pub channel: ChannelId,
    pub message: MessageId,
    pub lobby: Lobby,
    race: Race,
}

impl App {
    pub fn open_lobby(
        &self,
        request: &Request,
        channel: ChannelId,
        variant: Variant,
        level: Level,
    ) -> Result<Lobby> {
        let server = request.server()?;
        super::expect_level(variant, level)?;
        self.turn(request, |turn| {
            self.allowances.spend(request)?;
            let race = Race {
                server,
                channel,
                variant,
                level,
                deadline: request.now + LOBBY_LIFE,
                ..Race::default()
            };
            turn.commit(|db| {
                let id = db.add_race(&race)?;
                db.add_racer(id, request.player, &request.name)?;
                Ok(lobby(&find(db, id)?, request.now))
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
        let Request { player, now, .. } = *request;
        self.turn(request, |turn| {
            let race = turn
                .read(|db| db.race(id))?
                .ok_or(Problem::Race(RaceProblem::Gone))?;
            let is_starting = key == LobbyKey::Start && phase(&race, now) == RacePhase::Gathering;
            let start = is_starting
                .then(|| expect_may_start(&race, request).map(|()| fresh_start(&race, now)));
            let start = start.transpose()?;
            turn.commit(|db| {
                db.set_lobby_message(id, message)?;
                // Others may have pressed since the race was read.
                let race = find(db, id)?;
                if phase(&race, now) == RacePhase::Gathering {
                    let is_in = race.racers.iter().any(|racer| racer.player == player);
                    match (key, start) {
                        (LobbyKey::Join, _) if !is_in && race.racers.len() >= MOST_RACERS => {
                            return Err(Problem::Race(RaceProblem::Full));
                        }
                        (LobbyKey::Join, _) => db.add_racer(id, player, &request.name)?,
                        (LobbyKey::Leave, _) => db.delete_racer(id, player)?,
                        (LobbyKey::Start, None) => {}
                        (LobbyKey::Start, Some(start)) => {
                            expect_may_start(&race, request)?;
                            db.start_race(id, &start, now + RACE_LIFE)?;
                        }
                    }
                }
                // The answers to two presses can cross, so an edit follows to settle the lobby.
                db.outdate_lobby(id, now + PROGRESS_LAG)?;
                Ok(lobby(&find(db, id)?, now))
            })
        })
    }

    pub fn lobbies_due_an_edit(&self, now: Timestamp) -> store::Result<Vec<RaceId>> {
        self.store.read(|db| db.lobbies_due_an_edit(now))
    }

    /// Unless [`Self::finish_lobby_edit`] follows, the edit falls due again shortly.
    pub fn begin_lobby_edit(
        &self,
        id: RaceId,
        now: Timestamp,
    ) -> store::Result<Option<LobbyRefresh>> {
        self.store.write(|db| {
            let Some(
                race @ Race {
                    channel,
                    message: Some(message),
                    ..
                },
            ) = db.race(id)?
            else {
                return Ok(None);
            };
            db.schedule_lobby(&race, Some(now + PROGRESS_LAG))?;
            Ok(Some(LobbyRefresh {
                channel,
                message,
                lobby: lobby(&race, now),
                race,
            }))
        })
    }

    pub fn finish_lobby_edit(
        &self,
        LobbyRefresh { race, lobby, .. }: &LobbyRefresh,
    ) -> store::Result<()> {
        let is_live = matches!(lobby.phase, RacePhase::Gathering | RacePhase::Running);
        self.store
            .write(|db| db.schedule_lobby(race, is_live.then_some(race.deadline)))
    }
}

impl Turn<'_> {
    pub(super) fn open_race_board(
        &mut self,
        id: RaceId,
        leaving: Option<BoardKey>,
    ) -> Result<Screen> {
        let race = self
            .read(|db| db.race(id))?
            .ok_or(Problem::Race(RaceProblem::Gone))?;
        let racer = race
            .racers
            .iter()
            .find(|racer| racer.player == self.player.id);
        if let Some(game) = racer.ok_or(Problem::Race(RaceProblem::NotARacer))?.game {
            let saved = self.own_game(game)?;
            return self.show_plainly(&saved);
        }
        let is_running = phase(&race, self.request.now) == RacePhase::Running;
        let start = race
            .start
            .filter(|_| is_running)
            .ok_or(Problem::Race(RaceProblem::Gone))?;
        let deal = |_: &mut Self| {
            Ok(Deal::at_level(
                race.level,
                Origin::Race(id),
                start.puzzle,
                start.solution,
            ))
        };
        self.begin(&Opening::Race(id), leaving, deal)
    }
}

/// The race, if it is running.
pub fn running(db: &Db, id: RaceId, now: Timestamp) -> store::Result<Option<Race>> {
    Ok(db
        .race(id)?
        .filter(|race| phase(race, now) == RacePhase::Running))
}

fn find(db: &Db, id: RaceId) -> Result<Race> {
    db.race(id)?.ok_or(Problem::Race(RaceProblem::Gone))
}

fn phase(race: &Race, now: Timestamp) -> RacePhase {
    let is_live = now < race.deadline && race.racers.iter().any(|racer| racer.end.is_none());
    match (race.start.is_some(), is_live) {
        (false, true) => RacePhase::Gathering,
        (false, false) => RacePhase::Lapsed,
        (true, true) => RacePhase::Running,
        (true, false) => RacePhase::Over,
    }
}

fn expect_may_start(race: &Race, request: &Request) -> Result<()> {
    match race.racers.as_slice() {
        [opener, ..] if opener.player != request.player => {
            Err(Problem::Race(RaceProblem::NotOpener))
        }
        [] | [_] => Err(Problem::Race(RaceProblem::TooFew)),
        _ => Ok(()),
    }
}

fn fresh_start(race: &Race, now: Timestamp) -> RaceStart {
    let puzzle = generate(race.variant, race.level, &mut rand::rng());
    RaceStart {
        at: now,
        solution: solution_of(&puzzle),
        puzzle,
    }
}

fn lobby(race: &Race, now: Timestamp) -> Lobby {
    // What ranks a finisher: being unassisted, then whole seconds.
    let result = |racer: &Racer| {
        let (outcome, at) = racer.end.filter(|(outcome, _)| outcome.is_solved())?;
        let seconds = at
            .duration_since(race.start.as_ref()?.at)
            .as_secs()
            .max(0)
            .unsigned_abs();
        Some((outcome == Outcome::Assisted, Duration::from_secs(seconds)))
    };
    let finishers = race
        .racers
        .iter()
        .filter_map(|racer| Some((result(racer)?, racer)));
    let finishers = finishers.sorted_by_key(|&(result, _)| result).collect_vec();
    let finished = finishers
        .iter()
        .zip(places(finishers.iter().map(|&(result, _)| result)))
        .map(|(&((assisted, time), racer), place)| RacerRow::Finished {
            name: racer.name.clone(),
            place,
            time,
            assisted,
        });
    let unfinished = race
        .racers
        .iter()
        .filter(|racer| result(racer).is_none())
        .map(|racer| {
            let gave_up = racer.end.is_some_and(|(_, at)| at < race.deadline);
            RacerRow::Unfinished {
                name: racer.name.clone(),
                filled: racer.filled,
                gave_up,
            }
        });
    Lobby {
        race: race.id,
        variant: race.variant,
        level: race.level,
        phase: phase(race, now),
        deadline: race.deadline,
        blanks: race
            .start
            .as_ref()
            .map_or(0, |start| start.puzzle.givens().blanks().len()),
        racers: finished.chain(unfinished).collect(),
    }
}
