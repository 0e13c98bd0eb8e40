//! Races: a lobby, one fresh puzzle, and a start that is the same for all.
//!
//! From then on a race follows the rules in `contests`.

use jiff::SignedDuration;

use crate::app::community::scoreboard::Scoreboard;
use crate::app::contests::attempts::{self, PROGRESS_LAG};
use crate::app::contests::phase;
use crate::app::play::new_game::{self, Deal, fresh_puzzle, require_level};
use crate::app::play::switch::switch_to;
use crate::app::turn::Turn;
use crate::app::{App, RaceError, Request, Result};
use crate::calendar::HostClock;
use crate::model::{
    ChannelContest, ChannelId, Contest, ContestId, ContestKind, ContestStart, Entrant, MessageId,
    Origin, PlayerId,
};
use crate::puzzle::{Level, Variant};
use crate::store::{self, Db};
use crate::view::{BoardKey, ContestPhase, Lobby, Opening, RacerRow, RacerState, Screen};

pub const MOST_RACERS: usize = 20;

const LOBBY_LIFE: SignedDuration = SignedDuration::from_mins(15);
const RACE_LIFE: SignedDuration = SignedDuration::from_hours(2);

/// A button of a lobby that is gathering.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LobbyKey {
    Join,
    Leave,
    Start,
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
        let race = ChannelContest {
            kind: ContestKind::Race,
            server: request.require_server()?,
            channel,
            variant,
            level,
            deadline: request.now + LOBBY_LIFE,
            ..ChannelContest::default()
        };

        Turn::run(self, request, |turn| {
            self.allowances.spend_on_slow_job(request)?;
            self.allowances.spend_on_new_game(request)?;
            let clock = turn.clock;

            turn.commit_with_player(|db, player| -> Result<_> {
                let id = db.add_contest(&race, race.deadline)?;
                db.add_entrant(id, request.player, &request.name)?;
                player.current_race = Some(id);

                Ok(lobby(db, &find(db, id)?, clock)?)
            })
        })
    }

    /// A key that comes too late changes nothing, and the lobby that comes back shows why.
    pub fn press_in_lobby(
        &self,
        request: &Request,
        id: ContestId,
        message: MessageId,
        key: LobbyKey,
    ) -> Result<Lobby> {
        Turn::run(self, request, |turn| {
            let clock = turn.clock;

            // Making the puzzle takes a while, so it is done before the transaction.
            let start = match key {
                LobbyKey::Start => prepare_start(turn, id)?,
                LobbyKey::Join | LobbyKey::Leave => None,
            };

            turn.commit_with_player(|db, player| -> Result<_> {
                // Others may have pressed since the race was read.
                if phase::of(db, &find(db, id)?, clock)? == ContestPhase::Gathering {
                    match (key, &start) {
                        (LobbyKey::Join, _) => join(db, id, request)?,
                        (LobbyKey::Leave, _) => db.delete_entrant(id, request.player)?,
                        (LobbyKey::Start, Some(start)) => {
                            require_may_start(&db.entrants(id)?, request.player)?;
                            db.start_contest(id, start, start.at + RACE_LIFE)?;
                        }
                        (LobbyKey::Start, None) => {}
                    }
                }

                // The answers to two presses can cross, so an edit follows to settle the lobby.
                db.set_contest_message(id, message)?;
                db.outdate_contest(id, request.now + PROGRESS_LAG)?;

                // The lobby is now the last thing that the player has seen.
                if db.entrant(id, request.player)?.is_some() {
                    player.current_race = Some(id);
                } else {
                    player.current_race.take_if(|current| *current == id);
                }

                Ok(lobby(db, &find(db, id)?, clock)?)
            })
        })
    }
}

/// Shows a racer their board, dealing it if this is the first time.
pub fn open_board(turn: &mut Turn, id: ContestId, leaving: Option<BoardKey>) -> Result<Screen> {
    let (race, phase) = read(turn, id)?;
    turn.read(|db| db.entrant(id, turn.player.id))?
        .ok_or(RaceError::NotARacer)?;

    if let Some(saved) = attempts::find(turn, Contest::Race(id))? {
        return switch_to(turn, saved);
    }

    let start = match (phase, race.start) {
        (ContestPhase::Running, Some(start)) => start,
        (ContestPhase::OutOfTime, _) => return Err(RaceError::OutOfTime.into()),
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

pub fn lobby(db: &Db, race: &ChannelContest, clock: HostClock) -> store::Result<Lobby> {
    let scores = Scoreboard::of_contest(db, race.server, race.as_contest())?;

    let row = |racer: Entrant| RacerRow {
        state: match racer.end {
            Some(end) if end.outcome.is_solved() => RacerState::Unranked,
            _ if phase::has_ended_in_time(race, &racer) => RacerState::GaveUp,
            _ => RacerState::Filled(racer.filled),
        },
        name: racer.name,
    };
    let mut others = db.entrants(race.id)?;
    others.retain(|racer| scores.place_of(racer.player).is_none());

    let blanks = race
        .start
        .as_ref()
        .map(|start| start.puzzle.givens().blanks().len());

    Ok(Lobby {
        race: race.id,
        variant: race.variant,
        level: race.level,
        phase: phase::of(db, race, clock)?,
        deadline: race.deadline,
        blanks: blanks.unwrap_or_default(),
        finishers: scores.standings(db, 0, scores.len())?,
        others: others.into_iter().map(row).collect(),
    })
}

fn find(db: &Db, id: ContestId) -> Result<ChannelContest> {
    require_race(db.contest(id)?)
}

fn require_race(found: Option<ChannelContest>) -> Result<ChannelContest> {
    let race = found.filter(|it| it.kind == ContestKind::Race);

    Ok(race.ok_or(RaceError::Gone)?)
}

fn read(turn: &Turn, id: ContestId) -> Result<(ChannelContest, ContestPhase)> {
    let race = require_race(turn.read(|db| db.contest(id))?)?;
    let phase = turn.read(|db| phase::of(db, &race, turn.clock))?;

    Ok((race, phase))
}

/// Joining a second time changes nothing.
fn join(db: &Db, id: ContestId, request: &Request) -> Result<()> {
    let is_in = db.entrant(id, request.player)?.is_some();
    if !is_in && db.entrants(id)?.len() >= MOST_RACERS {
        return Err(RaceError::Full.into());
    }

    Ok(db.add_entrant(id, request.player, &request.name)?)
}

/// Returns `None` if the lobby is no longer gathering.
fn prepare_start(turn: &Turn, id: ContestId) -> Result<Option<ContestStart>> {
    let (race, ContestPhase::Gathering) = read(turn, id)? else {
        return Ok(None);
    };
    require_may_start(&turn.read(|db| db.entrants(id))?, turn.player.id)?;

    let (puzzle, solution) = fresh_puzzle(race.variant, race.level);

    Ok(Some(ContestStart {
        at: turn.request.now,
        puzzle,
        solution,
        hardest: None,
    }))
}

fn require_may_start(racers: &[Entrant], player: PlayerId) -> Result<()> {
    match racers {
        [opener, ..] if opener.player != player => Err(RaceError::NotOpener.into()),
        [] | [_] => Err(RaceError::TooFew.into()),
        _ => Ok(()),
    }
}
