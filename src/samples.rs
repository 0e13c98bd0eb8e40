//! A view of each kind, for the tests that word or draw them. Each is the same on every run.

use std::time::Duration;

use crate::calendar::Day;
use crate::game::{Action, CageSets, Outcome, typed};
use crate::generate::bank::BankId;
use crate::generate::practice;
use crate::logic::{Technique, walkthrough};
use crate::model::{GameId, Origin, PlayerId, Ruling, Slot};
use crate::puzzle::{CellSet, Level, Variant};
use crate::stats::Summary;
use crate::testing::{banked, cell, game, second, solution};
use crate::view::*;

pub const KEY: BoardKey = BoardKey {
    game: GameId(12),
    revision: 34,
};

const ELAPSED: Duration = Duration::from_secs(754);

pub fn title(id: &str) -> Title {
    let id = BankId::parse(id).unwrap();

    Title {
        variant: id.variant,
        level: id.level,
        origin: Origin::Bank(id),
    }
}

/// The bank's puzzle `id`, just after `moves` were typed.
pub fn board(id: &str, moves: &str) -> BoardView {
    let mut game = game(banked(id));
    let typing = Action::Enter(typed::parse(game.board().layout(), moves).unwrap());
    let event = game.apply(&typing, second(0)).unwrap();
    let keypad = game.seat().keypad;

    BoardView {
        key: KEY,
        title: title(id),
        slot: Slot::Casual,
        visibility: Visibility::Private,
        theme: Theme::Light,
        timer: TimerReading {
            elapsed: ELAPSED,
            runs_for: Duration::ZERO,
        },
        grid: Some(GridView::of(game.board())),
        cage_sets: CageSets::around(game.board(), keypad.cursor),
        every_cage: Vec::new(),
        shows_mistakes: false,
        has_touch_grid: false,
        notice: Notice::Did(event),
        is_first_assist: false,
        task: None,
        panel: Panel::Keypad,
        keypad,
        can_undo: true,
        can_redo: false,
        is_newcomer: false,
        guide: None,
        is_earlier_daily: false,
    }
}

/// It has digits, notes and a conflict.
pub fn killer_in_play() -> BoardView {
    board("K2-0001", "11+123456789 12+27 99+48 337 555 595 724")
}

pub fn mini_in_play() -> BoardView {
    board("M1-0001", "11+1346 124 162 214")
}

pub fn mini_killer_in_play() -> BoardView {
    board("MK2-0001", "11+123456 12+15 44+26 333 665")
}

pub fn classic_in_play() -> BoardView {
    let blanks: Vec<_> = banked("C2-0001").givens().blanks().iter().collect();
    let [first, second, third] = [0, 1, 20].map(|index| blanks[index]);

    board("C2-0001", &format!("{first}+1379 {second}=9 {third}=4"))
}

pub fn paused() -> BoardView {
    BoardView {
        grid: None,
        cage_sets: None,
        notice: Notice::None,
        panel: Panel::Paused,
        ..killer_in_play()
    }
}

/// The technique's first use in its first practice puzzle.
pub fn step(technique: Technique) -> StepView {
    let puzzles = practice::puzzles(technique);
    let (_, stage) = practice::first_use(&puzzles[0], technique).unwrap();

    StepView::new(&puzzles[0], stage)
}

/// One stage of the walkthrough of the bank's puzzle `id`.
pub fn stage(id: &str, index: usize) -> StepView {
    let puzzle = banked(id);

    StepView::new(&puzzle, walkthrough(&puzzle).swap_remove(index))
}

/// A casual game that has been won.
pub fn finish() -> Finish {
    let puzzle = banked("C2-0001");

    Finish {
        key: KEY,
        title: title("C2-0001"),
        slot: Slot::Casual,
        visibility: Visibility::Private,
        theme: Theme::Light,
        outcome: Outcome::Won,
        grid: GridView::plain(&puzzle, &solution(&puzzle)),
        shows_solution: false,
        has_review: true,
        timing: crate::model::Timing::Counts(ELAPSED),
        is_out_of_time: false,
        is_best_time: false,
        streak: Some(Streak::Wins(3)),
        hardest: Some(Technique::NakedPair),
        placing: None,
        leaders: Vec::new(),
        ruling: Ruling::Counts,
        contributions: Vec::new(),
        sequel: None,
        is_new_to_dailies: false,
        has_channel: true,
    }
}

pub fn cover() -> DailyCover {
    DailyCover {
        usual_minutes: Some(12),
        variant: Variant::Killer,
        day: Day(62),
        theme: Theme::Light,
        streak: 4,
        earlier: None,
        is_from_reminder: false,
        is_first_of_kind: false,
        is_newcomer: false,
        has_touch_grid: false,
        prefers_grid: false,
    }
}

pub fn stats() -> StatsView {
    let mut easy = Summary::default();
    easy.add_loss();
    easy.add_win(Some(Duration::from_secs(300)));
    easy.add_win(Some(ELAPSED));

    let summary_at = |level| {
        if level == Level::Easy {
            easy
        } else {
            Summary::default()
        }
    };

    let mark_of = |day| match day {
        66 => DayMark::Open,
        36 | 37 | 49 | 60 => DayMark::Missed,
        _ if day % 7 == 4 || day == 63 => DayMark::Assisted,
        _ => DayMark::Won,
    };

    StatsView {
        player: PlayerId(1),
        variant: Variant::Killer,
        levels: Variant::Killer
            .levels()
            .map(|level| (level, summary_at(level)))
            .collect(),
        daily_streak: 4,
        best_daily_streak: 11,
        calendar: (34..=66).map(|day| (Day(day), mark_of(day))).collect(),
        theme: Theme::Light,
    }
}

/// One Easy Killer, `count` times over.
pub fn printout(count: usize, contents: Contents) -> Printout {
    let puzzle = banked("K1-0001");
    let sheet = Sheet {
        name: Some(SheetName::Fresh(1)),
        solution: (contents != Contents::Puzzles).then(|| solution(&puzzle)),
        puzzle,
    };

    Printout {
        variant: Variant::Killer,
        level: Level::Easy,
        paper: Paper::A4,
        per_page: PerPage::One,
        contents,
        sheets: vec![sheet; count],
        has_reference: false,
    }
}

/// A picture as it was read, with two doubts and one wrong digit.
pub fn draft() -> DraftView {
    let digits = *banked("C2-0001").givens();
    let first_clue = digits.filled().iter().take(1).collect();

    DraftView {
        draft: Draft {
            digits,
            doubtful: ["r5c5", "r8c2"].map(cell).into_iter().collect(),
            purpose: Purpose::Hint,
        },
        finding: Finding::OneIsWrong(first_clue),
        clashes: CellSet::EMPTY,
        theme: Theme::Light,
        is_from_picture: true,
        leaves_out_notes: true,
        refused: None,
    }
}
