//! Typed moves. They name their cells, so no board is too old for them.

use super::playing::{require_in_play, save_unless_refused};
use super::showing::show;
use super::turn::Turn;
use super::{App, AppError, Request, Result, current};
use crate::game::{Action, MoveError, typed};
use crate::model::{GameId, SavedGame};
use crate::view::{FormError, Notice, Panel, Screen};

impl App {
    /// Makes typed moves in the current game. If they are refused, that is an error.
    pub fn place(&self, request: &Request, moves: &str) -> Result<Screen> {
        Turn::run(self, request, |turn| {
            let mut saved = current::game(turn)?;

            enter(turn, &mut saved, moves)
        })
    }

    /// Makes the moves that were typed in a board's form. If they are refused, the board says why,
    /// since a message below it would push its keypad up the screen.
    pub fn submit_form(&self, request: &Request, game: GameId, moves: &str) -> Result<Screen> {
        Turn::run(self, request, |turn| {
            let mut saved = turn.own_game(game)?;

            let error = match enter(turn, &mut saved, moves) {
                Err(AppError::Typing(error)) => FormError::Typing(error),
                Err(AppError::Move(error)) => FormError::Move(error),
                outcome => return outcome,
            };

            let typed = moves.into();
            show(
                turn,
                &saved,
                Panel::Keypad,
                Notice::FormRefused { error, typed },
            )
        })
    }
}

fn enter(turn: &mut Turn, saved: &mut SavedGame, moves: &str) -> Result<Screen> {
    require_in_play(turn, saved)?;
    if saved.board().is_paused() {
        return show(
            turn,
            saved,
            Panel::Paused,
            Notice::Refused(MoveError::Paused),
        );
    }

    let action = Action::Enter(typed::parse(moves)?);
    let outcome = saved.game.apply(&action, turn.request.now);

    match save_unless_refused(turn, saved, outcome)? {
        Notice::Refused(refusal) => Err(refusal.into()),
        notice => show(turn, saved, Panel::Keypad, notice),
    }
}
