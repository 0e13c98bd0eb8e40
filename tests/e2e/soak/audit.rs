//! A record of every board that the bot has committed, kept by triggers in its own database.
//!
//! A trigger's row is part of the bot's transaction, so it is lost exactly when the move is.

use rusqlite::Connection;
use serde_json::Value;

use crate::support::sandbox::Message;
use crate::support::{Discord, Seen};

const TRIGGERS: &str = "
    CREATE TABLE audit (game, revision, digits);
    CREATE INDEX audit_by_board ON audit (game, revision);

    CREATE TRIGGER audit_deal AFTER INSERT ON games BEGIN
        INSERT INTO audit VALUES (new.id, new.revision, new.state ->> 'digits');
    END;

    CREATE TRIGGER audit_save AFTER UPDATE ON games BEGIN
        INSERT INTO audit VALUES (new.id, new.revision, new.state ->> 'digits');
    END;
";

/// A Killer's board as a player saw it. Its digits have a dot for each blank.
#[derive(Debug)]
pub struct Sight {
    game: u32,
    revision: u32,
    digits: String,
}

impl Sight {
    /// The board in a message, if it has one. Its buttons' ids start `1:game:revision`.
    pub fn in_chat(message: &Message) -> Option<Self> {
        let id = message.button_ids().into_iter().next()?;
        let mut numbers = id.split(':').skip(1).map(str::parse);

        message.shows_board().then_some(Self {
            game: numbers.next()?.ok()?,
            revision: numbers.next()?.ok()?,
            digits: message.grid().replace('0', "."),
        })
    }

    pub fn on_grid(screen: &Value) -> Self {
        Self {
            game: screen["game"].as_u64().unwrap() as u32,
            revision: screen["revision"].as_u64().unwrap() as u32,
            digits: screen["grid"]["digits"].as_str().unwrap().into(),
        }
    }
}

pub struct Audit(Connection);

impl Audit {
    pub fn install(discord: &Discord) -> Self {
        discord.open_database().execute_batch(TRIGGERS).unwrap();

        Self(discord.open_database())
    }

    pub fn saves(&self) -> usize {
        let sql = "SELECT coalesce(max(rowid), 0) FROM audit";
        let count: u32 = self.0.query_row(sql, [], |row| row.get(0)).unwrap();

        count as usize
    }

    /// Asserts that the revision was stored with these digits, and never with any others.
    pub fn assert_was_stored(&self, sight: &Sight) {
        let sql = "SELECT DISTINCT digits FROM audit WHERE game = ? AND revision = ?";
        let mut statement = self.0.prepare_cached(sql).unwrap();

        let rows = statement.query_map((sight.game, sight.revision), |row| row.get(0));
        let stored: Vec<String> = rows.unwrap().map(Result::unwrap).collect();

        assert_eq!(stored, [sight.digits.as_str()], "{sight:?}");
    }
}
