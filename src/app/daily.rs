//! The daily: its puzzle, its cover, its one attempt, and the midnight rule.
//!
//! Once started it is played like any game. Its finish is recorded with the move that ends it, by
//! `record_daily_finish` in `results.rs`. A server's post about it is in `posts.rs`.

use std::time::Duration;

use super::dealing::{self, Deal, is_worth_asking_about, solution_of};
use super::turn::Turn;
use super::{App, AppError, Request, Result, results, showing};
use crate::calendar::Day;
use crate::generate::generate;
use crate::puzzle::{Grid, Puzzle, Variant};
use crate::store::{self, Attempt, Origin, SavedGame, Slot};
use crate::view::{BoardKey, DailyCover, Opening, Screen};

/// Where a player stands with today's daily.
enum Standing {
    /// They are playing or have ended today's, or are playing another that is still open.
    Attempted(SavedGame),
    /// They have not started today's, and have left that of this earlier day unfinished.
    Behind(Day, SavedGame),
    NotStarted,
}

impl App {
    /// Shows today's cover, the game in progress, or the result.
    pub fn daily(&self, request: &Request, variant: Variant) -> Result<Screen> {
        Turn::run(self, request, |turn| show_today(turn, variant))
    }

    /// A daily is made on first need and stored, so it is in no public bank and no upgrade changes it.
    pub fn daily_puzzle(&self, day: Day, variant: Variant) -> Result<(Puzzle, Grid)> {
        if let Some(daily) = self.read(|db| db.daily(day, variant))? {
            return Ok(daily);
        }

        let puzzle = generate(variant, day.level(), &mut rand::rng());
        let solution = solution_of(&puzzle);

        // Another request may have made one meanwhile, and then that one stands.
        self.write(|db| -> store::Result<_> {
            db.add_daily(day, &puzzle, &solution)?;
            Ok(db.daily(day, variant)?.unwrap_or((puzzle, solution)))
        })
    }

    /// Lets every streak pass over `day`.
    pub fn excuse(&self, day: Day) -> Result<()> {
        self.write(|db| db.excuse(day))?;

        // This runs beside a bot, whose moves need the database between the batches.
        for batch in self.read(|db| db.daily_records_since(day))?.chunks(100) {
            self.write(|db| {
                let excused = db.excused()?;
                batch.iter().try_for_each(|&(player, variant)| {
                    db.recount_daily_record(player, variant, &excused)
                })
            })?;
            std::thread::sleep(Duration::from_millis(20));
        }

        Ok(())
    }
}

/// Starts the daily whose cover the player has seen.
pub fn start(
    turn: &mut Turn,
    variant: Variant,
    day: Day,
    leaving: Option<BoardKey>,
) -> Result<Screen> {
    let zone = turn.zone()?;

    // A cover from before midnight gives way to today's.
    if day != zone.day(turn.request.now) {
        return show_today(turn, variant);
    }
    if let Standing::Attempted(saved) = standing(turn, variant, day)? {
        return showing::show_plainly(turn, &saved);
    }

    dealing::begin(turn, &Opening::Daily(variant, day), leaving, |turn| {
        let (puzzle, solution) = turn.app.daily_puzzle(day, variant)?;
        Ok(Deal::at_level(
            day.level(),
            Origin::Daily(day, zone),
            puzzle,
            solution,
        ))
    })
}

fn show_today(turn: &mut Turn, variant: Variant) -> Result<Screen> {
    let now = turn.request.now;
    let today = turn.today()?;
    let mut earlier = None;
    let mut closed = None;

    // This is the midnight rule. An earlier daily is closed, unless its player was just at it.
    match standing(turn, variant, today)? {
        Standing::Attempted(saved) => return showing::show_plainly(turn, &saved),
        Standing::Behind(day, saved) if is_worth_asking_about(&saved, now) => {
            earlier = Some((day, BoardKey::of(&saved)));
        }
        Standing::Behind(day, saved) => {
            turn.commit(|db| results::leave_game(db, saved, now))?;
            closed = Some(day);
        }
        Standing::NotStarted => {}
    }

    // While an earlier daily can still be won, it has not broken the streak.
    let streak_day = earlier.map_or(today, |(day, _)| day.min(today));
    let streak = turn.read(|db| db.daily_streak(turn.player.id, variant, streak_day))?;

    Ok(Screen::Cover(DailyCover {
        variant,
        day: today,
        theme: turn.theme(),
        streak,
        earlier,
        closed,
        is_newcomer: !turn.player.has_solved,
    }))
}

fn standing(turn: &mut Turn, variant: Variant, today: Day) -> Result<Standing> {
    let player = turn.player.id;
    let now = turn.request.now;
    let mut standing = Standing::NotStarted;

    if let Some(saved) = turn.game_in(Slot::Daily(variant))?
        && let Origin::Daily(day, ref zone) = saved.origin
    {
        // A daily stays current until its date has ended both here and where it was started.
        let has_ended = day < today && day < zone.day(now);

        // One that has not begun anywhere was started under a wrong clock, and must not block today's.
        let has_begun = day <= Day::newest_open(now);

        if has_begun && !has_ended {
            return Ok(Standing::Attempted(saved));
        }
        standing = Standing::Behind(day, saved);
    }

    if let Some(game) = turn.read(|db| db.ended_daily(player, variant, today))? {
        return Ok(Standing::Attempted(turn.own_game(game)?));
    }

    let attempt = Attempt {
        player,
        variant,
        day: today,
    };
    if turn.read(|db| db.is_attempt_spent(&attempt))? {
        return Err(AppError::AttemptSpent(today));
    }

    Ok(standing)
}
