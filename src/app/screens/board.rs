//! Turning a game into the view of it that its player may have.

use std::time::Duration;

use super::finish::finish;
use super::guide::guide;
use crate::app::Result;
use crate::app::community::streaks;
use crate::app::contests::timing;
use crate::app::turn::Turn;
use crate::game::{Board, CageSets, Event, TaskStatus, Verdict};
use crate::model::{Origin, SavedGame};
use crate::view::{
    BoardKey, BoardView, GridView, HintView, Notice, Panel, Question, Screen, Stakes, TaskMet,
    TimerReading, Title, Visibility,
};

/// A game with its keypad, or its finish card if it is over.
pub fn game(turn: &Turn, saved: &SavedGame) -> Result<Screen> {
    game_with(turn, saved, Panel::Keypad, Notice::None)
}

/// A game with a question in the keypad's place.
pub fn question(turn: &Turn, saved: &SavedGame, question: Question) -> Result<Screen> {
    game_with(turn, saved, Panel::Question(question), Notice::None)
}

/// A game with a panel and a notice, or its finish card if it is over.
pub fn game_with(turn: &Turn, saved: &SavedGame, panel: Panel, notice: Notice) -> Result<Screen> {
    Ok(match saved.outcome() {
        Some(outcome) => Screen::Finish(Box::new(finish(turn, saved, outcome)?)),
        None => Screen::Board(Box::new(board_view(turn, saved, panel, notice)?)),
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
            Origin::Daily(day, _) => streaks::at_stake(db, turn.player.id, day, today)?,
            _ => 0,
        };

        Ok(Stakes {
            win_streak,
            daily_streak,
        })
    })
}

/// A contest's board shows the time that ranks it, which nothing stops. Any other shows its own.
pub fn timer(turn: &Turn, saved: &SavedGame) -> Result<TimerReading> {
    const LONGER_THAN_ANY_CONTEST: Duration = Duration::from_hours(365 * 24);

    let now = turn.request.now;
    let own = saved.board().state().timer;

    if saved.contest().is_none() || saved.outcome().is_some() {
        return Ok(TimerReading {
            elapsed: own.elapsed(now),
            runs_for: own.runs_for(now),
        });
    }

    let start = turn.app.glance(|db| timing::started_at(db, saved))?;

    Ok(TimerReading {
        elapsed: Duration::try_from(now.duration_since(start)).unwrap_or_default(),
        runs_for: LONGER_THAN_ANY_CONTEST,
    })
}

fn board_view(turn: &Turn, saved: &SavedGame, panel: Panel, notice: Notice) -> Result<BoardView> {
    let board = saved.board();
    let seat = saved.game.seat();
    let is_visible = !board.is_paused();
    let panel = panel_to_offer(board, panel, &notice);

    Ok(BoardView {
        key: BoardKey::of(saved),
        title: Title::of(saved),
        slot: saved.slot(),
        visibility: Visibility::public_if(saved.public),
        theme: turn.theme(),
        timer: timer(turn, saved)?,
        grid: is_visible.then(|| grid_view(board, &panel, &notice)),
        cage_sets: CageSets::around(board, seat.keypad.cursor).filter(|_| is_visible),
        every_cage: if is_visible && turn.request.is_from_grid() {
            CageSets::of_every_cage(board)
        } else {
            Vec::new()
        },
        has_touch_grid: turn.app.has_touch_grid,
        shows_mistakes: board.state().show_mistakes,
        panel,
        notice,
        is_first_assist: false,
        task: board.open_task().map(|task| task.technique),
        keypad: seat.keypad,
        can_undo: !seat.history.done.is_empty(),
        can_redo: !seat.history.undone.is_empty(),
        is_newcomer: turn.player.solved.is_empty(),
        is_earlier_daily: matches!(&saved.origin, Origin::Daily(day, zone) if *day < zone.day(turn.request.now)),
        guide: guide(&turn.player, saved).filter(|_| is_visible),
    })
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
        Notice::Did(Event::HintShown(hint)) => Panel::Hint(HintView::of(board, hint)),
        Notice::Did(Event::Nudged(nudge)) => Panel::Nudge(nudge.clone()),
        Notice::Did(Event::Judged(_, Verdict::Passed)) => task_met(board).unwrap_or(wanted),
        Notice::Did(Event::HintApplied(applied)) if applied.met_task => {
            task_met(board).unwrap_or(wanted)
        }
        // The second tap of a double tap must not wipe out the verdict that the first has earned.
        Notice::OutOfDate if wanted == Panel::Keypad && board.is_spent_practice() => {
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
