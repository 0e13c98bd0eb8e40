//! One player's request, from loading to committing.
//!
//! A turn holds its player's lock throughout, and the lock of the game that it loaded last. It
//! never holds two games' locks, so turns cannot deadlock. Should a game change all the same
//! between being loaded and being saved, the database refuses the save.

use super::locks::Guard;
use super::{App, AppError, Request, Result, race_standing, results, team};
use crate::calendar::{Day, HostClock, Zone};
use crate::game::Outcome;
use crate::model::{GameId, Origin, Player, SavedGame, Slot, StoreError};
use crate::store::{self, Db};
use crate::view::Theme;

pub struct Turn<'a> {
    pub app: &'a App,
    pub request: &'a Request,
    pub clock: HostClock,
    /// Changes to this are saved by the next commit.
    pub player: Player,
    stored_player: Player,
    game_lock: Option<Guard<'a, GameId>>,
}

impl<'a> Turn<'a> {
    /// Runs `job` once the player's earlier requests are done, unless this request is a repeat.
    pub fn run<T>(
        app: &'a App,
        request: &'a Request,
        job: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        Self::run_unlisted(app, request, |turn| {
            turn.list_in_server()?;
            job(turn)
        })
    }

    /// Runs a turn that does not put the player on the server's leaderboards.
    pub fn run_unlisted<T>(
        app: &'a App,
        request: &'a Request,
        job: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let _player_lock = app.player_locks.lock(request.player);

        let (freshness, player, clock) = app.read(|db| {
            Ok((
                request.require_fresh(db)?,
                db.player(request.player)?,
                db.clock(request.now)?,
            ))
        })?;
        freshness?;

        let mut turn = Self {
            app,
            request,
            clock,
            stored_player: player.clone(),
            player,
            game_lock: None,
        };
        let outcome = job(&mut turn);

        // Left in its slot, an unreadable game would block every new game of its kind.
        if let Err(AppError::Store(StoreError::DamagedGame(id))) = outcome {
            app.write(|db| db.set_game_aside(id))?;
        }

        outcome
    }

    pub fn theme(&self) -> Theme {
        Theme::of(&self.player)
    }

    /// The server's zone, or UTC elsewhere.
    pub fn zone(&self) -> Result<Zone> {
        match self.request.server {
            Some(server) => Ok(self.read(|db| db.server(server))?.zone),
            None => Ok(Zone::default()),
        }
    }

    pub fn today(&self) -> Result<Day> {
        Ok(self.zone()?.day(self.request.now))
    }

    pub fn read<T>(&self, job: impl FnOnce(&Db) -> store::Result<T>) -> Result<T> {
        self.app.read(job)
    }

    /// Commits `job` together with the player, and with the fact that the request has been handled.
    pub fn commit<T, E: Into<AppError>>(
        &mut self,
        job: impl FnOnce(&Db) -> std::result::Result<T, E>,
    ) -> Result<T> {
        self.commit_with_player(|db, _| job(db))
    }

    /// Commits a job that also changes the player.
    pub fn commit_with_player<T, E: Into<AppError>>(
        &mut self,
        job: impl FnOnce(&Db, &mut Player) -> std::result::Result<T, E>,
    ) -> Result<T> {
        let value = self.app.write(|db| -> Result<T> {
            let value = job(db, &mut self.player).map_err(Into::into)?;

            self.request.mark_handled(db)?;
            if self.player != self.stored_player {
                db.save_player(&self.player)?;
            }

            Ok(value)
        })?;

        self.stored_player = self.player.clone();
        Ok(value)
    }

    /// Commits the changes to the player, if there are any.
    pub fn save_player(&mut self) -> Result<()> {
        if self.player == self.stored_player {
            return Ok(());
        }

        self.commit(|_| Result::Ok(()))
    }

