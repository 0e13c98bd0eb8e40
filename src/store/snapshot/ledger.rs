//! A co-op board's ledger as JSON: a list with one entry for each cell that has been changed.

use serde::{Deserialize, Serialize};

use crate::game::{Ledger, LedgerLine, SeatId};
use crate::puzzle::{Cell, Digit};

#[derive(Serialize, Deserialize)]
struct StoredLine {
    cell: usize,
    by: u64,
    at: u32,
    digit_by: Option<u64>,
    author: Option<u64>,
    displaced: Option<(u8, u64)>,
}

pub fn encode_ledger(ledger: &Ledger) -> String {
    let store = |(cell, line): (&Cell, &LedgerLine)| StoredLine {
        cell: cell.index(),
        by: line.changed_by.0,
        at: line.changed_at,
        digit_by: line.digit_by.map(|seat| seat.0),
        author: line.author.map(|seat| seat.0),
        displaced: line.displaced.map(|(digit, seat)| (digit.value(), seat.0)),
    };
    let lines: Vec<_> = ledger.0.iter().map(store).collect();

    serde_json::to_string(&lines).expect("plain fields always serialise")
}

pub fn decode_ledger(text: &str) -> Option<Ledger> {
    let read = |stored: StoredLine| {
        let line = LedgerLine {
            changed_by: SeatId(stored.by),
            changed_at: stored.at,
            digit_by: stored.digit_by.map(SeatId),
            author: stored.author.map(SeatId),
            displaced: stored
                .displaced
                .and_then(|(digit, seat)| Some((Digit::new(digit)?, SeatId(seat)))),
        };
        Some((Cell::new(stored.cell)?, line))
    };
    let lines: Vec<StoredLine> = serde_json::from_str(text).ok()?;

    lines
        .into_iter()
        .map(read)
        .collect::<Option<_>>()
        .map(Ledger)
}
