//! Puzzles in and out, as text.

use std::time::Duration;

use super::contests::LiveContests;
use super::dealing::Deal;
use super::{App, BoardKey, Opening, Origin, Problem, Request, Result, Screen, Slot, Title};
use crate::game::{Game, Refusal};
use crate::puzzle::Puzzle;
use crate::puzzle::format::{read_first, sudokupad_link};
use crate::solve::{Budget, unique_solution};

pub const LONGEST_IMPORT: usize = 6000;

/// On a busy host a search gets little of the processor, and its guesses alone would not bound it.
const LONGEST_SEARCH: Duration = Duration::from_secs(5);

#[derive(Clone, Debug)]
pub struct Export {
    pub title: Title,
    pub puzzle: String,
    pub link: String,
    /// The player's entries as typed moves.
    pub progress: Vec<String>,
}

impl App {
    pub fn import(&self, request: &Request, text: &str) -> Result<Screen> {
        if text.chars().count() > LONGEST_IMPORT {
            return Err(Problem::ImportTooLong);
        }
        self.allowances.spend(request)?;
        self.open_import(
            request,
            read_first(text).map_err(Problem::Unreadable)?,
            None,
        )
    }

    pub(super) fn open_pending_import(
        &self,
        request: &Request,
        wanted: u32,
        leaving: Option<BoardKey>,
    ) -> Result<Screen> {
        // The allowance was spent when the puzzle was pasted.
        let pending = self
            .store
            .read(|db| db.player(request.player))?
            .pending_import;
        let puzzle = pending
            .filter(|text| checksum(text) == wanted)
            .and_then(|text| text.parse().ok());
        self.open_import(request, puzzle.ok_or(Problem::ImportGone)?, leaving)
    }

    fn open_import(
        &self,
        request: &Request,
        puzzle: Puzzle,
        leaving: Option<BoardKey>,
    ) -> Result<Screen> {
        // The search can take seconds, so it comes before the turn, which would hold up the player's taps.
        let deal = deal_import(
            puzzle,
            &self
                .store
                .read(|db| LiveContests::read(db, request.player, request.now))?,
        )?;
        self.turn(request, |turn| {
            if let Some(saved) = turn
                .game_in(Slot::Side)?
                .filter(|saved| saved.game.puzzle() == deal.game.puzzle())
            {
                return turn.show_plainly(&saved);
            }
            // It is too long for a button, so it waits here in case the player has to be asked.
            let opening = Opening::Import(checksum(
                turn.player
                    .pending_import
                    .insert(deal.game.puzzle().to_string()),
            ));
            turn.begin(&opening, leaving, |turn| {
                turn.player.pending_import = None;
                Ok(deal)
            })
        })
    }

    pub fn export(&self, request: &Request) -> Result<Export> {
        self.turn(request, |turn| {
            let saved = turn.current_game()?;
            let game = &saved.game;
            if let Some(contest) = turn.contest_of(&saved)? {
                return Err(Problem::LiveContest(contest));
            }
            if game.is_paused() {
                return Err(Problem::Refused(Refusal::Paused));
            }
            let (puzzle, link) = (game.puzzle().to_string(), sudokupad_link(game.puzzle()));
            Ok(Export {
                title: Title::of(&saved),
                puzzle,
                link,
                progress: progress(game),
            })
        })
    }
}

fn checksum(text: &str) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(text.as_bytes());
    crc.sum()
}

fn deal_import(puzzle: Puzzle, live: &LiveContests) -> Result<Deal> {
    let refuse = |contest| Err(Problem::LiveContest(contest));
    live.resembling(&puzzle).map_or(Ok(()), refuse)?;
    let budget = Budget::DEFAULT.with_time_limit(LONGEST_SEARCH);
    let solution = unique_solution(&puzzle, budget).map_err(Problem::NotUnique)?;
    live.solved_by(&solution).map_or(Ok(()), refuse)?;
    if *puzzle.givens() == solution {
        return Err(Problem::AlreadyFull);
    }
    Ok(Deal::graded(Origin::Imported, Game::new(puzzle, solution)))
}

/// Digits come first: typed after the notes, they would clear some of them.
fn progress(game: &Game) -> Vec<String> {
    let (board, blanks) = (&game.state().board, game.puzzle().givens().blanks());
    let digits = blanks
        .iter()
        .filter_map(|cell| Some(format!("{}{}", cell.shorthand(), board[cell].digit?)));
    let noted = blanks
        .iter()
        .filter(|&cell| !board.visible_notes(cell).is_empty());
    digits
        .chain(noted.map(|cell| format!("{}+{}", cell.shorthand(), board[cell].notes)))
        .collect()
}
