//! Nonet solves no live contest for anyone.

use jiff::Timestamp;

use super::turn::Turn;
use super::{Origin, PlayerId, Result, race};
use crate::calendar::Day;
use crate::game::Outcome;
use crate::puzzle::{Grid, Puzzle};
use crate::store::{self, Db, SavedGame};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    Daily(Day),
    Race,
}

/// The contests that are live for one player.
pub struct LiveContests(Vec<(Contest, Puzzle, Grid)>);

impl LiveContests {
    pub fn read(db: &Db, player: PlayerId, now: Timestamp) -> store::Result<Self> {
        let dailies = db.dailies_since(Day::oldest_open(now))?.into_iter();
        let mut live: Vec<_> = dailies
            .map(|(day, puzzle, solution)| (Contest::Daily(day), puzzle, solution))
            .collect();
        for (day, game) in db.dailies_in_play(player)? {
            live.push((Contest::Daily(day), game.puzzle().clone(), *game.solution()));
        }
        for id in db.races_in_time(now)? {
            let start = race::running(db, id, now)?.and_then(|race| race.start);
            live.extend(start.map(|start| (Contest::Race, start.puzzle, start.solution)));
        }
        Ok(Self(live))
    }

    /// Asked before any search, or "no solution" would tell a player that a digit of theirs is wrong.
    pub fn resembling(&self, puzzle: &Puzzle) -> Option<Contest> {
        let shares_most = |contest: &Puzzle| {
            let clues = contest
                .givens()
                .entries()
                .map(|clue| puzzle.givens()[clue.cell] == Some(clue.digit));
            let cages = contest
                .cages()
                .iter()
                .map(|cage| puzzle.cages().contains(cage));
            clues
                .chain(cages)
                .map(|is_shared| if is_shared { 1 } else { -2 })
                .sum::<i32>()
                > 0
        };
        self.0
            .iter()
            .find(|(_, contest, _)| shares_most(contest))
            .map(|&(contest, ..)| contest)
    }

    pub fn solved_by(&self, solution: &Grid) -> Option<Contest> {
        self.0
            .iter()
            .find(|(.., answer)| answer == solution)
            .map(|&(contest, ..)| contest)
    }
}

impl Turn<'_> {
    /// The live contest that a game belongs to.
    pub(super) fn contest_of(&self, saved: &SavedGame) -> Result<Option<Contest>> {
        let now = self.request.now;
        Ok(match saved.origin {
            Origin::Daily(day, _)
                if saved.game.outcome().is_none() || day >= Day::oldest_open(now) =>
            {
                Some(Contest::Daily(day))
            }
            Origin::Race(id) if self.read(|db| race::running(db, id, now))?.is_some() => {
                Some(Contest::Race)
            }
            _ => None,
        })
    }

    pub(super) fn shows_solution(&self, saved: &SavedGame) -> Result<bool> {
        Ok(saved.game.outcome() == Some(Outcome::Resigned) && self.contest_of(saved)?.is_none())
    }
}
