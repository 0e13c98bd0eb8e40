//! A co-op board's ledger as JSON: a list with one entry for each cell that has been changed.

use serde::{Deserialize, Serialize};

use crate::game::{Ledger, LedgerLine, SeatId, Signature};
use crate::puzzle::{Cell, Digit};

#[derive(Serialize, Deserialize)]
struct StoredLine {
    cell: usize,
    by: u64,
    at: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    earlier: Option<(u64, u32)>,
    digit_by: Option<u64>,
    author: Option<u64>,
    displaced: Option<(u8, u64)>,
}

pub fn encode_ledger(ledger: &Ledger) -> String {
    let store = |(cell, line): (&Cell, &LedgerLine)| StoredLine {
        cell: cell.index(),
        by: line.latest.seat.0,
        at: line.latest.revision,
        earlier: line.earlier.map(|it| (it.seat.0, it.revision)),
        digit_by: line.digit_by.map(|seat| seat.0),
        author: line.author.map(|seat| seat.0),
        displaced: line.displaced.map(|(digit, seat)| (digit.value(), seat.0)),
    };
    let lines: Vec<_> = ledger.0.iter().map(store).collect();

    serde_json::to_string(&lines).expect("plain fields always serialise")
}

pub fn decode_ledger(text: &str) -> Option<Ledger> {
    let signature = |(seat, revision)| Signature {
        seat: SeatId(seat),
        revision,
    };

    let read = |stored: StoredLine| {
        let line = LedgerLine {
            latest: signature((stored.by, stored.at)),
            earlier: stored.earlier.map(signature),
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
