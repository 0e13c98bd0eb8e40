//! A board and its seat as they are stored. Every version that was ever released must still decode.
//!
//! The undo history is by far the larger part, so it has a compact form of its own.

mod history;

use std::time::Duration;

use itertools::Itertools;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::game::{BoardState, Entries, History, Keypad, NotesMode, Pad, Seat, Timer};
use crate::puzzle::{CandidateSet, Cell, DigitSet, Grid};

const VERSION: u8 = 1;

/// A notes mode is stored as its place in this list.
const NOTES_MODES: [NotesMode; 3] = [NotesMode::Off, NotesMode::Cell, NotesMode::Cage];

/// The two columns that a game's state takes.
pub struct Stored {
    /// A [`Snapshot`] as JSON.
    pub state: String,
    pub history: Vec<u8>,
}

/// Cells go by their index in reading order.
#[derive(Serialize, Deserialize)]
struct Snapshot {
    version: u8,
    digits: String,
    /// This and `proved` have the digits of each cell in turn, joined by commas, such as `12,,7`.
    notes: String,
    proved: String,
    crossed_off: Vec<(usize, u16)>,
    cursor: usize,
    pad_on_cells: bool,
    notes_mode: usize,
    last_move: Option<usize>,
    counted_ms: u64,
    last_action: Option<i64>,
    paused: bool,
    hint_shown: bool,
    show_mistakes: bool,
    assisted: bool,
    outcome: Option<String>,
}

pub fn encode(board: &BoardState, seat: &Seat) -> Stored {
    let snapshot = Snapshot::of(board, seat);

    Stored {
        state: serde_json::to_string(&snapshot).expect("plain fields always serialise"),
        history: history::encode(&seat.history),
    }
}

/// Returns `None` for anything that is damaged, or that is of a later version.
pub fn decode(state: &str, history: &[u8]) -> Option<(BoardState, Seat)> {
    let snapshot: Snapshot = serde_json::from_str(state).ok()?;
    if snapshot.version != VERSION {
        return None;
    }

    Some((snapshot.board()?, snapshot.seat(history::decode(history)?)?))
}

impl Snapshot {
    fn of(board: &BoardState, seat: &Seat) -> Self {
        let crossed_off = Cell::all()
            .map(|cell| (cell.index(), board.entries[cell].crossed_off))
            .filter(|&(_, sets)| sets != 0);
        let notes_mode = NOTES_MODES
            .iter()
            .position(|&mode| mode == seat.keypad.notes);

        Self {
            version: VERSION,
            digits: board.entries.digits().to_string(),
            notes: write_sets(|cell| board.entries[cell].notes),
            proved: write_sets(|cell| board.proved.at(cell)),
            crossed_off: crossed_off.collect(),
            cursor: seat.keypad.cursor.index(),
            pad_on_cells: seat.keypad.pad == Pad::Cells,
            notes_mode: notes_mode.unwrap_or_default(),
            last_move: board.last_move.map(Cell::index),
            counted_ms: board.timer.counted.as_millis() as u64,
            last_action: board.timer.last_action.map(Timestamp::as_millisecond),
            paused: board.timer.is_stopped,
            hint_shown: seat.hint_shown,
            show_mistakes: board.show_mistakes,
            assisted: board.assisted,
            outcome: board.outcome.map(|outcome| outcome.id().into()),
        }
    }

    fn board(&self) -> Option<BoardState> {
        let mut entries = Entries::with_digits(&Grid::parse(&self.digits)?);
        read_sets(&self.notes, |cell, digits| entries[cell].notes = digits)?;
        for &(index, sets) in &self.crossed_off {
            entries[Cell::new(index)?].crossed_off = sets;
        }

        let mut proved = CandidateSet::EMPTY;
        read_sets(&self.proved, |cell, digits| proved.insert(cell, digits))?;

        let timer = Timer {
            counted: Duration::from_millis(self.counted_ms),
            last_action: optional(self.last_action, |ms| Timestamp::from_millisecond(ms).ok())?,
            is_stopped: self.paused,
        };

        Some(BoardState {
            entries,
            proved,
            last_move: optional(self.last_move, Cell::new)?,
            timer,
            show_mistakes: self.show_mistakes,
            assisted: self.assisted,
            outcome: optional(self.outcome.as_deref(), |id| id.parse().ok())?,
        })
    }

    fn seat(&self, history: History) -> Option<Seat> {
        let keypad = Keypad {
            cursor: Cell::new(self.cursor)?,
            pad: if self.pad_on_cells {
                Pad::Cells
            } else {
                Pad::Boxes
            },
            notes: *NOTES_MODES.get(self.notes_mode)?,
        };

        Some(Seat {
            keypad,
            history,
            hint_shown: self.hint_shown,
        })
    }
}

/// Reads a field that may be absent. The outer `None` means that it is there, but cannot be read.
fn optional<A, B>(field: Option<A>, read: impl FnOnce(A) -> Option<B>) -> Option<Option<B>> {
    match field {
        Some(value) => read(value).map(Some),
        None => Some(None),
    }
}

fn write_sets(set_of: impl Fn(Cell) -> DigitSet) -> String {
    let all = Cell::all().map(set_of).join(",");
    all.trim_end_matches(',').into()
}

fn read_sets(text: &str, mut take: impl FnMut(Cell, DigitSet)) -> Option<()> {
    for (index, digits) in text.split(',').enumerate() {
        take(Cell::new(index)?, DigitSet::parse(digits)?);
    }

    Some(())
}
