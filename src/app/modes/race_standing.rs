//! How a race stands: its phase, each racer's progress, and the order of its finishers.

use std::time::Duration;

use itertools::Itertools;
use jiff::{SignedDuration, Timestamp};

use crate::calendar::HostClock;
use crate::game::Outcome;
use crate::model::{PlayerId, Race, RaceEnd, RaceId, Racer, Rulings, SavedGame};
use crate::stats::places;
use crate::store::{self, Db};
use crate::view::{Lobby, RacePhase, RacerRow};

/// How long a lobby may lag behind the cells filled, which keeps its edits within Discord's limits.
pub const PROGRESS_LAG: SignedDuration = SignedDuration::from_secs(8);

/// Two finishes this close together can be committed in either order.
const COMMIT_SLACK: SignedDuration = SignedDuration::from_secs(1);

/// Finishes are ranked by whole seconds, so this much later is one place behind.
const RANKING_STEP: SignedDuration = SignedDuration::from_secs(1);

pub fn phase(race: &Race, clock: HostClock) -> RacePhase {
    // A race that was opened under a clock far ahead would otherwise run until that date comes.
    let is_misdated = clock.is_far_ahead(race.deadline);
    let is_in_time = !clock.has_reached(race.deadline) && !is_misdated;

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

pub fn is_running(db: &Db, id: RaceId, now: Timestamp) -> store::Result<bool> {
    let clock = db.clock(now)?;
    let race = db.race(id)?;

    Ok(race.is_some_and(|race| phase(&race, clock) == RacePhase::Running))
}

/// A game that the deadline cut short is only recorded as ended when its player next opens it.
fn ended_in_time(race: &Race, racer: &Racer) -> bool {
    racer
        .end
        .is_some_and(|end| end.outcome != Outcome::Abandoned || end.at < race.deadline)
}

/// Stores how far a racer has got, and has the lobby show it.
pub fn record_progress(
    db: &Db,
    id: RaceId,
    player: PlayerId,
    saved: &SavedGame,
) -> store::Result<()> {
    let filled = saved.blanks() - saved.board().digits().blanks().len();
    let end = match saved.outcome() {
        Some(outcome) => db.race(id)?.map(|race| race_end(&race, saved, outcome)),
        None => None,
    };

    let is_news = db.update_racer(id, player, saved.id, filled as u32, end)?;
    if is_news {
        // A finish is shown at once.
        let lag = if end.is_some() {
            SignedDuration::ZERO
        } else {
            PROGRESS_LAG
        };
        db.outdate_lobby(id, saved.touched_at + lag)?;
    }
    Ok(())
}

/// If the host's clock has been set back, a finish has no time, and comes after those before it.
fn race_end(race: &Race, saved: &SavedGame, outcome: Outcome) -> RaceEnd {
    let now = saved.touched_at;
    let started_at = race.start.as_ref().map_or(now, |start| start.at);

    // On a clock that is right, this end comes after all that has happened in the race so far.
    let last_finish = race.finishes().map(|(end, _)| end.at).max();
    let latest_event = last_finish.unwrap_or(started_at).max(saved.opened_at);
    let is_in_order = now + COMMIT_SLACK >= latest_event;

    let is_timed = is_in_order && saved.time_since(started_at).is_some();
    let needs_a_place = outcome.is_solved() && !is_timed;
    let at = if needs_a_place {
        now.max(latest_event + RANKING_STEP)
    } else {
        now
    };

    RaceEnd {
        outcome,
        at,
        is_timed,
    }
}

pub fn lobby(db: &Db, race: &Race, clock: HostClock) -> store::Result<Lobby> {
    let rulings = db.rulings(race.server)?;
    let blanks = race
        .start
        .as_ref()
        .map_or(0, |start| start.puzzle.givens().blanks().len());

    let mut racers = ranked_rows(race, &rulings);
    racers.extend(unranked_rows(race, &rulings));
    racers.extend(unfinished_rows(race));

    Ok(Lobby {
        race: race.id,
        variant: race.variant,
        level: race.level,
        phase: phase(race, clock),
        deadline: race.deadline,
        blanks,
        racers,
    })
}

/// Those who were not assisted come first, and then the faster by whole seconds.
fn ranked_rows(race: &Race, rulings: &Rulings) -> Vec<RacerRow> {
    let Some(start) = &race.start else {
        return Vec::new();
    };

    let is_assisted = |end: &RaceEnd| end.outcome == Outcome::Assisted;
    let seconds = |end: &RaceEnd| {
        let taken = end.at.duration_since(start.at);
        u64::try_from(taken.as_secs()).unwrap_or(0)
    };
    let rank = |end: &RaceEnd| (is_assisted(end), seconds(end));

    let finishes = race
        .finishes()
        .filter(|(_, racer)| racer.is_none_or(|racer| rulings.counts(racer.player, None)))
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

fn unranked_rows(race: &Race, rulings: &Rulings) -> impl Iterator<Item = RacerRow> {
    race.finishes()
        .filter_map(|(_, racer)| racer)
        .filter(|racer| !rulings.counts(racer.player, None))
        .map(|racer| RacerRow::Unranked {
            name: racer.name.clone(),
        })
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
