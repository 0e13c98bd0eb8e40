//! Taking the view that a test expects out of a screen.

use super::*;

impl Screen {
    #[track_caller]
    pub(super) fn board(self) -> BoardView {
        match self {
            Self::Board(board) => *board,
            other => panic!("no board is shown: {other:?}"),
        }
    }

    #[track_caller]
    pub(super) fn finish(self) -> Finish {
        match self {
            Self::Finish(finish) => *finish,
            other => panic!("no finish card is shown: {other:?}"),
        }
    }

    #[track_caller]
    pub(super) fn cover(self) -> DailyCover {
        match self {
            Self::Cover(cover) => cover,
            other => panic!("no cover is shown: {other:?}"),
        }
    }

    #[track_caller]
    pub(super) fn printout(self) -> Printout {
        match self {
            Self::Printout(printout) => printout,
            other => panic!("nothing is printed: {other:?}"),
        }
    }

    /// What the board asks, if anything.
    #[track_caller]
    pub(super) fn question(self) -> Option<Question> {
        match self.board().panel {
            Panel::Question(question) => Some(question),
            _ => None,
        }
    }

    /// The game for which the board asks to be left.
    #[track_caller]
    pub(super) fn offered_opening(self) -> Opening {
        match self.question() {
            Some(Question::Leave { opening, .. }) => opening,
            other => panic!("the player is not asked to leave: {other:?}"),
        }
    }
}
