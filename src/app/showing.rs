//! Turning a game into the view of it that its player may have.

use super::turn::Turn;
use super::{Result, finishing};
use crate::game::{Board, CageSets, Event, Hint, TaskStatus, Verdict};
use crate::model::{Origin, SavedGame};
use crate::view::{
    BoardKey, BoardView, GridView, HintView, Notice, Panel, Question, Screen, Stakes, StepView,
    TaskMet, Title, Visibility,
};

/// Shows a game with its keypad, and nothing to report.
pub fn show_plainly(turn: &mut Turn, saved: &SavedGame) -> Result<Screen> {
    show(turn, saved, Panel::Keypad, Notice::None)
}

/// Answers a tap on an older board. An open hint stays, since the tap may be a double tap on Hint.
pub fn show_up_to_date(turn: &mut Turn, saved: &SavedGame) -> Result<Screen> {
    show(turn, saved, open_panel(turn, saved), Notice::OutOfDate)
}

/// Shows a game just as it stands, and does not make it the current one.
pub fn look_at(turn: &Turn, saved: &SavedGame) -> Result<Screen> {
    screen(turn, saved, open_panel(turn, saved), Notice::None)
}

/// The hint that is open, unless it would have to be worked out again and there is no room for that.
fn open_panel(turn: &Turn, saved: &SavedGame) -> Panel {
    if !saved.game.seat().hint_shown {
        return Panel::Keypad;
    }
    if let Some(hint) = turn.app.slow_hints.recall(saved) {
        return Panel::Hint(hint);
    }

    let Ok(_room) = turn.app.slow_hints.room_for(saved) else {
        return Panel::Keypad;
    };
    match saved.game.open_hint() {
        Some(hint) => Panel::Hint(hint_view(saved.board(), &hint)),
        None => Panel::Keypad,
    }
}

pub fn ask(turn: &mut Turn, saved: &SavedGame, question: Question) -> Result<Screen> {
    show(turn, saved, Panel::Question(question), Notice::None)
}

/// Shows a game, or its finish card if it is over. That makes it the one that commands act on.
pub fn show(turn: &mut Turn, saved: &SavedGame, panel: Panel, notice: Notice) -> Result<Screen> {
    // A hint must never be applied unseen, so whatever takes its place closes it.
    let shows_hint =
        matches!(notice, Notice::Did(Event::HintShown(_))) || matches!(panel, Panel::Hint(_));
    if saved.game.seat().hint_shown && !shows_hint && saved.outcome().is_none() {
        let mut closed = saved.clone();
        closed.game.close_hint();
        turn.save_game(&mut closed)?;

        return show(turn, &closed, panel, notice);
    }

    turn.player.make_current(saved.id);
    turn.save_player()?;

    screen(turn, saved, panel, notice)
}

fn screen(turn: &Turn, saved: &SavedGame, panel: Panel, notice: Notice) -> Result<Screen> {
    Ok(match saved.outcome() {
        Some(outcome) => Screen::Finish(Box::new(finishing::finish(turn, saved, outcome)?)),
        None => Screen::Board(Box::new(board_view(turn, saved, panel, notice))),
    })
}

/// The streaks that would end if the game were not won.
pub fn stakes(turn: &Turn, saved: &SavedGame) -> Result<Stakes> {
    let today = turn.today()?;
    turn.read(|db| {
        let win_streak = if saved.origin.counts_in_stats() {
            db.summary(turn.player.id, saved.variant(), saved.level)?
                .streak
        } else {
            0
        };
        let daily_streak = match saved.origin {
            Origin::Daily(day, _) => {
                db.streak_at_stake(turn.player.id, saved.variant(), day, today)?
            }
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
    let panel = panel_to_offer(board, panel, &notice);

    if let Panel::Hint(hint) = &panel {
        turn.app.slow_hints.remember(saved, hint);
    }

    BoardView {
        key: BoardKey::of(saved),
        title: Title::of(saved),
        slot: saved.slot(),
        visibility: Visibility::public_if(saved.public),
        theme: turn.theme(),
        elapsed: board.state().timer.elapsed(turn.request.now),
        grid: is_visible.then(|| grid_view(board, &panel, &notice)),
        cage_sets: CageSets::around(board, seat.keypad.cursor).filter(|_| is_visible),
        every_cage: if is_visible && turn.request.is_from_grid() {
            CageSets::of_every_cage(board)
        } else {
            Vec::new()
        },
        has_touch_grid: turn.app.has_touch_grid,
        timer_runs_for: board.state().timer.runs_for(turn.request.now),
        shows_mistakes: board.state().show_mistakes,
        panel,
        notice,
        is_first_assist: false,
        task: board.open_task().map(|task| task.technique),
        keypad: seat.keypad,
        can_undo: !seat.history.done.is_empty(),
        can_redo: !seat.history.undone.is_empty(),
        is_newcomer: !turn.player.has_solved,
    }
}

/// Wrong notes, and a wrong digit that a hint or a verdict tells of, are marked just this once.
fn grid_view(board: &Board, panel: &Panel, notice: &Notice) -> GridView {
    let mut grid = GridView::of(board);

    match (panel, notice) {
        (Panel::Hint(HintView::WrongDigit(wrong)), _)
        | (_, Notice::Did(Event::Judged(_, Verdict::FalseDigit(wrong)))) => {
            grid.known_mistakes = grid.known_mistakes.with(wrong.cell);
        }
        (Panel::Hint(HintView::WrongNotes(slips)), _) | (_, Notice::Did(Event::Checked(slips))) => {
            grid.wrong_notes = slips.notes;
        }
        _ => {}
    }

    grid
}

/// A pause, a hint, a nudge and a task that is met each take the place of the panel that was asked for.
fn panel_to_offer(board: &Board, wanted: Panel, notice: &Notice) -> Panel {
    // A paused game can be left for another without being resumed first.
    let is_leaving = matches!(wanted, Panel::Question(Question::Leave { .. }));

    match notice {
        _ if board.is_paused() && !is_leaving => Panel::Paused,
        Notice::Did(Event::HintShown(hint)) => Panel::Hint(hint_view(board, hint)),
        Notice::Did(Event::Nudged(nudge)) => Panel::Nudge(nudge.clone()),
        Notice::Did(Event::Judged(_, Verdict::Passed)) => task_met(board).unwrap_or(wanted),
        Notice::Did(Event::HintApplied(applied)) if applied.met_task => {
            task_met(board).unwrap_or(wanted)
        }
        _ => wanted,
    }
}

fn task_met(board: &Board) -> Option<Panel> {
    let task = board.state().task.as_ref()?;

    Some(Panel::TaskMet(TaskMet {
        technique: task.technique,
        is_passed: task.status == TaskStatus::Passed,
        next_lesson: task.technique.next_lesson(),
    }))
}

fn hint_view(board: &Board, hint: &Hint) -> HintView {
    match hint {
        Hint::WrongDigit(wrong) => HintView::WrongDigit(*wrong),
        Hint::Reveal(cell) => HintView::Reveal(*cell),
        Hint::WrongNotes(slips) => HintView::WrongNotes(*slips),
        Hint::Step(progress) => HintView::Step {
            step: Box::new(StepView::new(board.puzzle(), progress.stage().clone())),
            number: progress.number(),
            plan_length: progress.length(),
        },
    }
}
