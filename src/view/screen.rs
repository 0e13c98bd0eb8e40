//! Whatever a request about a game can lead to.

use super::{BoardKey, BoardView, DailyCover, Finish, Printout, ReviewView, SharedResult};

#[derive(Clone, Debug)]
pub enum Screen {
    Board(Box<BoardView>),
    Finish(Box<Finish>),
    Review(Box<ReviewView>),
    Cover(DailyCover),
    /// The form for typed moves.
    Form(BoardKey),
    Shared(SharedResult),
    Printout(Printout),
}
