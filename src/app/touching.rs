//! Playing on the touch grid. Its moves name their cells, so no board is too old for them.

use strum::IntoEnumIterator;

use super::playing::{answer_tap, require_in_play};
use super::showing;
use super::turn::Turn;
use super::{App, AppError, Request, Result, Tap};
use crate::puzzle::Variant;
use crate::store::{GameId, Slot};
use crate::view::{BoardKey, Screen, Title};

/// Whether the page that shows a game can be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attention {
    Here,
    Away,
}

impl App {
    /// Shows `game`, or else the current one, just as it stands. Looking changes nothing.
    pub fn look(&self, request: &Request, game: Option<GameId>) -> Result<Screen> {
        Turn::run_unlisted(self, request, |turn| {
            let saved = match game {
                Some(id) => turn.own_game(id)?,
                None => turn.current_game()?,
            };

            showing::look_at(turn, &saved)
        })
    }

    /// Does what a tap on the game's newest board would. A move in a game that is over is an error.
    pub fn touch(&self, request: &Request, game: GameId, tap: &Tap) -> Result<Screen> {
        Turn::run(self, request, |turn| {
            let saved = turn.own_game(game)?;
            if matches!(tap, Tap::Act(_) | Tap::Confirm(_) | Tap::NextHint) {
                require_in_play(turn, &saved)?;
            }

            let key = BoardKey::of(&saved);
            answer_tap(turn, saved, key, tap)
        })
    }

    /// Stops the game's timer while its page is hidden, and starts it again afterwards.
    pub fn attend(&self, request: &Request, game: GameId, attention: Attention) -> Result<()> {
        Turn::run_unlisted(self, request, |turn| {
            let mut saved = turn.own_game(game)?;
            let is_away = attention == Attention::Away;

            if saved.game.set_away(is_away, request.now) {
                turn.save_in_passing(&mut saved)?;
            }
            Ok(())
        })
    }

    /// The games that the player has going.
    pub fn games_in_play(&self, request: &Request) -> Result<Vec<(GameId, Title)>> {
        let dailies = Variant::iter().map(Slot::Daily);
        let slots = [Slot::Casual, Slot::Race, Slot::Side]
            .into_iter()
            .chain(dailies);

        Turn::run_unlisted(self, request, |turn| {
            let mut games = Vec::new();
            for slot in slots {
                games.extend(
                    turn.game_in(slot)?
                        .map(|saved| (saved.id, Title::of(&saved))),
                );
            }

            Ok(games)
        })
    }

    /// Makes `game` the one that the touch grid opens.
    pub fn choose_for_grid(&self, request: &Request, game: GameId) -> Result<()> {
        Turn::run(self, request, |turn| {
            let owner = turn.read(|db| db.game_owner(game))?;
            if owner.ok_or(AppError::GameGone)? != request.player {
                return Err(AppError::NotYours);
            }

            turn.player.current_game = Some(game);
            turn.save_player()
        })
    }
}
