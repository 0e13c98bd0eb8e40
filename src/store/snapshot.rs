//! A game's state and history as they are stored. Every version that was ever released must still decode.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::game::{Board, Change, Entry, History, Keypad, NotesMode, Pad, State, Timer};
use crate::puzzle::{CandidateSet, Cell, Digit, DigitSet, Grid};

const VERSION: u8 = 1;
/// In a history, a byte that is not a cell's index ends a step, or ends the steps that are done.
const END_OF_STEP: u8 = 0xFE;
const END_OF_DONE: u8 = 0xFF;

/// Cells go by their index in reading order. A list of digit sets has one for each cell, joined by commas.
#[derive(Serialize, Deserialize)]
struct Snapshot {
    version: u8,
    digits: String,
    notes: String,
    proved: String,
    crossed_off: Vec<(usize, u16)>,
    cursor: usize,
    pad_on_cells: bool,
    /// 0 for off, 1 for the cell and 2 for the cage.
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

const NOTES_MODES: [NotesMode; 3] = [NotesMode::Off, NotesMode::Cell, NotesMode::Cage];

pub fn encode(state: &State) -> (String, Vec<u8>) {
    let State {
        board,
        keypad,
        timer,
        ..
    } = state;
    let crossed_off = Cell::all().map(|cell| (cell.index(), board[cell].crossed_off));
    let snapshot = Snapshot {
        version: VERSION,
        digits: board.digits().to_string(),
        notes: write_sets(|cell| board[cell].notes),
        proved: write_sets(|cell| state.proved.at(cell)),
        crossed_off: crossed_off.filter(|&(_, sets)| sets != 0).collect(),
        cursor: keypad.cursor.index(),
        pad_on_cells: keypad.pad == Pad::Cells,
        notes_mode: NOTES_MODES
            .iter()
            .position(|&mode| mode == keypad.notes)
            .unwrap_or_default(),
        last_move: state.last_move.map(Cell::index),
        counted_ms: timer.counted.as_millis() as u64,
        last_action: timer.last_action.map(Timestamp::as_millisecond),
        paused: timer.paused,
        hint_shown: state.hint_shown,
        show_mistakes: state.show_mistakes,
        assisted: state.assisted,
        outcome: state.outcome.map(|outcome| outcome.id().into()),
    };
    let json = serde_json::to_string(&snapshot).expect("plain fields always serialise");
    (json, write_history(&state.history))
}

pub fn decode(json: &str, history: &[u8]) -> Option<State> {
    let stored = serde_json::from_str::<Snapshot>(json)
        .ok()
        .filter(|stored| stored.version == VERSION)?;
    let mut board = Board::with_digits(&Grid::parse(&stored.digits)?);
    let mut proved = CandidateSet::EMPTY;
    read_sets(&stored.notes, |cell, digits| board[cell].notes = digits)?;
    read_sets(&stored.proved, |cell, digits| proved.insert(cell, digits))?;
    for (index, sets) in stored.crossed_off {
        board[Cell::new(index)?].crossed_off = sets;
    }
    Some(State {
        board,
        proved,
        history: read_history(history)?,
        keypad: Keypad {
            cursor: Cell::new(stored.cursor)?,
            pad: if stored.pad_on_cells {
                Pad::Cells
            } else {
                Pad::Boxes
            },
            notes: *NOTES_MODES.get(stored.notes_mode)?,
        },
        timer: Timer {
            counted: Duration::from_millis(stored.counted_ms),
            last_action: optional(stored.last_action, |ms| {
                Timestamp::from_millisecond(ms).ok()
            })?,
            paused: stored.paused,
        },
        last_move: optional(stored.last_move, Cell::new)?,
        hint_shown: stored.hint_shown,
        show_mistakes: stored.show_mistakes,
        assisted: stored.assisted,
        outcome: optional(stored.outcome, |id| id.parse().ok())?,
    })
}

/// An absent value is sound; a present one must be readable.
fn optional<A, B>(value: Option<A>, read: impl FnOnce(A) -> Option<B>) -> Option<Option<B>> {
    value.map_or(Some(None), |value| read(value).map(Some))
}

fn write_sets(set_of: impl Fn(Cell) -> DigitSet) -> String {
    itertools::join(Cell::all().map(set_of), ",")
        .trim_end_matches(',')
        .into()
}

fn read_sets(text: &str, mut take: impl FnMut(Cell, DigitSet)) -> Option<()> {
    for (index, digits) in text.split(',').enumerate() {
        take(Cell::new(index)?, DigitSet::parse(digits)?);
    }
    Some(())
}

/// A change is nine bytes: its cell, then the entries before and after.
fn write_history(history: &History) -> Vec<u8> {
    let mut bytes = Vec::new();
    for (steps, end) in [(&history.done, Some(END_OF_DONE)), (&history.undone, None)] {
        for step in steps {
            for change in step {
                bytes.push(change.cell.index() as u8);
                bytes.extend(write_entry(change.before));
                bytes.extend(write_entry(change.after));
            }
            bytes.push(END_OF_STEP);
        }
        bytes.extend(end);
    }
    bytes
}

fn read_history(mut bytes: &[u8]) -> Option<History> {
    let (mut done, mut steps, mut step) = (None, Vec::new(), Vec::new());
    while let Some(&byte) = bytes.split_off_first() {
        match byte {
            END_OF_STEP => steps.push(std::mem::take(&mut step)),
            END_OF_DONE => done = Some(std::mem::take(&mut steps)),
            index => {
                let mut entry = || read_entry(bytes.split_off(..4)?.try_into().ok()?);
                step.push(Change {
                    cell: Cell::new(index.into())?,
                    before: entry()?,
                    after: entry()?,
                });
            }
        }
    }
    step.is_empty().then_some(History {
        done: done?,
        undone: steps,
    })
}

/// From the lowest bit: nine of notes, three unused, four of the digit and sixteen of crossed-off sets.
fn write_entry(entry: Entry) -> [u8; 4] {
    let low = entry.notes.bits() | u16::from(entry.digit.map_or(0, Digit::value)) << 12;
    (u32::from(low) | u32::from(entry.crossed_off) << 16).to_le_bytes()
}

fn read_entry([a, b, c, d]: [u8; 4]) -> Option<Entry> {
    let low = u16::from_le_bytes([a, b]);
    Some(Entry {
        digit: optional(Some(low >> 12).filter(|&value| value != 0), Digit::new)?,
        notes: DigitSet::from_bits(low & DigitSet::ALL.bits()),
        crossed_off: u16::from_le_bytes([c, d]),
    })
}
