use std::time::Duration;
use strum::IntoEnumIterator;

use itertools::Itertools;
use jiff::Timestamp;
use rusqlite::types::ValueRef;
use rusqlite::{Params, Row, params};

use super::values::{At, at};
use super::{Db, GameId, PlayerId, RaceId, Result, StoreError, snapshot};
use crate::calendar::{Day, Zone};
use crate::game::Game;
use crate::generate::bank::BankId;
use crate::logic::Technique;
use crate::puzzle::{Level, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub id: GameId,
    /// Rises with every change, which tells a board that is out of date.
    pub revision: u32,
    pub player: PlayerId,
    pub origin: Origin,
    pub level: Level,
    pub hardest: Option<Technique>,
    pub public: bool,
    pub opened_at: Timestamp,
    /// For a game that is over, when it ended.
    pub touched_at: Timestamp,
    pub game: Game,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Bank(BankId),
    /// A bank puzzle that the player has already played, or seen solved.
    Replay(BankId),
    /// Generated for a player who has had the whole bank.
    Fresh,
    Daily(Day, Zone),
    Race(RaceId),
    Imported,
    Practice(Technique),
}

/// A player has at most one game going in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Casual,
    Daily(Variant),
    Race,
    /// Imported and practice games.
    Side,
}

impl SavedGame {
    pub fn variant(&self) -> Variant {
        self.game.puzzle().variant()
    }

    /// The time from `start` to the last change, pauses included.
    ///
    /// The game's own timer runs within that time. If it shows more, the host's clock has been set
    /// back meanwhile, and the time is not known.
    pub fn time_since(&self, start: Timestamp) -> Option<Duration> {
        // A player's requests can be dated a moment out of order.
        const TOLERANCE: Duration = Duration::from_secs(2);

        let time = Duration::try_from(self.touched_at.duration_since(start)).ok()?;
        let is_possible = time + TOLERANCE >= self.game.state().timer.counted;

        is_possible.then_some(time)
    }

    pub fn slot(&self) -> Slot {
        match self.origin {
            Origin::Bank(_) | Origin::Replay(_) | Origin::Fresh => Slot::Casual,
            Origin::Daily(..) => Slot::Daily(self.variant()),
            Origin::Race(_) => Slot::Race,
            Origin::Imported | Origin::Practice(_) => Slot::Side,
        }
    }
}

impl Slot {
    fn id(self) -> &'static str {
        match self {
            Self::Casual => "casual",
            Self::Daily(Variant::Killer) => "daily-killer",
            Self::Daily(Variant::Classic) => "daily-classic",
            Self::Race => "race",
            Self::Side => "side",
        }
    }
}

impl Origin {
    pub fn counts_in_stats(&self) -> bool {
        matches!(self, Self::Bank(_) | Self::Fresh | Self::Daily(..))
    }

    pub fn is_contest(&self) -> bool {
        matches!(self, Self::Daily(..) | Self::Race(_))
    }

    fn encode(&self) -> String {
        match self {
            Self::Bank(id) => format!("bank {id}"),
            Self::Replay(id) => format!("replay {id}"),
            Self::Fresh => "fresh".into(),
            Self::Daily(day, zone) => format!("daily {} {}", day.0, zone.name()),
            Self::Race(id) => format!("race {id}"),
            Self::Imported => "imported".into(),
            Self::Practice(technique) => format!("practice {}", technique.id()),
        }
    }

    pub(super) fn decode(text: &str) -> Option<Self> {
        Some(match text.split(' ').collect_vec()[..] {
            ["bank", id] => Self::Bank(BankId::parse(id)?),
            ["replay", id] => Self::Replay(BankId::parse(id)?),
            ["fresh"] => Self::Fresh,
            ["daily", day, zone] => Self::Daily(
                Day(day.parse().ok()?),
                Zone::named(zone).unwrap_or_default(),
            ),
            ["race", id] => Self::Race(RaceId(id.parse().ok()?)),
            ["imported"] => Self::Imported,
            ["practice", id] => Self::Practice(Technique::from_id(id)?),
            _ => return None,
        })
    }
}

