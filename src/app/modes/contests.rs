//! A live contest's puzzle cannot be exported, imported or shown solved. Only hints give any of it
//! away, and those cost the win.
//!
//! A race is live while it runs. A daily is live from when it is made until its date is over
//! everywhere, and for one player also for as long as they are playing it.

use jiff::Timestamp;

use super::race_standing::{is_running, phase};
use crate::app::{AppError, Contest, Result};
use crate::calendar::Day;
use crate::game::Outcome;
use crate::model::{GameId, Origin, PlayerId, SavedGame, Slot, StoreError};
use crate::puzzle::{Grid, Puzzle, Variant};
use crate::store::{self, Db, Disclosure};
use crate::view::RacePhase;

/// The contests that are live for one player.
pub struct LiveContests(Vec<LiveContest>);

struct LiveContest {
    contest: Contest,
    puzzle: Puzzle,
    solution: Grid,
}

impl LiveContests {
    pub fn read(db: &Db, player: PlayerId, now: Timestamp) -> store::Result<Self> {
        let mut live = Vec::new();

        for (day, puzzle, solution) in db.dailies_since(Day::oldest_open(now))? {
            live.push(LiveContest {
                contest: Contest::Daily(day),
                puzzle,
                solution,
            });
        }

        for variant in Variant::DAILIES {
            live.extend(daily_in_play(db, player, variant)?);
        }

        let clock = db.clock(now)?;
        for id in db.races_in_time(clock.earliest_possible())? {
            let running = db
                .race(id)?
                .filter(|race| phase(race, clock) == RacePhase::Running);
            if let Some(start) = running.and_then(|race| race.start) {
                live.push(LiveContest {
                    contest: Contest::Race,
                    puzzle: start.puzzle,
                    solution: start.solution,
                });
            }
        }

        Ok(Self(live))
    }

    /// Fails if `puzzle` has most of the clues and cages of a contest's.
    ///
    /// This is asked before any search, or "no solution" would tell a player that a digit is wrong.
    pub fn refuse_lookalike(&self, puzzle: &Puzzle) -> Result<()> {
        self.refuse(|live| has_most_of(puzzle, &live.puzzle))
    }

    pub fn refuse_solution(&self, solution: &Grid) -> Result<()> {
        self.refuse(|live| live.solution == *solution)
    }

    fn refuse(&self, is_given_away: impl Fn(&LiveContest) -> bool) -> Result<()> {
        match self.0.iter().find(|live| is_given_away(live)) {
            Some(live) => Err(AppError::LiveContest(live.contest)),
            None => Ok(()),
        }
    }
}

/// The live contest that a game belongs to.
pub fn contest_of(db: &Db, saved: &SavedGame, now: Timestamp) -> store::Result<Option<Contest>> {
    Ok(match saved.origin {
        Origin::Daily(day, _) => {
            let is_live = saved.outcome().is_none() || day >= Day::oldest_open(now);
            is_live.then_some(Contest::Daily(day))
        }
        Origin::Archive(day) => (day >= Day::oldest_open(now)).then_some(Contest::Daily(day)),
        Origin::Race(id) => is_running(db, id, now)?.then_some(Contest::Race),

        // These are listed so that a new mode has to say whether its solution is a secret.
        Origin::Bank(_)
        | Origin::Replay(_)
        | Origin::Fresh
        | Origin::Coop
        | Origin::Imported
        | Origin::Practice(_) => None,
    })
}

/// A player who has given up sees the solution, once nobody else could gain by it.
pub fn shows_solution(db: &Db, saved: &SavedGame, now: Timestamp) -> store::Result<bool> {
    let has_given_up = saved.outcome() == Some(Outcome::Resigned);

    Ok(has_given_up && contest_of(db, saved, now)?.is_none())
}

/// How much of a game its player's export of their data may hold.
pub fn disclosure_of(db: &Db, id: GameId, now: Timestamp) -> store::Result<Disclosure> {
    let saved = match db.game(id) {
        Ok(Some(saved)) => saved,
        Ok(None) | Err(StoreError::DamagedGame(_)) => return Ok(Disclosure::Unchecked),
        Err(error) => return Err(error),
    };

    let is_solved = saved.outcome().is_some_and(Outcome::is_solved);
    let is_unsolved_contest = !is_solved && contest_of(db, &saved, now)?.is_some();

    Ok(if is_unsolved_contest || saved.board().is_paused() {
        Disclosure::NoBoard
    } else if saved.outcome().is_none() {
        Disclosure::Unchecked
    } else {
        Disclosure::Whole
    })
}

fn daily_in_play(
    db: &Db,
    player: PlayerId,
    variant: Variant,
) -> store::Result<Option<LiveContest>> {
    let Some(id) = db.game_in(player, Slot::Daily(variant))? else {
        return Ok(None);
    };

    match db.game(id) {
        Ok(Some(saved)) if let Origin::Daily(day, _) = saved.origin => Ok(Some(LiveContest {
            contest: Contest::Daily(day),
            puzzle: saved.board().puzzle().clone(),
            solution: *saved.board().solution(),
        })),
        // One that cannot be read cannot be played either, so it needs no guarding.
        Ok(_) | Err(StoreError::DamagedGame(_)) => Ok(None),
        Err(error) => Err(error),
    }
}

/// Whether `puzzle` has more than two thirds of the clues and cages of `contest`.
fn has_most_of(puzzle: &Puzzle, contest: &Puzzle) -> bool {
    let shared_clues = contest
        .givens()
        .entries()
        .filter(|clue| puzzle.givens()[clue.cell] == Some(clue.digit));
    let shared_cages = contest
        .cages()
        .iter()
        .filter(|cage| puzzle.cages().contains(cage));

    let shared = shared_clues.count() + shared_cages.count();
    let total = contest.givens().filled().len() + contest.cages().len();

    puzzle.layout() == contest.layout() && 3 * shared > 2 * total
}
