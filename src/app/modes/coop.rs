//! Co-op: one board for a channel, with a seat for each player who joins.
//!
//! Once seated, a player plays it like any game. `game/teamwork.rs` keeps their moves apart.

use jiff::Timestamp;

use super::coop_standing::{self, COOP_LIFE};
use crate::app::play::new_game::{Deal, require_level, solution_of};
use crate::app::play::results;
use crate::app::play::switch::switch_to;
use crate::app::turn::Turn;
use crate::app::{App, CoopError, Request, Result};
use crate::calendar::LONGEST_STEP;
use crate::game::Action;
use crate::generate::{Symmetry, generate_without_stalls};
use crate::model::{ChannelId, GameId, MessageId, Origin, SavedGame, StoreError};
use crate::puzzle::{Level, Variant};
use crate::store::{self, CoopMessage};
use crate::view::{CoopView, Screen};

pub const MOST_SEATS: usize = 25;

/// A board whose public message needs an edit.
pub struct CoopRefresh {
    pub place: CoopMessage,
    pub view: CoopView,
    /// When it next needs one, if nobody plays.
    next_at: Option<Timestamp>,
}

impl App {
    pub fn open_coop(
        &self,
        request: &Request,
        channel: ChannelId,
        variant: Variant,
        level: Level,
    ) -> Result<CoopView> {
        require_level(variant, level)?;
        let server = request.require_server()?;
        self.allowances.spend_on_slow_job(request)?;
        self.allowances.spend_on_new_game(request)?;

        // Making the puzzle takes a while, so it comes before the turn, which holds up taps.
        let puzzle = generate_without_stalls(variant, level, Symmetry::None, &mut rand::rng());
        let solution = solution_of(&puzzle);
        let deal = Deal::at_level(level, Origin::Coop, puzzle, solution);
        let mut saved = deal.into_game(None, request.now);

        Turn::run(self, request, |turn| {
            turn.commit_with_player(|db, player| -> store::Result<_> {
                db.add_game(&mut saved)?;
                db.add_coop(saved.id, server, channel, request.now)?;

                // The opener sees the board at once, so their next typed move is meant for it.
                db.add_seat(&saved, request.player, &request.name)?;
                db.take_seat(saved.id, request.player)?;
                player.make_current(saved.id);
                Ok(())
            })?;

            Ok(coop_standing::view(
                &turn.load_own_game(saved.id)?,
                turn.clock,
            ))
        })
    }

    /// Gives the player their keypad. `message` is the public one whose button they pressed.
    pub fn join_coop(&self, request: &Request, game: GameId, message: MessageId) -> Result<Screen> {
        Turn::run(self, request, |turn| {
            let board = board_in_play(turn, game)?;
            let team = board.team.as_ref().ok_or(CoopError::Over)?;

            if team.member(request.player).is_none() && team.members.len() >= MOST_SEATS {
                return Err(CoopError::Full.into());
            }
            turn.commit(|db| -> store::Result<_> {
                db.set_coop_message(game, message, request.now + COOP_LIFE)?;
                db.add_seat(&board, request.player, &request.name)?;
                db.take_seat(game, request.player)?;
                db.outdate_coop(game, request.now)
            })?;

            // Saving notes that they have seen the board as it stands.
            let mut saved = turn.load_own_game(game)?;
            turn.save_game(&mut saved)?;
            switch_to(turn, saved)
        })
    }

    /// Fails unless the player may end the board, so that nobody is asked in vain.
    pub fn check_may_end_coop(&self, request: &Request, game: GameId) -> Result<()> {
        Turn::run(self, request, |turn| {
            coop_standing::require_right_to(&Action::Resign, &board_in_play(turn, game)?, request)
        })
    }

    /// Ends the board for everyone. This needs no seat, since a moderator may have none.
    pub fn end_coop(&self, request: &Request, game: GameId) -> Result<()> {
        Turn::run(self, request, |turn| {
            let mut board = board_in_play(turn, game)?;
            coop_standing::require_right_to(&Action::Resign, &board, request)?;

            board.game.apply(&Action::Resign, request.now)?;
            board.touched_at = request.now;
            turn.commit(|db| results::save_game(db, &mut board))
        })
    }

    pub fn note_coop_message(
        &self,
        game: GameId,
        message: MessageId,
        now: Timestamp,
    ) -> Result<()> {
        self.write(|db| db.set_coop_message(game, message, now + COOP_LIFE))
    }

    pub fn coops_due_an_edit(&self, now: Timestamp) -> Result<Vec<GameId>> {
        self.read(|db| db.coops_due_an_edit(now, now + COOP_LIFE + LONGEST_STEP))
    }

    /// Unless [`Self::finish_coop_edit`] follows, the edit falls due again.
    pub fn begin_coop_edit(&self, game: GameId, now: Timestamp) -> Result<Option<CoopRefresh>> {
        self.write(|db| -> store::Result<_> {
            let saved = match db.game(game) {
                Ok(Some(saved)) => saved,
                // It may be readable again by the time that it would have lapsed.
                Err(StoreError::DamagedGame(_)) => {
                    return db.begin_coop_edit(game, now, now + COOP_LIFE).map(|_| None);
                }
                other => return other.map(|_| None),
            };

            // The retries of an edit that keeps failing grow further apart.
            let retry_at = now + (now.duration_since(saved.touched_at) / 4).min(COOP_LIFE);

            let clock = db.clock(now)?;
            let view = coop_standing::view(&saved, clock);
            let next_look = clock.next_look(saved.touched_at + COOP_LIFE);
            let next_at = view.outcome.is_none().then_some(next_look);

            let place = db.begin_coop_edit(game, now, retry_at)?;
            Ok(place.map(|place| CoopRefresh {
                place,
                view,
                next_at,
            }))
        })
    }

    pub fn finish_coop_edit(&self, refresh: &CoopRefresh, now: Timestamp) -> Result<()> {
        self.write(|db| db.finish_coop_edit(&refresh.place, now, refresh.next_at))
    }
}

/// Loads and locks a board of this server's, from no seat in particular.
fn board_in_play(turn: &mut Turn, game: GameId) -> Result<SavedGame> {
    let server = turn.request.require_server()?;
    if turn.read(|db| db.coop_server(game))? != Some(server) {
        return Err(CoopError::Over.into());
    }

    turn.lock_game(game);
    let board = turn.read(|db| db.game(game))?;

    let is_in_play =
        |it: &SavedGame| it.outcome().is_none() && !coop_standing::has_lapsed(it, turn.clock);
    Ok(board.filter(is_in_play).ok_or(CoopError::Over)?)
}
