//! Everything about one player: handing it over, and erasing it.

use jiff::Timestamp;
use ring::hmac;
use rusqlite::Row;
use rusqlite::types::ValueRef;
use serde_json::{Map, Value};

use super::{Db, PlayerId, Result};
use crate::calendar::Day;
use crate::puzzle::Variant;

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

    pub fn delete_player(&self, player: PlayerId, now: Timestamp) -> Result<()> {
        for (variant, day) in self.attempts_since(player, Day::oldest_open(now))? {
            let hash = self.attempt_hash(player, variant, day)?;
            self.execute(
                "INSERT OR IGNORE INTO spent_attempts VALUES (?, ?)",
                (hash, day),
            )?;
        }
        self.outdate_posts_of(player, now)?;
        for race in self.all(
            "SELECT race FROM racers WHERE player = ?",
            [player],
            |row| row.get(0),
        )? {
            self.outdate_lobby(race, now)?;
        }
        PERSONAL_TABLES.into_iter().try_for_each(|table| {
            self.execute(&format!("DELETE FROM {table} WHERE player = ?"), [player])
                .map(drop)
        })
    }

    /// Whether the player had a go at that daily before they deleted their data.
    pub fn is_attempt_spent(&self, player: PlayerId, variant: Variant, day: Day) -> Result<bool> {
        self.exists(
            "SELECT 1 FROM spent_attempts WHERE hash = ?",
            [self.attempt_hash(player, variant, day)?],
        )
    }

    fn attempts_since(&self, player: PlayerId, oldest: Day) -> Result<Vec<(Variant, Day)>> {
        let sql = "SELECT variant, day FROM daily_results WHERE player = ?";
        let mut attempts: Vec<(Variant, Day)> = self.all(sql, [player], |row| row.try_into())?;
        attempts.extend(
            self.dailies_in_play(player)?
                .iter()
                .map(|(day, game)| (game.puzzle().variant(), *day)),
        );
        attempts.retain(|&(_, day)| day >= oldest);
        Ok(attempts)
    }

    fn attempt_hash(&self, player: PlayerId, variant: Variant, day: Day) -> Result<Vec<u8>> {
        let key: Vec<u8> = self
            .one("SELECT hash_key FROM host", [], |row| row.get(0))?
            .unwrap_or_default();
        let attempt = format!("{player} {} {}", variant.id(), day.0);
        Ok(
            hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, &key), attempt.as_bytes())
                .as_ref()
                .to_vec(),
        )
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
            ValueRef::Text(json) if name == "state" => {
                serde_json::from_slice(json).unwrap_or_default()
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
