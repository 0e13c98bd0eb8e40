//! A board together with one seat at it, which is all that one player's request needs.

use itertools::Itertools;
use jiff::Timestamp;

use super::keypad::KeyEffect;
use super::{
    Action, Board, Event, Hint, Key, MoveError, NotesMode, Outcome, PlayRecord, Seat, Slips,
    Teamwork, hint, notes,
};
use crate::puzzle::{Cell, Digit};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    board: Board,
    seat: Seat,
    /// Set if the board has other seats too.
    teamwork: Option<Teamwork>,
}

impl Game {
    /// Takes a fresh seat at `board`.
    pub fn new(board: Board) -> Self {
        let seat = Seat::at(&board);
        Self {
            board,
            seat,
            teamwork: None,
        }
    }

    /// Puts a stored game back together, unless its history would change a clue.
    pub fn restore(board: Board, seat: Seat) -> Option<Self> {
        let clues = board.puzzle().givens().filled();
        let changes_clue = seat
            .history
            .changes()
            .any(|change| clues.contains(change.cell) && !change.keeps_digit());

        (!changes_clue).then_some(Self {
            board,
            seat,
            teamwork: None,
        })
    }

    /// The same game, as one seat of several.
    pub fn in_team(mut self, teamwork: Teamwork) -> Self {
        self.teamwork = Some(teamwork);
        self
    }

    pub fn teamwork(&self) -> Option<&Teamwork> {
        self.teamwork.as_ref()
    }

    /// Says which revision of a shared board the player's next move was made on.
    pub fn note_seen(&mut self, revision: u32) {
        if let Some(teamwork) = &mut self.teamwork {
            teamwork.seen = revision;
        }
    }

    /// Says that a shared board has been saved as this revision, which the player is then shown.
    pub fn note_saved(&mut self, revision: u32) {
        if let Some(teamwork) = &mut self.teamwork {
            teamwork.seen = revision;
            teamwork.next_revision = revision + 1;
        }
    }

    /// Starts the timer without waiting for a move.
    pub fn start_timer(&mut self, now: Timestamp) {
        self.board.state.timer.start(now);
    }

    /// Keeps a record of how it is played from now on.
    pub fn start_record(&mut self) {
        self.board.state.record = Some(PlayRecord::default());
    }

    /// Keeps typed moves, unmade, while the player is asked about them.
    pub fn hold_typing(&mut self, typed: &str) {
        self.close_hint();
        self.seat.held_typing = Some(typed.into());
    }

    /// Puts the cursor on `cell`, as no key has asked for.
    pub fn point_at(&mut self, cell: Cell) {
        self.seat.keypad.cursor = cell;
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn seat(&self) -> &Seat {
        &self.seat
    }

    /// Carries out `action`, and has the cursor follow it. A refusal changes nothing.
    pub fn apply(&mut self, action: &Action, now: Timestamp) -> Result<Event, MoveError> {
        let event = self.act(action, now)?;
        self.seat.keypad.follow(action, &event, &self.board);

        Ok(event)
    }

    /// Presses a key of the keypad. A refusal changes nothing.
    pub fn press(&mut self, key: Key, now: Timestamp) -> Result<Event, MoveError> {
        self.board.require_running()?;
        let note_keys = self.note_keys_after(key);

        // A note's key toggles it, which would do the opposite if a teammate had got there first.
        if !note_keys.is_empty()
            && let Some(teamwork) = &self.teamwork
            && let Some(refusal) =
                teamwork.overtaken_at(self.seat.keypad.cursor, &self.board.state.entries)
        {
            return Err(refusal);
        }

        let event = match self.seat.keypad.translate(key, &self.board)? {
            KeyEffect::MovingOn(action) => self.apply(&action, now)?,
            KeyEffect::InPlace(action) => self.act(&action, now)?,
            KeyEffect::Nothing => {
                self.close_hint();
                self.board.state.timer.tick(now);
                Event::Quiet
            }
        };

        self.seat.note_keys = note_keys;
        Ok(event)
    }

    fn act(&mut self, action: &Action, now: Timestamp) -> Result<Event, MoveError> {
        let Some(teamwork) = &mut self.teamwork else {
            return self.seat.act(&mut self.board, action, now);
        };

        let action = match action {
            Action::Pause => return Err(MoveError::SharedPause),
            // The hint that the player saw may no longer be the one that would be applied.
            Action::ApplyHint | Action::HintToNextDigit if teamwork.has_missed_anything() => {
                &Action::ShowHint
            }
            _ => action,
        };

        // It is tried on copies, since only its effect shows whether it would overwrite anything.
        let before = &self.board.state.entries;
        let mut board = self.board.clone();
        let mut seat = Seat {
            others_digits: Some(teamwork.others_digits()),
            ..self.seat.clone()
        };

        let event = seat
            .act(&mut board, action, now)
            .map_err(|refusal| match refusal {
                MoveError::NoteOnDigit(cell) => {
                    teamwork.overtaken_at(cell, before).unwrap_or(refusal)
                }
                _ => refusal,
            })?;
        if !matches!(action, Action::Undo | Action::Redo) {
            teamwork.require_seen(before, &board.state.entries)?;
        }

        teamwork.record(before, &board.state.entries);

        // Skip changes no cell, but a teammate's open hint about those notes no longer holds.
        if *action == Action::SkipNotes {
            for cell in Slips::on(&self.board).notes.iter() {
                teamwork.sign(cell);
            }
        }

        self.board = board;
        self.seat = seat;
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
        let is_running = timer.is_started() && !timer.is_stopped;

        // A shared board's timer runs on, since others may be at it.
        let is_news = is_running && timer.is_away != is_away && self.teamwork.is_none();

        if is_news {
            timer.tick(now);
            timer.is_away = is_away;
        }
        is_news
    }

    /// Whether the notes may be a few jottings, which Auto notes would take for all the candidates.
    ///
    /// Once Auto notes has filled the board, a note that is missing is one that was ruled out.
    pub fn may_have_partial_notes(&self) -> bool {
        !self.seat.history.has_auto_notes() && notes::are_partial(&self.board)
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
