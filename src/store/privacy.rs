//! Everything about one player: handing it over, and erasing it.

use jiff::Timestamp;

use rusqlite::Row;
use rusqlite::types::ValueRef;
use serde_json::{Map, Value};

use super::{Db, PlayerId, Result};
use crate::calendar::Day;

/// Every table with a `player` column. A test holds this list to the schema.
pub(super) const PERSONAL_TABLES: [&str; 10] = [
    "players",
    "games",
    "had",
    "results",
    "summaries",
    "daily_results",
    "daily_records",
    "members",
    "voids",
    "racers",
];
/// These say nothing about the player, and would give a live contest away.
const WITHHELD_COLUMNS: [&str; 2] = ["puzzle", "solution"];
/// Discord's ids are too long for the numbers of many JSON readers.
const ID_COLUMNS: [&str; 2] = ["player", "server"];

impl Db<'_> {
    pub fn personal_data(&self, player: PlayerId) -> Result<Value> {
        let rows_of = |table| {
            self.all(
                &format!("SELECT * FROM {table} WHERE player = ?"),
                [player],
                as_json,
            )
        };
        PERSONAL_TABLES
            .into_iter()
            .map(|table| Ok((table, rows_of(table)?)))
            .collect()
    }

    /// Deletes every row that names the player. [`Store::scrub`](super::Store::scrub) should follow.
    pub fn delete_player(&self, player: PlayerId, now: Timestamp) -> Result<()> {
        // Deleting must buy no second attempt at a daily.
        for attempt in self.open_attempts(player, now)? {
            self.spend_attempt(&attempt)?;
        }

        self.keep_finishes_anonymously(player)?;

        // The messages that are still kept up to date lose the player's name.
        self.outdate_posts_of(player, Day::oldest_open(now), now)?;
        let races = "SELECT race FROM racers WHERE player = ?";
        for race in self.all(races, [player], |row| row.get(0))? {
            self.outdate_lobby(race, now)?;
        }

        for table in PERSONAL_TABLES {
            self.execute(&format!("DELETE FROM {table} WHERE player = ?"), [player])?;
        }

        self.execute("UPDATE host SET has_remnants = 1", [])?;
        Ok(())
    }
}

fn as_json(row: &Row) -> rusqlite::Result<Value> {
    let mut fields = Map::new();
    for name in row
        .as_ref()
        .column_names()
        .filter(|name| !WITHHELD_COLUMNS.contains(name))
    {
        let value = match row.get_ref(name)? {
            ValueRef::Null => Value::Null,
            ValueRef::Integer(id) if ID_COLUMNS.contains(&name) => {
                id.cast_unsigned().to_string().into()
            }
            ValueRef::Integer(ms) if name.ends_with("_at") => Timestamp::from_millisecond(ms)
                .map_or(ms.into(), |moment| moment.to_string().into()),
            ValueRef::Integer(number) => number.into(),
            ValueRef::Real(number) => number.into(),
            // A state that is damaged is handed over as the text that it is.
            ValueRef::Text(json)
                if name == "state"
                    && let Ok(state) = serde_json::from_slice(json) =>
            {
                state
            }
            ValueRef::Text(text) => String::from_utf8_lossy(text).into(),
            ValueRef::Blob(bytes) => bytes
                .iter()
                .map(|byte| format!("{byte:02x}"))
                .collect::<String>()
                .into(),
        };
        fields.insert(name.into(), value);
    }
    Ok(fields.into())
}
