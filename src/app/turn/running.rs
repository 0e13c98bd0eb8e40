//! One player's request, from loading to committing.
//!
//! A turn holds its player's lock throughout, and the lock of the game that it loaded last. It
//! never holds two games' locks, so turns cannot deadlock. Should a game change all the same
//! between being loaded and being saved, the database refuses the save.

use super::locks::Guard;
use crate::app::{App, AppError, Request, Result};
use crate::calendar::{Day, HostClock, Zone};
use crate::model::{GameId, Player, StoreError};
use crate::store::{self, Db};
use crate::view::Theme;

pub struct Turn<'a> {
    pub app: &'a App,
    pub request: &'a Request,
    pub clock: HostClock,
    /// Changes to this are saved by the next commit.
    pub player: Player,
    stored_player: Player,
    /// Whether the player's name and last visit in the request's server are up to date.
    is_listed: bool,
    pub(super) game_lock: Option<Guard<'a, GameId>>,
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
            app.note_discord_languages(request)?;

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

        let turn_if_fresh = app.glance(|db| Self::begin(app, request, db))?;
        let mut turn = turn_if_fresh?;
        let outcome = job(&mut turn);

        // Left in its slot, an unreadable game would block every new game of its kind.
        if let Err(AppError::Store(StoreError::DamagedGame(id))) = outcome {
            app.write(|db| db.set_game_aside(id))?;
        }

        outcome
    }

    /// The inner error is that of a request which must not be carried out.
    fn begin(app: &'a App, request: &'a Request, db: &Db) -> store::Result<Result<Self>> {
        if let Err(refusal) = request.require_fresh(db)? {
            return Ok(Err(refusal));
        }

        let player = db.player(request.player)?;
        let is_listed = match request.server_to_list_in() {
            Some(server) => db.is_seen(server, request.player, &request.name, request.now)?,
            None => false,
        };

        Ok(Ok(Self {
            app,
            request,
            clock: db.clock(request.now)?,
            stored_player: player.clone(),
            player,
            is_listed,
            game_lock: None,
        }))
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

    /// Notes that the player uses Nonet in this server, which puts them on its leaderboards.
    fn list_in_server(&self) -> Result<()> {
        let Request {
            player, name, now, ..
        } = self.request;

        match self.request.server_to_list_in() {
            Some(server) if !self.is_listed => self
                .app
                .write(|db| db.mark_seen(server, *player, name, *now)),
            _ => Ok(()),
        }
    }
}
