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
use crate::store::{self, Db, Race, RaceEnd, RaceStart, Racer};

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
    /// Every racer finished or gave up in time.
    Over,
    OutOfTime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RaceProblem {
    Gone,
    Full,
    NotOpener,
    TooFew,
    NotARacer,
    OutOfTime,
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
        /// Unset for a racer who has deleted their data.
        name: Option<String>,
        place: usize,
        /// Unset if the host's clock was set back during the race.
        time: Option<Duration>,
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

    /// Records which message shows a lobby, so that it can be edited even if nobody presses it.
    pub fn note_lobby_message(&self, id: RaceId, message: MessageId) -> store::Result<()> {
        self.store.write(|db| db.set_lobby_message(id, message))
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
            // The retries of a lobby whose time is up grow further apart.
            let retry_after = (now.duration_since(race.deadline) / 4).max(PROGRESS_LAG);
            db.schedule_lobby(&race, Some(now + retry_after))?;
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
        let start = match (phase(&race, self.request.now), race.start) {
            (RacePhase::Running, Some(start)) => start,
            (RacePhase::OutOfTime, _) => return Err(Problem::Race(RaceProblem::OutOfTime)),
            _ => return Err(Problem::Race(RaceProblem::Gone)),
        };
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

/// A clock that was ahead would otherwise leave a lobby open, or a race running, for that long.
pub fn cap_deadlines(db: &Db, now: Timestamp) -> store::Result<()> {
    // A request that is under way may be dated a moment after `now`.
    let now = now + SignedDuration::from_mins(1);

    db.cap_race_deadlines(now + LOBBY_LIFE, now + RACE_LIFE)
}

fn phase(race: &Race, now: Timestamp) -> RacePhase {
    let is_in_time = now < race.deadline;

    if race.start.is_none() {
        let is_open = is_in_time && !race.racers.is_empty();
        return if is_open {
            RacePhase::Gathering
        } else {
            RacePhase::Lapsed
        };
    }

    if race.racers.iter().all(|racer| ended_in_time(race, racer)) {
        RacePhase::Over
    } else if is_in_time {
        RacePhase::Running
    } else {
        RacePhase::OutOfTime
    }
}

/// A game that the deadline cut short is only recorded as ended when its player next opens it.
fn ended_in_time(race: &Race, racer: &Racer) -> bool {
    racer
        .end
        .is_some_and(|end| end.outcome != Outcome::Abandoned || end.at < race.deadline)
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
    let blanks = race
        .start
        .as_ref()
        .map_or(0, |start| start.puzzle.givens().blanks().len());

    let mut racers = finished_rows(race);
    racers.extend(unfinished_rows(race));

    Lobby {
        race: race.id,
        variant: race.variant,
        level: race.level,
        phase: phase(race, now),
        deadline: race.deadline,
        blanks,
        racers,
    }
}

/// Those who were not assisted come first, and then the faster by whole seconds.
fn finished_rows(race: &Race) -> Vec<RacerRow> {
    let Some(start) = &race.start else {
        return Vec::new();
    };

    let is_assisted = |end: &RaceEnd| end.outcome == Outcome::Assisted;
    let seconds = |end: &RaceEnd| {
        end.at
            .duration_since(start.at)
            .as_secs()
            .max(0)
            .unsigned_abs()
    };
    let rank = |end: &RaceEnd| (is_assisted(end), seconds(end));

    let finishes = race
        .finishes()
        .sorted_by_key(|(end, _)| rank(end))
        .collect_vec();
    let places = places(finishes.iter().map(|(end, _)| rank(end)));

    finishes
        .iter()
        .zip(places)
        .map(|((end, racer), place)| RacerRow::Finished {
            name: racer.map(|racer| racer.name.clone()),
            place,
            time: end.is_timed.then(|| Duration::from_secs(seconds(end))),
            assisted: is_assisted(end),
        })
        .collect()
}

fn unfinished_rows(race: &Race) -> impl Iterator<Item = RacerRow> {
    race.racers
        .iter()
        .filter(|racer| !racer.end.is_some_and(|end| end.outcome.is_solved()))
        .map(|racer| RacerRow::Unfinished {
            name: racer.name.clone(),
            filled: racer.filled,
            gave_up: ended_in_time(race, racer),
        })
}
