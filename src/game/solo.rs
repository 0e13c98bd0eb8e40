//! A board together with one seat at it, which is all that one player's request needs.

use itertools::Itertools;
use jiff::Timestamp;

use super::keypad::Translation;
use super::{Action, Board, Event, Hint, Key, MoveError, NotesMode, Outcome, Seat, hint};
use crate::puzzle::Digit;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    board: Board,
    seat: Seat,
}

impl Game {
    /// Takes a fresh seat at `board`.
    pub fn new(board: Board) -> Self {
        let seat = Seat::at(&board);
        Self { board, seat }
    }

    /// Puts a stored game back together, unless its history would change a clue.
    pub fn restore(board: Board, seat: Seat) -> Option<Self> {
        let clues = board.puzzle().givens().filled();
        let changes_clue = seat
            .history
            .changes()
            .any(|change| clues.contains(change.cell) && !change.keeps_digit());

        (!changes_clue).then_some(Self { board, seat })
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn seat(&self) -> &Seat {
        &self.seat
    }

    /// Carries out `action`, and has the cursor follow it. A refusal changes nothing.
    pub fn apply(&mut self, action: &Action, now: Timestamp) -> Result<Event, MoveError> {
        let event = self.seat.act(&mut self.board, action, now)?;
        self.seat.keypad.follow(action, &event, &self.board);

        Ok(event)
    }

    /// Presses a key of the keypad. A refusal changes nothing.
    pub fn press(&mut self, key: Key, now: Timestamp) -> Result<Event, MoveError> {
        self.board.require_running()?;
        let note_keys = self.note_keys_after(key);

        let event = match self.seat.keypad.translate(key, &self.board)? {
            Translation::MovingOn(action) => self.apply(&action, now)?,
            Translation::InPlace(action) => self.seat.act(&mut self.board, &action, now)?,
            Translation::Nothing => {
                self.close_hint();
                self.board.state.timer.tick(now);
                Event::Quiet
            }
        };

        self.seat.note_keys = note_keys;
        Ok(event)
    }

    /// Whether `key` still counts, though it was pressed on a picture that is `age` presses old.
    ///
    /// People tap several notes without waiting for the picture. Those all go to the same cells, so
    /// they are safe to take. The same note again is a double tap, which would toggle it back.
    pub fn takes_late(&self, key: Key, age: usize) -> bool {
        let pressed = &self.seat.note_keys;

        match (key, pressed.len().checked_sub(age)) {
            (Key::Digit(digit), Some(seen)) => !pressed[seen..].contains(&digit),
            _ => false,
        }
    }

    fn note_keys_after(&self, key: Key) -> Vec<Digit> {
        // There are only nine notes that could be pressed on one picture.
        const MOST_KEPT: usize = 9;

        let Key::Digit(digit) = key else {
            return Vec::new();
        };
        if self.seat.keypad.notes == NotesMode::Off {
            return Vec::new();
        }

        let pressed = self.seat.note_keys.iter().copied().chain([digit]);
        pressed.tail(MOST_KEPT).collect()
    }

    /// Stops or restarts the timer as the player looks away or back. It says whether that is news.
    pub fn set_away(&mut self, is_away: bool, now: Timestamp) -> bool {
        let timer = &mut self.board.state.timer;
        let is_news = timer.is_started() && !timer.is_stopped && timer.is_away != is_away;

        if is_news {
            timer.tick(now);
            timer.is_away = is_away;
            self.seat.note_keys.clear();
        }
        is_news
    }

    /// The hint that the player has open, if any.
    pub fn open_hint(&self) -> Option<Hint> {
        let is_open = self.seat.hint_shown && self.board.outcome().is_none();

        is_open.then(|| hint::next(&self.board))
    }

    /// After this, the hint has to be shown again before it can be applied.
    pub fn close_hint(&mut self) {
        self.seat.hint_shown = false;
    }

    /// Ends a game that is being left unfinished.
    pub fn abandon(&mut self) {
        self.seat.end_game(&mut self.board, Outcome::Abandoned);
    }
}
