//! Playing on the touch grid. Its moves name their cells, so no board is too old for them.

use super::current_game;
use super::taps::{answer_tap, require_in_play};
use crate::app::modes::{challenge, daily};
use crate::app::turn::Turn;
use crate::app::{App, AppError, Request, Result, Tap, screens};
use crate::game::Action;
use crate::model::{Contest, GameId};
use crate::view::{BoardKey, Notice, Panel, Screen, TimerReading};

/// Whether the page that shows a game can be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageVisibility {
    Visible,
    Hidden,
}

impl PageVisibility {
    pub fn hidden_if(is_hidden: bool) -> Self {
        if is_hidden {
            Self::Hidden
        } else {
            Self::Visible
        }
    }
}

impl App {
    /// Shows `game`, or else the current one, just as it stands. It does not become the current one.
    pub fn look(&self, request: &Request, game: Option<GameId>) -> Result<Screen> {
        Turn::run_unlisted(self, request, |turn| {
            let saved = match (game, turn.player.current_cover) {
                (Some(id), _) => turn.load_own_game(id)?,
                (None, Some(Contest::Daily(variant, day))) => {
                    return daily::open_today(turn, variant, &daily::zone_of_cover(turn, day)?);
                }
                (None, Some(Contest::Challenge(id))) => return challenge::cover_on_grid(turn, id),
                (None, _) => current_game::load(turn)?,
            };

            let hint = self.slow_hints.open_hint(&saved);
            let panel = hint.map_or(Panel::Keypad, Panel::Hint);

            screens::game_with(turn, &saved, panel, Notice::None)
        })
    }

    /// Does what a tap in chat would, however old `shown` is.
    ///
    /// A move in a game that is over is an error.
    pub fn touch(&self, request: &Request, shown: BoardKey, tap: &Tap) -> Result<Screen> {
        Turn::run(self, request, |turn| {
            let mut saved = turn.load_own_game(shown.game)?;
            if matches!(tap, Tap::Act(_) | Tap::Confirm(_) | Tap::NextHint) {
                require_in_play(turn, &saved)?;
            }

            // An entry that was made before the page heard of a pause must not be lost to it.
            if let Tap::Act(entry) = tap
                && entry.is_entry()
                && shown.revision < saved.revision
                && saved.board().is_paused()
            {
                let mut resumed = saved.game.clone();
                resumed.apply(&Action::Resume, request.made_at(&saved))?;

                // If the entry is refused, the game stays paused, and its grid hidden.
                if resumed.clone().apply(entry, request.now).is_ok() {
                    saved.game = resumed;
                }
            }

            answer_tap(turn, saved, shown, tap)
        })
    }

    /// Stops the game's timer while its page is hidden, and starts it again afterwards.
    pub fn set_page_visibility(
        &self,
        request: &Request,
        game: GameId,
        visibility: PageVisibility,
    ) -> Result<TimerReading> {
        Turn::run_unlisted(self, request, |turn| {
            let mut saved = turn.load_own_game(game)?;
            let is_away = visibility == PageVisibility::Hidden;

            let made_at = request.made_at(&saved);
            if saved.game.set_away(is_away, made_at) {
                turn.commit(|db| db.update_timer(&saved))?;
            }

            screens::timer(turn, &saved)
        })
    }

    /// Makes `game` the one that the touch grid opens.
    pub fn choose_for_grid(&self, request: &Request, game: GameId) -> Result<()> {
        Turn::run(self, request, |turn| {
            let is_theirs = turn.read(|db| db.is_game_of(game, request.player))?;
            if !is_theirs.ok_or(AppError::GameGone)? {
                return Err(AppError::NotYours);
            }

            turn.make_current_keeping_hint(game)
        })
    }
}
