//! Boards and seats, as pure state machines. Nothing here does I/O, and it is told the time.
//!
//! A [`Board`] is what is on the paper. A [`Seat`] is what one person is doing at it. They change
//! the board by [`Action`]s, which name their cells, and the [`Keypad`] is a thin translation from
//! chat's buttons to those. A [`Game`] is a board as it is played from one seat.

mod action;
mod annotations;
mod board;
mod cage_notes;
mod combinations;
mod conflicts;
mod entries;
mod error;
mod game;
mod hint;
mod history;
mod house_sums;
mod keypad;
mod moves;
mod notes;
mod outcome;
mod practice;
mod proofs;
mod record;
mod retracing;
mod seat;
mod seat_id;
mod slips;
mod task;
mod teamwork;
#[cfg(test)]
mod tests;
mod timer;
pub mod typed;
mod waits;

pub use action::{Action, Event};
pub use annotations::{Annotating, Annotations};
pub use board::{Board, BoardState, Proof};
pub use combinations::CageSets;
pub use conflicts::{Conflict, find as conflicts_in};
pub use entries::{Annotation, Entries, Entry};
pub use error::MoveError;
pub use game::Game;
pub use hint::{Applied, Hint, Nudge};
pub use history::{CellChange, History, Patch, Source};
pub use house_sums::{CageTally, HouseSums};
pub use keypad::{Key, Keypad, NotesMode, Pad};
pub use moves::{Edit, Move};
pub use outcome::Outcome;
pub use record::{LARGEST_TIMED_BATCH, PlayCounts, PlayRecord};
pub use seat::Seat;
pub use seat_id::SeatId;
pub use slips::Slips;
pub use task::{Task, TaskStatus, Verdict};
pub use teamwork::{Ledger, LedgerLine, Signature, Teamwork};
pub use timer::Timer;
pub use waits::{Wait, Waits};
