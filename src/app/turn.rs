//! One player's request, from loading to committing.

use strum::IntoEnumIterator;

use super::{App, GameId, Origin, Problem, Request, Result, Slot, race, results};
use crate::calendar::{Day, Zone};
use crate::game::Outcome;
use crate::render::Theme;
use crate::store::{self, Db, Player, SavedGame, Store, StoreError};

pub struct Turn<'a> {
    pub store: &'a Store,
    pub request: &'a Request,
    /// Changes to it are saved by the next commit.
    pub player: Player,
    saved_player: Player,
}

impl App {
    /// Runs `job` while none of the player's other requests is running, unless the request is a repeat.
    pub(super) fn turn<T>(
        &self,
        request: &Request,
        job: impl FnOnce(&mut Turn) -> Result<T>,
    ) -> Result<T> {
        self.unlisted_turn(request, |turn| {
            turn.list_in_server()?;
            job(turn)
        })
    }

    /// A turn that does not put the player on the server's leaderboards.
    pub(super) fn unlisted_turn<T>(
        &self,
        request: &Request,
        job: impl FnOnce(&mut Turn) -> Result<T>,
    ) -> Result<T> {
        let _guard = self.turns.wait_for(request.player);
        let (is_repeat, player) = self
            .store
            .read(|db| Ok((db.was_handled(request.id)?, db.player(request.player)?)))?;
        if is_repeat {
            return Err(Problem::Repeated);
        }
        let outcome = job(&mut Turn {
            store: &self.store,
            request,
            saved_player: player.clone(),
            player,
        });
        if let Err(Problem::Storage(StoreError::DamagedGame(id))) = outcome {
            // Left in its slot, it would block every new game of its kind.
            self.store.write(|db| db.set_game_aside(id))?;
        }
        outcome
    }
}

impl Turn<'_> {
    pub fn read<T>(&self, job: impl FnOnce(&Db) -> store::Result<T>) -> Result<T> {
        Ok(self.store.read(job)?)
    }

    /// Commits `job` together with the fact that the request has been handled.
    pub fn commit<T>(&mut self, job: impl FnOnce(&Db) -> Result<T>) -> Result<T> {
        self.commit_with_player(|db, _| job(db))
    }

    pub fn commit_with_player<T>(
        &mut self,
        job: impl FnOnce(&Db, &mut Player) -> Result<T>,
    ) -> Result<T> {
        let value = self.store.write(|db| -> Result<T> {
            let value = job(db, &mut self.player)?;
            db.mark_handled(self.request.id, self.request.now)?;
            if self.player != self.saved_player {
                db.save_player(&self.player)?;
            }
            Ok(value)
        })?;
        self.saved_player = self.player.clone();
        Ok(value)
    }

    /// Commits the changes to `self.player`, if there are any.
    pub fn commit_player(&mut self) -> Result<()> {
        if self.player == self.saved_player {
            Ok(())
        } else {
            self.commit(|_| Ok(()))
        }
    }

    pub fn theme(&self) -> Theme {
        Theme::iter()
            .find(|theme| Some(theme.id()) == self.player.theme.as_deref())
            .unwrap_or_default()
    }

    /// The server's zone, or UTC elsewhere.
    pub fn zone(&self) -> Result<Zone> {
        self.request.server.map_or(Ok(Zone::default()), |server| {
            self.read(|db| Ok(db.server(server)?.zone))
        })
    }

    pub fn today(&self) -> Result<Day> {
        Ok(self.zone()?.day(self.request.now))
    }

    fn list_in_server(&self) -> Result<()> {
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
            self.store
                .write(|db| db.mark_seen(*server, *player, name, *now))?;
        }
        Ok(())
    }

    pub fn expect_not_anothers(&self, id: GameId) -> Result<()> {
        match self.read(|db| db.game_owner(id))? {
            Some(owner) if owner != self.player.id => Err(Problem::NotYours),
            _ => Ok(()),
        }
    }

    pub fn own_game(&mut self, id: GameId) -> Result<SavedGame> {
        self.expect_not_anothers(id)?;
        let saved = self.read(|db| db.game(id))?.ok_or(Problem::GameGone)?;
        self.end_if_out_of_time(saved)
    }

    /// The game last shown or touched, which may be over.
    pub fn current_game(&mut self) -> Result<SavedGame> {
        match self.own_game(self.player.current_game.ok_or(Problem::NoGame)?) {
            Err(Problem::GameGone) => Err(Problem::NoGame),
            other => other,
        }
    }

    pub fn game_in(&mut self, slot: Slot) -> Result<Option<SavedGame>> {
        let saved = self.read(|db| db.game_in(self.player.id, slot))?;
        let saved = saved
            .map(|saved| self.end_if_out_of_time(saved))
            .transpose()?;
        Ok(saved.filter(|saved| saved.game.outcome().is_none()))
    }

    fn end_if_out_of_time(&mut self, mut saved: SavedGame) -> Result<SavedGame> {
        if let Origin::Race(race) = saved.origin
            && saved.game.outcome().is_none()
            && self
                .read(|db| race::running(db, race, self.request.now))?
                .is_none()
        {
            saved.game.abandon();
            self.save(&mut saved)?;
        }
        Ok(saved)
    }

    /// Commits a change to a game, and its result if that ended it.
    pub fn save(&mut self, saved: &mut SavedGame) -> Result<()> {
        saved.revision += 1;
        saved.touched_at = self.request.now;
        self.player.current_game = Some(saved.id);
        self.player.has_solved |= saved.game.outcome().is_some_and(Outcome::is_solved);
        self.commit(|db| Ok(results::record(db, saved)?))
    }
}
