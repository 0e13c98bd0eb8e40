//! Puzzles in and out, as text.

use std::time::Duration;

use super::contests::{self, LiveContests};
use crate::app::play::current_game;
use crate::app::play::new_game::{self, Deal};
use crate::app::play::switch::switch_to;
use crate::app::turn::Turn;
use crate::app::{App, AppError, Request, Result};
use crate::game::{Board, MoveError, typed};
use crate::model::{GameId, Origin, Slot};
use crate::puzzle::Puzzle;
use crate::puzzle::format::{read_first, sudokupad_link};
use crate::solve::{Budget, unique_solution};
use crate::view::{BoardKey, Export, Opening, Screen, Title};

/// The most characters that are read. It is also the most that Discord lets an option hold.
pub const LONGEST_IMPORT: usize = 6000;

/// On a busy host a search gets little of the processor, and its guesses alone would not bound it.
const LONGEST_SEARCH: Duration = Duration::from_secs(5);

impl App {
    pub fn import(&self, request: &Request, text: &str) -> Result<Screen> {
        if text.chars().count() > LONGEST_IMPORT {
            return Err(AppError::ImportTooLong);
        }
        self.allowances.spend_on_slow_job(request)?;

        open(self, request, read_first(text)?, None)
    }

    /// Writes out the current game.
    pub fn export(&self, request: &Request) -> Result<Export> {
        Turn::run(self, request, |turn| {
            let saved = current_game::load(turn)?;
            let board = saved.board();

            if let Some(contest) = turn.read(|db| contests::contest_of(db, &saved, request.now))? {
                return Err(AppError::LiveContest(contest));
            }
            if board.is_paused() {
                return Err(MoveError::Paused.into());
            }

            Ok(Export {
                title: Title::of(&saved),
                puzzle: board.puzzle().to_string(),
                sudokupad_link: sudokupad_link(board.puzzle()),
                progress: typed::transcript(board),
            })
        })
    }
}

/// Opens the import that the player was asked about. Its allowance was spent when it was pasted.
pub fn open_pending(
    app: &App,
    request: &Request,
    wanted_checksum: u32,
    leaving: Option<BoardKey>,
) -> Result<Screen> {
    let player = app.read(|db| db.player(request.player))?;
    let pending = player
        .pending_import
        .filter(|text| checksum(text) == wanted_checksum);
    let puzzle = pending.and_then(|text| text.parse().ok());

    open(app, request, puzzle.ok_or(AppError::ImportGone)?, leaving)
}

/// Opens the puzzle of a result that has been shared, as if it had been pasted.
pub fn open_shared(app: &App, request: &Request, game: GameId) -> Result<Screen> {
    let puzzle = app.read(|db| db.shared_puzzle(game))?;
    let puzzle = puzzle.ok_or(AppError::GameGone)?;

    app.allowances.spend_on_slow_job(request)?;

    open(app, request, puzzle, None)
}

fn open(app: &App, request: &Request, puzzle: Puzzle, leaving: Option<BoardKey>) -> Result<Screen> {
    // The search can take seconds, so it comes before the turn, which holds up the player's taps.
    let live = app.read(|db| LiveContests::read(db, request.player, request.now))?;
    let deal = examine(puzzle, &live)?;

    Turn::run(app, request, |turn| {
        if let Some(saved) = turn.game_in(Slot::Side)?
            && saved.board().puzzle() == deal.board.puzzle()
        {
            return switch_to(turn, saved);
        }

        // The puzzle is too long for a button, so it waits with the player in case they must be
        // asked.
        let text = deal.board.puzzle().to_string();
        let opening = Opening::Import(checksum(&text));
        turn.player.pending_import = Some(text);

        new_game::begin(turn, &opening, leaving, |turn| {
            turn.player.pending_import = None;
            Ok(deal)
        })
    })
}

/// Solves and grades a puzzle, unless it cannot or may not be played.
fn examine(puzzle: Puzzle, live: &LiveContests) -> Result<Deal> {
    if let Some(contest) = live.resembling(&puzzle) {
        return Err(AppError::LiveContest(contest));
    }

    let solution = unique_solution(&puzzle, Budget::DEFAULT.with_time_limit(LONGEST_SEARCH))?;
    if let Some(contest) = live.solved_by(&solution) {
        return Err(AppError::LiveContest(contest));
    }
    if *puzzle.givens() == solution {
        return Err(AppError::AlreadyFull);
    }

    Ok(Deal::graded(Origin::Imported, Board::new(puzzle, solution)))
}

/// Buttons hold this, so it must be the same in every release.
fn checksum(text: &str) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(text.as_bytes());
    crc.sum()
}