impl Db<'_> {
    pub fn game(&self, id: GameId) -> Result<Option<SavedGame>> {
        self.find_game("SELECT * FROM games WHERE id = ?", [id])
    }

    pub fn game_in(&self, player: PlayerId, slot: Slot) -> Result<Option<SavedGame>> {
        self.find_game(
            "SELECT * FROM games WHERE player = ? AND slot = ?",
            (player, slot.id()),
        )
    }

    /// A damaged one is passed over: it can no longer be played, and is set aside when it is next opened.
    pub fn dailies_in_play(&self, player: PlayerId) -> Result<Vec<(Day, Game)>> {
        let mut dailies = Vec::new();
        for variant in Variant::iter() {
            match self.game_in(player, Slot::Daily(variant)) {
                Ok(Some(SavedGame {
                    origin: Origin::Daily(day, _),
                    game,
                    ..
                })) => dailies.push((day, game)),
                Ok(_) | Err(StoreError::DamagedGame(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(dailies)
    }

    pub fn game_owner(&self, id: GameId) -> Result<Option<PlayerId>> {
        self.one("SELECT player FROM games WHERE id = ?", [id], |row| {
            row.get(0)
        })
    }

    fn find_game(&self, sql: &str, params: impl Params) -> Result<Option<SavedGame>> {
        let found = self.one(sql, params, |row| {
            let is_set_aside = row.get_ref("set_aside")? != ValueRef::Null;
            let game = read_game(row).filter(|_| !is_set_aside);
            Ok((row.get("id")?, game))
        })?;

        found
            .map(|(id, game)| game.ok_or(StoreError::DamagedGame(id)))
            .transpose()
    }

    /// Stores a new game, and gives it its id.
    pub fn add_game(&self, saved: &mut SavedGame) -> Result<()> {
        let (state, history) = snapshot::encode(saved.game.state());
        self.execute(
            "INSERT INTO games (player, slot, revision, opened_at, touched_at, level, hardest, public, origin,
                puzzle, solution, state, history) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                saved.player,
                saved.slot().id(),
                saved.revision,
                At(saved.opened_at),
                At(saved.touched_at),
                saved.level,
                saved.hardest,
                saved.public,
                saved.origin.encode(),
                saved.game.puzzle(),
                saved.game.solution(),
                state,
                history,
            ],
        )?;
        saved.id = GameId(self.last_inserted_id());
        Ok(())
    }

    pub fn update_game(&self, saved: &SavedGame) -> Result<()> {
        let (state, history) = snapshot::encode(saved.game.state());
        self.execute(
            "UPDATE games SET revision = ?, touched_at = ?, public = ?, state = ?, history = ? WHERE id = ?",
            (saved.revision, At(saved.touched_at), saved.public, state, history, saved.id),
        )?;
        // Apart, so that an ordinary move leaves the index alone.
        if saved.game.outcome().is_some() {
            self.execute("UPDATE games SET slot = NULL WHERE id = ?", [saved.id])?;
        }
        Ok(())
    }

    /// Records that a game's result has been shared, and says whether this is the first time.
    pub fn mark_shared(&self, id: GameId) -> Result<bool> {
        self.execute(
            "UPDATE games SET shared = 1 WHERE id = ? AND NOT shared",
            [id],
        )
    }

    pub fn delete_game(&self, id: GameId) -> Result<()> {
        self.execute("DELETE FROM games WHERE id = ?", [id])
            .map(drop)
    }
}

pub(super) fn read_game(row: &Row) -> Option<SavedGame> {
    let text = |column| row.get_ref(column).ok()?.as_str().ok();
    let state = snapshot::decode(text("state")?, row.get_ref("history").ok()?.as_blob().ok()?)?;
    Some(SavedGame {
        id: row.get("id").ok()?,
        revision: row.get("revision").ok()?,
        player: row.get("player").ok()?,
        origin: Origin::decode(text("origin")?)?,
        level: row.get("level").ok()?,
        hardest: row.get("hardest").ok()?,
        public: row.get("public").ok()?,
        opened_at: at(row, "opened_at").ok()?,
        touched_at: at(row, "touched_at").ok()?,
        game: Game::restore(row.get("puzzle").ok()?, row.get("solution").ok()?, state)?,
    })
}
