//! The daily: its cover, its one attempt, and the midnight rule.

use super::dealing::{Deal, is_worth_asking_about, leave, solution_of};
use super::turn::Turn;
use super::{App, BoardKey, Opening, Origin, PlayerId, Problem, Request, Result, Screen, Slot};
use crate::calendar::Day;
use crate::generate::generate;
use crate::puzzle::{Grid, Puzzle, Variant};
use crate::render::{self, Picture, Theme};
use crate::store::{self, SavedGame, Store};

#[derive(Clone, Debug)]
pub struct DailyCover {
    pub variant: Variant,
    pub day: Day,
    pub streak: u32,
    /// An earlier daily that can still be finished.
    pub earlier: Option<(Day, BoardKey)>,
    /// An earlier daily that has just been closed, unfinished.
    pub closed: Option<Day>,
    pub is_newcomer: bool,
    pub picture: Picture,
}

/// Where a player stands with today's daily.
enum Attempt {
    /// It is in play or over, or another that is still open is in play.
    Made(Box<SavedGame>),
    Open {
        earlier: Option<Box<(Day, SavedGame)>>,
    },
}

impl App {
    /// Today's cover, the game in progress, or the result.
    pub fn daily(&self, request: &Request, variant: Variant) -> Result<Screen> {
        self.turn(request, |turn| turn.daily(variant))
    }

    pub fn daily_puzzle(&self, day: Day, variant: Variant) -> store::Result<Puzzle> {
        Ok(stored_daily(&self.store, day, variant)?.0)
    }

    /// Lets every streak pass over `day`.
    pub fn excuse(&self, day: Day) -> store::Result<()> {
        self.store.write(|db| db.excuse(day))?;
        // In small batches, so that a running bot's moves get their turn.
        for batch in self
            .store
            .read(|db| db.daily_records_since(day))?
            .chunks(100)
        {
            self.store.write(|db| {
                let excused = db.excused()?;
                batch.iter().try_for_each(|&(player, variant)| {
                    db.recount_daily_record(player, variant, &excused)
                })
            })?;
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        Ok(())
    }
}

impl Turn<'_> {
    fn daily(&mut self, variant: Variant) -> Result<Screen> {
        let (day, now) = (self.today()?, self.request.now);
        let earlier = match self.attempt(variant, day)? {
            Attempt::Made(saved) => return self.show_plainly(&saved),
            Attempt::Open { earlier } => earlier.map(|earlier| *earlier),
        };
        let (earlier, closed) = match earlier {
            Some((day, saved)) if is_worth_asking_about(&saved, now) => {
                (Some((day, BoardKey::of(&saved))), None)
            }
            Some((day, saved)) => self
                .commit(|db| Ok(leave(db, saved, now)?))
                .map(|()| (None, Some(day)))?,
            None => (None, None),
        };
        let streak_day = earlier.map_or(day, |(earlier_day, _)| earlier_day.min(day));
        Ok(Screen::Cover(DailyCover {
            streak: self.daily_streak(self.player.id, variant, streak_day)?,
            is_newcomer: !self.player.has_solved,
            picture: banner(day, &format!("{} {variant}", day.level()), self.theme()),
            variant,
            day,
            earlier,
            closed,
        }))
    }

    pub(super) fn start_daily(
        &mut self,
        variant: Variant,
        day: Day,
        leaving: Option<BoardKey>,
    ) -> Result<Screen> {
        let zone = self.zone()?;
        // A cover from before midnight gives way to today's.
        if day != zone.day(self.request.now) {
            return self.daily(variant);
        }
        if let Attempt::Made(saved) = self.attempt(variant, day)? {
            return self.show_plainly(&saved);
        }
        self.begin(&Opening::Daily(variant, day), leaving, |turn| {
            let (puzzle, solution) = stored_daily(turn.store, day, variant)?;
            Ok(Deal::at_level(
                day.level(),
                Origin::Daily(day, zone),
                puzzle,
                solution,
            ))
        })
    }

    fn attempt(&mut self, variant: Variant, today: Day) -> Result<Attempt> {
        let (player, now) = (self.player.id, self.request.now);
        let mut earlier = None;
        if let Some(saved) = self.game_in(Slot::Daily(variant))?
            && let &Origin::Daily(day, ref zone) = &saved.origin
        {
            // One that has not begun anywhere was started under a wrong clock, and must not block today's.
            let is_current = day >= today.min(zone.day(now)) && day <= Day::newest_open(now);
            if is_current {
                return Ok(Attempt::Made(Box::new(saved)));
            }
            earlier = Some(Box::new((day, saved)));
        }
        match self.read(|db| db.daily_attempt(player, variant, today))? {
            Some(game) => Ok(Attempt::Made(Box::new(self.own_game(game)?))),
            None if self.read(|db| {
                db.is_attempt_spent(&store::Attempt {
                    player,
                    variant,
                    day: today,
                })
            })? =>
            {
                Err(Problem::AttemptSpent(today))
            }
            None => Ok(Attempt::Open { earlier }),
        }
    }

    pub(super) fn daily_streak(
        &self,
        player: PlayerId,
        variant: Variant,
        today: Day,
    ) -> Result<u32> {
        self.read(|db| {
            Ok(db
                .daily_record(player, variant)?
                .streak(today, &db.excused()?))
        })
    }
}

pub fn banner(day: Day, subject: &str, theme: Theme) -> Picture {
    render::banner([&day.long_date(), &format!("Daily {day}"), subject], theme)
}

/// A daily is made on first need and stored, so it is in no public bank and no upgrade changes it.
fn stored_daily(store: &Store, day: Day, variant: Variant) -> store::Result<(Puzzle, Grid)> {
    if let Some(daily) = store.read(|db| db.daily(day, variant))? {
        return Ok(daily);
    }
    let puzzle = generate(variant, day.level(), &mut rand::rng());
    let solution = solution_of(&puzzle);
    store.write(|db| {
        db.add_daily(day, &puzzle, &solution)?;
        Ok(db.daily(day, variant)?.unwrap_or((puzzle, solution)))
    })
}
