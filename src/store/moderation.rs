//! Storing and listing a server's voids and exclusions. `model/rulings.rs` says what follows from them.
//!
//! An exclusion is a keyed hash, so that it outlasts the deletion of its player's data. The boards
//! go by a second row with the player's id, which is put back as soon as they are seen again.

use std::collections::{BTreeSet, HashSet};

use super::{Db, Result};
use crate::calendar::Day;
use crate::model::{PlayerId, RulingList, Rulings, ServerId};

impl Db<'_> {
    pub fn rulings(&self, server: ServerId) -> Result<Rulings> {
        let excluded = "SELECT player FROM excluded_players WHERE server = ?";
        let voids = "SELECT player, day FROM voids WHERE server = ?";

        Ok(Rulings {
            excluded: HashSet::from_iter(self.all(excluded, [server], |row| row.get(0))?),
            voids: BTreeSet::from_iter(self.all(voids, [server], |row| row.try_into())?),
        })
    }

    pub fn ruling_list(&self, server: ServerId) -> Result<RulingList> {
        let names = "SELECT name FROM excluded_players WHERE server = ? ORDER BY name";
        let excluded: Vec<String> = self.all(names, [server], |row| row.get(0))?;
        let hashes = self.all(
            "SELECT 1 FROM exclusions WHERE server = ?",
            [server],
            |_| Ok(()),
        )?;

        let voids = "SELECT day, name FROM voids LEFT JOIN members USING (server, player)
            WHERE server = ? ORDER BY day DESC";

        Ok(RulingList {
            excluded_unnamed: hashes.len().saturating_sub(excluded.len()),
            excluded,
            voids: self.all(voids, [server], |row| row.try_into())?,
        })
    }

    pub fn is_void(&self, server: ServerId, day: Day, player: PlayerId) -> Result<bool> {
        let sql = "SELECT 1 FROM voids WHERE server = ? AND day = ? AND player = ?";
        self.exists(sql, (server, day, player))
    }

    pub fn add_void(&self, server: ServerId, day: Day, player: PlayerId) -> Result<()> {
        let sql = "INSERT INTO voids (server, day, player) VALUES (?, ?, ?)";
        self.execute(sql, (server, day, player))?;
        Ok(())
    }

    pub fn delete_void(&self, server: ServerId, day: Day, player: PlayerId) -> Result<()> {
        let sql = "DELETE FROM voids WHERE server = ? AND day = ? AND player = ?";
        self.execute(sql, (server, day, player))?;
        Ok(())
    }

    pub fn is_excluded(&self, server: ServerId, player: PlayerId) -> Result<bool> {
        let sql = "SELECT 1 FROM exclusions WHERE server = ? AND hash = ?";
        self.exists(sql, (server, self.exclusion_hash(server, player)?))
    }

    /// Excluding someone again only brings their name up to date.
    pub fn exclude(&self, server: ServerId, player: PlayerId, name: &str) -> Result<()> {
        self.execute(
            "INSERT OR IGNORE INTO exclusions (server, hash) VALUES (?, ?)",
            (server, self.exclusion_hash(server, player)?),
        )?;
        self.execute(
            "REPLACE INTO excluded_players (server, player, name) VALUES (?, ?, ?)",
            (server, player, name),
        )?;
        Ok(())
    }

    pub fn readmit(&self, server: ServerId, player: PlayerId) -> Result<()> {
        self.execute(
            "DELETE FROM exclusions WHERE server = ? AND hash = ?",
            (server, self.exclusion_hash(server, player)?),
        )?;
        self.execute(
            "DELETE FROM excluded_players WHERE server = ? AND player = ?",
            (server, player),
        )?;
        Ok(())
    }

    fn exclusion_hash(&self, server: ServerId, player: PlayerId) -> Result<Vec<u8>> {
        self.keyed_hash(&format!("{player} excluded from {server}"))
    }
}
