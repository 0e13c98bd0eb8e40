//! The seats at a co-op board, and the board as one of its players has it.

use rusqlite::Row;

use super::{Db, Result, snapshot};
use crate::game::{Game, Seat, SeatId, Teamwork};
use crate::model::{GameId, Member, PlayerId, SavedGame, StoreError, Team};

/// One more than the notes that can be pressed on one picture, so that a tap's age can be told.
const SAVES_KEPT: usize = 10;

impl Db<'_> {
    pub(super) fn team(&self, game: GameId) -> Result<Team> {
        let sql = "SELECT id, player, name, is_opener, presence FROM coop_seats
            WHERE game = ? ORDER BY id";
        let members = self.all(sql, [game], read_member)?;

        let sql = "SELECT ledger FROM coops WHERE game = ?";
        let stored: Option<String> = self.one(sql, [game], |row| row.get(0))?;
        let ledger = stored.and_then(|text| snapshot::decode_ledger(&text));

        Ok(Team {
            members,
            ledger: ledger.ok_or(StoreError::DamagedGame(game))?,
            own_saves: Vec::new(),
        })
    }

    /// The game as `player` plays it. It is `None` if it is neither theirs nor one they sit at.
    pub fn as_played_by(
        &self,
        mut saved: SavedGame,
        player: PlayerId,
    ) -> Result<Option<SavedGame>> {
        let Some(mut team) = saved.team.take() else {
            return Ok((saved.player == Some(player)).then_some(saved));
        };
        let Some(seat_id) = team.member(player).map(|member| member.seat) else {
            return Ok(None);
        };

        let damaged = || StoreError::DamagedGame(saved.id);
        let sql = "SELECT state, history, saves FROM coop_seats WHERE id = ?";
        let stored = self.one(sql, [seat_id.0.cast_signed()], |row| Ok(read_seat(row)))?;
        let (seat, own_saves) = stored.flatten().ok_or_else(damaged)?;

        // Unless a request says what its player was looking at, that is their own last save.
        let teamwork = Teamwork {
            ledger: team.ledger.clone(),
            seat: seat_id,
            seen: own_saves.last().copied().unwrap_or(0),
            next_revision: saved.revision + 1,
        };
        team.own_saves = own_saves;

        let game = Game::restore(saved.board().clone(), seat).ok_or_else(damaged)?;
        Ok(Some(SavedGame {
            player: Some(player),
            game: game.in_team(teamwork),
            team: Some(team),
            ..saved
        }))
    }

    /// The co-op board that the player last joined, which may be over.
    pub(super) fn coop_joined_by(&self, player: PlayerId) -> Result<Option<GameId>> {
        let sql = "SELECT game FROM coop_seats WHERE player = ? AND presence = 'seated'";
        self.one(sql, [player], |row| row.get(0))
    }

    /// Adds an empty seat for the player, unless they have one. The first is the opener's.
    pub fn add_seat(&self, board: &SavedGame, player: PlayerId, name: &str) -> Result<()> {
        let stored = snapshot::encode_seat(&Seat::at(board.board()));
        let is_opener = board.team.is_none();

        self.execute(
            "INSERT INTO coop_seats (game, player, name, is_opener, presence, state, history, saves)
                VALUES (?1, ?2, ?3, ?4, 'left', ?5, ?6, '[]')
                ON CONFLICT DO UPDATE SET name = ?3",
            (board.id, player, name, is_opener, stored.state, stored.history),
        )?;
        Ok(())
    }

    /// Sits the player in their seat at this board, and has them leave any other.
    pub fn take_seat(&self, game: GameId, player: PlayerId) -> Result<()> {
        self.execute(
            "UPDATE coop_seats SET presence = 'left' WHERE player = ? AND presence = 'seated'",
            [player],
        )?;
        self.execute(
            "UPDATE coop_seats SET presence = 'seated' WHERE game = ? AND player = ?",
            (game, player),
        )?;
        Ok(())
    }

    /// Stores the seat and the ledger of a board that has just been given its new revision.
    pub(super) fn update_seat(&self, saved: &mut SavedGame) -> Result<()> {
        let (Some(team), Some(teamwork)) = (&mut saved.team, saved.game.teamwork()) else {
            return Ok(());
        };

        team.own_saves.push(saved.revision);
        team.own_saves
            .drain(..team.own_saves.len().saturating_sub(SAVES_KEPT));

        let stored = snapshot::encode_seat(saved.game.seat());
        let saves = serde_json::json!(team.own_saves).to_string();
        self.execute(
            "UPDATE coop_seats SET state = ?, history = ?, saves = ? WHERE id = ?",
            (
                stored.state,
                stored.history,
                saves,
                teamwork.seat.0.cast_signed(),
            ),
        )?;

        if team.ledger != teamwork.ledger {
            team.ledger = teamwork.ledger.clone();

            let sql = "UPDATE coops SET ledger = ? WHERE game = ?";
            self.execute(sql, (snapshot::encode_ledger(&team.ledger), saved.id))?;
            self.outdate_coop(saved.id, saved.touched_at)?;
        }

        saved.game.note_saved(saved.revision);
        Ok(())
    }
}

fn read_member(row: &Row) -> rusqlite::Result<Member> {
    Ok(Member {
        seat: SeatId(row.get::<_, i64>("id")?.cast_unsigned()),
        player: row.get("player")?,
        name: row.get("name")?,
        is_opener: row.get("is_opener")?,
        is_seated: row.get_ref("presence")?.as_str()? == "seated",
    })
}

fn read_seat(row: &Row) -> Option<(Seat, Vec<u32>)> {
    let text = |column| row.get_ref(column).ok()?.as_str().ok();
    let history = row.get_ref("history").ok()?.as_blob().ok()?;

    let seat = snapshot::decode_seat(text("state")?, history)?;
    Some((seat, serde_json::from_str(text("saves")?).ok()?))
}
