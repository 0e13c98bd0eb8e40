//! Part of migration 7: the games that release 1.0.0 saved become snapshots of version 2.
//!
//! Like any migration, this is never edited once it is released. So it spells out both versions,
//! and borrows nothing from the code that reads snapshots today.

use rusqlite::Transaction;
use rusqlite_migration::HookResult;

const END_OF_PATCH: u8 = 0xFE;
const END_OF_DONE: u8 = 0xFF;

/// In version 1 a cell's entry is two words. Version 2 adds three, which start empty.
const OLD_ENTRY_BYTES: usize = 4;
const ADDED_TO_ENTRY: [u8; 6] = [0; 6];

/// Version 2 says what made each patch. For these that is not known, so they count as moves.
const SOURCE_MOVES: u8 = 0;

const FIND: &str = "
    SELECT id FROM games WHERE CASE WHEN json_valid(state) THEN state ->> 'version' = 1 END";

/// An open hint is closed, since the one that was shown is not the one that would be applied now.
const REWRITE: &str = "
    UPDATE games SET history = ?2, state = json_set(state,
        '$.version', 2,
        '$.hint_shown', json('false'),
        '$.note_keys', '',
        '$.covered', '',
        '$.shelved', '',
        '$.flagged', '0',
        '$.away', json('false'),
        '$.proofs', json('[]'),
        '$.notes_are_partial', json('false'),
        '$.waiting_since_ms', state -> 'counted_ms')
    WHERE id = ?1";

/// A game that is damaged is left as it is, and is set aside when it is next opened.
pub fn upgrade(transaction: &Transaction) -> HookResult {
    let ids: Vec<i64> = transaction
        .prepare(FIND)?
        .query_map([], |row| row.get(0))?
        .collect::<Result<_, _>>()?;

    let mut read_history = transaction.prepare("SELECT history FROM games WHERE id = ?")?;
    let mut rewrite = transaction.prepare(REWRITE)?;

    for id in ids {
        let old: Vec<u8> = read_history.query_row([id], |row| row.get(0))?;

        if let Some(new) = widen_history(&old) {
            rewrite.execute((id, new))?;
        }
    }

    Ok(())
}

/// Returns `None` if the history is cut short.
fn widen_history(mut old: &[u8]) -> Option<Vec<u8>> {
    let mut new = Vec::new();

    while let Some(&byte) = old.split_off_first() {
        new.push(byte);

        match byte {
            END_OF_PATCH => new.push(SOURCE_MOVES),
            END_OF_DONE => {}

            // Any other byte is a cell's index, and its entries before and after follow it.
            _ => {
                for _ in 0..2 {
                    new.extend(old.split_off(..OLD_ENTRY_BYTES)?);
                    new.extend(ADDED_TO_ENTRY);
                }
            }
        }
    }

    Some(new)
}
