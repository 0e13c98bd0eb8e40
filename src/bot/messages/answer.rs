//! Whatever an interaction can be answered with, and which message each screen becomes.

use serenity::all::CreateModal;

use super::failures::{failure, handed_back};
use super::{Reply, board, daily, finish, puzzles, teaching};
use crate::app::{self, AppError};
use crate::game::typed::TypingError;
use crate::view::Screen;

#[derive(Clone, Debug)]
pub enum Answer {
    Message(Reply),
    Form(CreateModal),
    /// Has Discord open the Activity. Since Discord may not, a link to the same grid follows.
    Launch {
        link: Reply,
    },
}

impl From<Reply> for Answer {
    fn from(reply: Reply) -> Self {
        Self::Message(reply)
    }
}

impl From<Screen> for Answer {
    fn from(screen: Screen) -> Self {
        match screen {
            Screen::Board(view) => board::board(&view).into(),
            Screen::Finish(view) => finish::card(&view).into(),
            Screen::Review(view) => teaching::review(&view).into(),
            Screen::Cover(cover) => daily::cover(&cover).into(),
            Screen::Offer(offer) => daily::offer(&offer).into(),
            Screen::Form(key) => Self::Form(board::form(key)),
            Screen::Shared(result) => finish::shared(&result).into(),
            Screen::Printout(printout) => puzzles::printed(&printout).into(),
        }
    }
}

/// The answer to typed moves. A long batch that is refused is handed back, so that it is not lost.
pub fn placed(outcome: app::Result<Screen>, moves: &str) -> app::Result<Answer> {
    let error = match outcome {
        Ok(screen) => return Ok(screen.into()),
        Err(error) => error,
    };

    let can_be_mended = matches!(
        error,
        AppError::Typing(TypingError::BadMove { .. }) | AppError::Move(_)
    );
    match handed_back(moves).filter(|_| can_be_mended) {
        Some(typed) => Ok(failure(&error.into()).with_text(&typed).into()),
        None => Err(error),
    }
}