    /// Commits a change to a game, with its result if that has ended it.
    pub fn save_game(&mut self, saved: &mut SavedGame) -> Result<()> {
        // A move under a clock that is far behind must not make the game seem long neglected.
        let keeps_date = !self.clock.is_trusted() && saved.outcome().is_none();
        if !keeps_date || saved.touched_at < self.request.now {
            saved.touched_at = self.request.now;
        }

        self.player.make_current(saved.id);
        self.player.has_solved |= saved.outcome().is_some_and(Outcome::is_solved);

        self.commit(|db| results::save_game(db, saved))
    }

    /// Fails if the game is another player's. One that no longer exists is nobody's.
    pub fn require_owner(&self, id: GameId) -> Result<()> {
        match self.read(|db| db.is_game_of(id, self.player.id))? {
            Some(false) => Err(AppError::NotYours),
            _ => Ok(()),
        }
    }

    /// Loads and locks one of the player's games, which may be over.
    ///
    /// A game whose time is up is ended and committed first, so nobody sees it still in play.
    pub fn own_game(&mut self, id: GameId) -> Result<SavedGame> {
        self.lock_game(id);

        let loading = self.read(|db| {
            let found = db.game(id)?;
            found
                .map(|saved| db.as_played_by(saved, self.player.id))
                .transpose()
        });
        let mut saved = match loading {
            Ok(Some(Some(saved))) => saved,
            Ok(Some(None)) => return Err(AppError::NotYours),
            Ok(None) => return Err(AppError::GameGone),
            Err(error) => {
                // Only its owner is told that a game is damaged.
                self.require_owner(id)?;
                return Err(error);
            }
        };

        if self.has_run_out_of_time(&saved)? {
            saved.game.abandon();

            // Only a race's game gets the new time. On a co-op board it would put off the board's
            // deletion.
            if saved.team.is_none() {
                saved.touched_at = self.request.now;
            }
            self.app.write(|db| results::save_game(db, &mut saved))?;
        }

        team::require_seated(&saved)?;
        Ok(saved)
    }

    /// Loads the game that was last shown or touched, which may be over.
    pub fn current_game(&mut self) -> Result<SavedGame> {
        let id = self.player.current_game.ok_or(AppError::NoGame)?;

        match self.own_game(id) {
            Err(AppError::GameGone) => Err(AppError::NoGame),
            outcome => outcome,
        }
    }

    /// Loads the game that is in play in a slot.
    pub fn game_in(&mut self, slot: Slot) -> Result<Option<SavedGame>> {
        let Some(id) = self.read(|db| db.game_in(self.player.id, slot))? else {
            return Ok(None);
        };

        let saved = self.own_game(id)?;
        Ok(saved.outcome().is_none().then_some(saved))
    }

    pub fn lock_game(&mut self, id: GameId) {
        let is_held = self.game_lock.as_ref().is_some_and(|lock| lock.key == id);
        if is_held {
            return;
        }

        // The earlier lock must go before this waits for another.
        self.game_lock = None;
        self.game_lock = Some(self.app.game_locks.lock(id));

        // Whatever is logged of this request then says which game it was about.
        tracing::Span::current().record("game", id.0);
    }

    /// Nothing ends a racer's game or a co-op board at its deadline, so that is noticed on loading.
    fn has_run_out_of_time(&self, saved: &SavedGame) -> Result<bool> {
        match saved.origin {
            Origin::Race(race) if saved.outcome().is_none() => {
                let is_running =
                    self.read(|db| race_standing::is_running(db, race, self.request.now))?;
                Ok(!is_running)
            }
            _ => Ok(team::has_lapsed(saved, self.clock)),
        }
    }

    /// Notes that the player uses Nonet in this server, which puts them on its leaderboards.
    ///
    /// A request from the grid does not count, since its name and server may be a week old.
    fn list_in_server(&self) -> Result<()> {
        if self.request.is_from_grid() {
            return Ok(());
        }
        let Request {
            player,
            name,
            server: Some(server),
            now,
            ..
        } = self.request
        else {
            return Ok(());
        };

        if !self.read(|db| db.is_seen(*server, *player, name, *now))? {
            self.app
                .write(|db| db.mark_seen(*server, *player, name, *now))?;
        }
        Ok(())
    }
}
