//! An undo history as bytes: the steps that are done, a marker, and the steps that are undone.
//!
//! A step is its changes and then a marker. A change is nine bytes: its cell's index, and the
//! cell's entry before and after. No index is as large as a marker.

use crate::game::{Change, Entry, History};
use crate::puzzle::{Cell, Digit, DigitSet};

const END_OF_STEP: u8 = 0xFE;
const END_OF_DONE: u8 = 0xFF;

/// An entry is two little-endian words. The first has the notes in its lowest nine bits, and the
/// digit, or 0, in its highest four. The second has the crossed-off sets.
const DIGIT_SHIFT: u16 = 12;

pub fn encode(history: &History) -> Vec<u8> {
    let mut bytes = Vec::new();

    write_steps(&mut bytes, &history.done);
    bytes.push(END_OF_DONE);
    write_steps(&mut bytes, &history.undone);

    bytes
}

fn write_steps(bytes: &mut Vec<u8>, steps: &[Vec<Change>]) {
    for step in steps {
        for change in step {
            bytes.push(change.cell.index() as u8);
            write_entry(bytes, change.before);
            write_entry(bytes, change.after);
        }
        bytes.push(END_OF_STEP);
    }
}

fn write_entry(bytes: &mut Vec<u8>, entry: Entry) {
    let digit = u16::from(entry.digit.map_or(0, Digit::value));
    let digit_and_notes = (digit << DIGIT_SHIFT) | entry.notes.bits();

    bytes.extend(digit_and_notes.to_le_bytes());
    bytes.extend(entry.crossed_off.to_le_bytes());
}

pub fn decode(mut bytes: &[u8]) -> Option<History> {
    let mut done = None;
    let mut steps = Vec::new();
    let mut step = Vec::new();

    while let Some(&byte) = bytes.split_off_first() {
        match byte {
            END_OF_STEP => steps.push(std::mem::take(&mut step)),
            END_OF_DONE => done = Some(std::mem::take(&mut steps)),
            index => step.push(Change {
                cell: Cell::new(index.into())?,
                before: read_entry(&mut bytes)?,
                after: read_entry(&mut bytes)?,
            }),
        }
    }

    let is_cut_short = !step.is_empty();
    if is_cut_short {
        return None;
    }
    Some(History {
        done: done?,
        undone: steps,
    })
}

fn read_entry(bytes: &mut &[u8]) -> Option<Entry> {
    let digit_and_notes = read_word(bytes)?;
    let crossed_off = read_word(bytes)?;

    let digit = match digit_and_notes >> DIGIT_SHIFT {
        0 => None,
        value => Some(Digit::new(value)?),
    };
    let notes = DigitSet::from_bits(digit_and_notes & DigitSet::ALL.bits());

    Some(Entry {
        digit,
        notes,
        crossed_off,
    })
}

fn read_word(bytes: &mut &[u8]) -> Option<u16> {
    let (word, rest) = bytes.split_first_chunk()?;
    *bytes = rest;

    Some(u16::from_le_bytes(*word))
}
