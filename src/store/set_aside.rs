//! Games that cannot be read, because they are damaged or were written by a later release.
//!
//! Such a game is never deleted for that. It leaves its slot, so that it blocks no new game, and
//! otherwise keeps every byte. It goes back if it can ever be read again.

use super::games::read_game;
use super::{Db, Result};
use crate::model::GameId;

impl Db<'_> {
    /// Takes a game out of its slot. If it is a daily, the player's attempt stays spent.
    pub fn set_game_aside(&self, id: GameId) -> Result<()> {
        if let Some(attempt) = self.attempt_in_game(id)? {
            self.spend_attempt(&attempt)?;
        }

        self.execute(
            "UPDATE games SET set_aside = coalesce(slot, 'ended'), slot = NULL
                WHERE id = ? AND set_aside IS NULL",
            [id],
        )?;
        Ok(())
    }

    pub fn games_set_aside(&self) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE set_aside NOT NULL";
        self.all(sql, [], |row| row.get(0))
    }

    /// Puts a game back, if it can now be read and no other has taken its slot.
    pub fn restore_game(&self, id: GameId) -> Result<()> {
        let game = self.one("SELECT * FROM games WHERE id = ?", [id], |row| {
            Ok(read_game(row))
        })?;

        if game.flatten().is_some() {
            self.execute(
                "UPDATE OR IGNORE games SET slot = nullif(set_aside, 'ended'), set_aside = NULL
                    WHERE id = ? AND set_aside NOT NULL",
                [id],
            )?;
        }

        Ok(())
    }
}
