//! A game in play.

use std::time::Duration;

use super::{BoardKey, GridView, Guide, Opening, StepView, Theme, Title, Visibility};
use crate::game::typed::TypingError;
use crate::game::{
    Action, Board, CageSets, Event, Hint, HouseSums, Keypad, MoveError, Nudge, Slips,
};
use crate::logic::Technique;
use crate::model::Slot;
use crate::puzzle::{Candidate, Cell, Digit};

#[derive(Clone, Debug)]
pub struct BoardView {
    pub key: BoardKey,
    pub title: Title,
    pub slot: Slot,
    pub visibility: Visibility,
    pub theme: Theme,
    pub timer: TimerReading,
    /// Unset while the game is paused.
    pub grid: Option<GridView>,
    /// The combinations of the cursor's cage, unless the game is paused.
    pub cage_sets: Option<CageSets>,
    /// Those of every cage, for a front end whose selection the server does not know.
    pub every_cage: Vec<CageSets>,
    pub shows_mistakes: bool,
    pub notice: Notice,
    /// Whether what has just happened was the game's first assist, and was not asked about.
    pub is_first_assist: bool,
    /// The technique that a practice game asks for, until its step has been made.
    pub task: Option<Technique>,
    pub panel: Panel,
    pub keypad: Keypad,
    pub can_undo: bool,
    pub can_redo: bool,
    /// Whether the player has yet to solve their first puzzle.
    pub is_newcomer: bool,
    pub guide: Option<Guide>,
    /// Whether it is a daily whose day has ended since it was started.
    pub is_earlier_daily: bool,
    pub has_touch_grid: bool,
}

/// What has just happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    None,
    Did(Event),
    Refused(MoveError),
    /// A teammate had changed the cell first. One who has deleted their data has no name.
    Overtaken {
        name: Option<String>,
        cell: Cell,
        digit: Option<Digit>,
    },
    /// What was typed in the form made no move.
    FormRefused {
        error: FormError,
        typed: String,
    },
    /// The board is shown because its theme has changed.
    NewTheme,
    /// The tap was on an older revision, and changed nothing.
    OutOfDate,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FormError {
    Typing(TypingError),
    Move(MoveError),
    /// A draft has only digits.
    NotesInDraft,
}

/// What the player is offered beside the grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Panel {
    Keypad,
    More,
    CageSets,
    /// The keypad, with the 45 rule worked out for the cursor's row, column and box.
    Sums(Box<[HouseSums; 3]>),
    Nudge(Nudge),
    Hint(HintView),
    /// A practice task has just been met.
    TaskMet(TaskMet),
    Question(Question),
    Paused,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HintView {
    WrongDigit(Candidate),
    WrongNotes(Slips),
    Step {
        step: Box<StepView>,
        /// Its place in the plan, counting from 1.
        number: usize,
        plan_length: usize,
    },
    /// Logic has run out, and this cell can be revealed.
    Reveal(Cell),
}

impl HintView {
    pub fn of(board: &Board, hint: &Hint) -> Self {
        match hint {
            Hint::WrongDigit(wrong) => Self::WrongDigit(*wrong),
            Hint::Reveal(cell) => Self::Reveal(*cell),
            Hint::WrongNotes(slips) => Self::WrongNotes(*slips),
            Hint::Step(progress) => Self::Step {
                step: Box::new(StepView::new(board.puzzle(), progress.stage().clone())),
                number: progress.number(),
                plan_length: progress.length(),
            },
        }
    }

    /// Whether further steps follow it, of which the last places a digit.
    ///
    /// The step that a practice game asks for stands alone, even if it places none.
    pub fn leads_on_to_a_digit(&self) -> bool {
        matches!(self, Self::Step { number, plan_length, .. } if number < plan_length)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TaskMet {
    pub technique: Technique,
    /// It is not passed if a hint made the step.
    pub is_passed: bool,
    pub next_lesson: Option<Technique>,
}

/// Something that the player must agree to first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// Asked before a game's first assist.
    Assist { action: Action, stakes: Stakes },
    /// Whether to end the game, and see its solution.
    Resign(Stakes),
    /// The same, where the solution may have to stay hidden.
    GiveUp(Stakes),
    /// Asked before typed moves that enter this many digits, and so would set no time.
    LargeBatch(u32),
    /// Asked before the first Auto notes on a board that has some of the player's own.
    KeepNotes,
    /// Asked before this game is left for another.
    Leave { opening: Opening, stakes: Stakes },
}

/// The streaks that would end if a game were not won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stakes {
    pub win_streak: u32,
    pub daily_streak: u32,
}

/// The time that a board shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimerReading {
    pub elapsed: Duration,
    /// How much longer it runs if nothing more is done.
    pub runs_for: Duration,
}
