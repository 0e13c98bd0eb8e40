//! What is remembered of a player between games.

use std::collections::HashSet;

use jiff::Timestamp;

use super::values::At;
use super::{Db, GameId, InteractionId, PlayerId, Result};
use crate::generate::bank::BankId;
use crate::puzzle::{Level, Variant};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    pub theme: Option<String>,
    /// Those of the last casual game.
    pub last_variant: Variant,
    pub last_level: Level,
    /// The game last shown or touched.
    pub current_game: Option<GameId>,
    /// Whether they have ever solved a puzzle.
    pub has_solved: bool,
    /// A puzzle that waits for a yes to replacing another game.
    pub pending_import: Option<String>,
}

impl Db<'_> {
    pub fn player(&self, id: PlayerId) -> Result<Player> {
        let found = self.one("SELECT * FROM players WHERE player = ?", [id], |row| {
            Ok(Player {
                id,
                theme: row.get("theme")?,
                last_variant: row.get("last_variant")?,
                last_level: row.get("last_level")?,
                current_game: row.get("current_game")?,
                has_solved: row.get("has_solved")?,
                pending_import: row.get("pending_import")?,
            })
        })?;
        Ok(found.unwrap_or(Player {
            id,
            ..Player::default()
        }))
    }

    pub fn save_player(&self, player: &Player) -> Result<()> {
        let Player {
            id,
            theme,
            last_variant,
            last_level,
            current_game,
            has_solved,
            pending_import,
        } = player;
        let values = (
            id,
            theme,
            last_variant,
            last_level,
            current_game,
            has_solved,
            pending_import,
        );
        self.execute("REPLACE INTO players VALUES (?, ?, ?, ?, ?, ?, ?)", values)
            .map(drop)
    }

    pub fn was_handled(&self, interaction: InteractionId) -> Result<bool> {
        self.exists("SELECT 1 FROM interactions WHERE id = ?", [interaction])
    }

    pub fn mark_handled(&self, interaction: InteractionId, now: Timestamp) -> Result<()> {
        self.execute(
            "INSERT OR IGNORE INTO interactions VALUES (?, ?)",
            (interaction, At(now)),
        )
        .map(drop)
    }

    /// The lines of one shelf of the bank that the player has met.
    pub fn had(&self, player: PlayerId, variant: Variant, level: Level) -> Result<HashSet<usize>> {
        let sql = "SELECT line FROM had WHERE player = ? AND variant = ? AND level = ?";
        let lines = self.all(sql, (player, variant, level), |row| row.get::<_, u32>(0))?;
        Ok(lines.into_iter().map(|line| line as usize).collect())
    }

    pub fn is_spent(&self, player: PlayerId, id: BankId) -> Result<bool> {
        let sql = "SELECT 1 FROM had WHERE player = ? AND variant = ? AND level = ? AND line = ? AND spent";
        self.exists(sql, (player, id.variant, id.level, id.line as u32))
    }

    /// A puzzle that is spent stays spent.
    pub fn mark_had(&self, player: PlayerId, id: BankId, spent: bool) -> Result<()> {
        self.execute(
            "INSERT INTO had VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET spent = spent OR excluded.spent",
            (player, id.variant, id.level, id.line as u32, spent),
        )
        .map(drop)
    }
}
