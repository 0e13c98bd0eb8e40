//! Turning a game into the view of it that its player may have.

use super::turn::Turn;
use super::{Result, finishing};
use crate::game::{Board, CageSets, Event, Hint};
use crate::store::{Origin, SavedGame};
use crate::view::{
    BoardKey, BoardView, GridView, HintView, Notice, Panel, Question, Screen, Stakes, StepView,
    Title, Visibility,
};

/// Shows a game with its keypad, and nothing to report.
pub fn show_plainly(turn: &mut Turn, saved: &SavedGame) -> Result<Screen> {
    show(turn, saved, Panel::Keypad, Notice::None)
}

pub fn ask(turn: &mut Turn, saved: &SavedGame, question: Question) -> Result<Screen> {
    show(turn, saved, Panel::Question(question), Notice::None)
}

/// Shows a game, or its finish card if it is over. That makes it the one that commands act on.
pub fn show(turn: &mut Turn, saved: &SavedGame, panel: Panel, notice: Notice) -> Result<Screen> {
    turn.player.current_game = Some(saved.id);
    turn.save_player()?;

    Ok(match saved.outcome() {
        Some(outcome) => Screen::Finish(Box::new(finishing::finish(turn, saved, outcome)?)),
        None => Screen::Board(Box::new(board_view(turn, saved, panel, notice))),
    })
}

/// The streaks that would end if the game were not won.
pub fn stakes(turn: &Turn, saved: &SavedGame) -> Result<Stakes> {
    turn.read(|db| {
        let win_streak = if saved.origin.counts_in_stats() {
            db.summary(saved.player, saved.variant(), saved.level)?
                .streak
        } else {
            0
        };
        let daily_streak = match saved.origin {
            Origin::Daily(day, _) => db.daily_streak(saved.player, saved.variant(), day)?,
            _ => 0,
        };

        Ok(Stakes {
            win_streak,
            daily_streak,
        })
    })
}

fn board_view(turn: &Turn, saved: &SavedGame, panel: Panel, notice: Notice) -> BoardView {
    let board = saved.board();
    let seat = saved.game.seat();
    let is_visible = !board.is_paused();

    BoardView {
        key: BoardKey::of(saved),
        title: Title::of(saved),
        slot: saved.slot(),
        visibility: Visibility::public_if(saved.public),
        theme: turn.theme(),
        elapsed: board.state().timer.elapsed(turn.request.now),
        grid: is_visible.then(|| grid_view(board, &notice)),
        cage_sets: CageSets::around(board, seat.keypad.cursor).filter(|_| is_visible),
        mistakes: (is_visible && board.state().show_mistakes).then(|| board.mistakes()),
        panel: panel_to_offer(board, panel, &notice),
        notice,
        keypad: seat.keypad,
        can_undo: !seat.history.done.is_empty(),
        can_redo: !seat.history.undone.is_empty(),
        is_newcomer: !turn.player.has_solved,
    }
}

/// Check and a hint about a wrong digit mark their cells just this once.
fn grid_view(board: &Board, notice: &Notice) -> GridView {
    let mut grid = GridView::of(board);

    match notice {
        Notice::Did(Event::Checked { mistakes }) => grid.known_mistakes |= *mistakes,
        Notice::Did(Event::HintShown(hint)) if let Hint::WrongDigit(wrong) = **hint => {
            grid.known_mistakes = grid.known_mistakes.with(wrong.cell);
        }
        _ => {}
    }

    grid
}

/// A pause and a hint each take the place of the panel that was asked for.
fn panel_to_offer(board: &Board, wanted: Panel, notice: &Notice) -> Panel {
    // A paused game can be left for another without being resumed first.
    let is_leaving = matches!(wanted, Panel::Question(Question::Leave { .. }));

    match notice {
        _ if board.is_paused() && !is_leaving => Panel::Paused,
        Notice::Did(Event::HintShown(hint)) => Panel::Hint(hint_view(board, hint)),
        _ => wanted,
    }
}

fn hint_view(board: &Board, hint: &Hint) -> HintView {
    match hint {
        Hint::WrongDigit(wrong) => HintView::WrongDigit(*wrong),
        Hint::Reveal(cell) => HintView::Reveal(*cell),
        Hint::Step { step, given } => {
            let position = board.position_without(given);
            HintView::Step(Box::new(StepView::new(&position, (**step).clone())))
        }
    }
}
