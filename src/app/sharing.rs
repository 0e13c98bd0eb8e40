//! Puzzles in and out as text, and the rule that Nonet solves no live contest for anyone.

use super::dealing::Deal;
use super::turn::Turn;
use super::{App, GameId, Opening, Origin, Problem, Request, Result, Screen, Slot, Title, race};
use crate::calendar::Day;
use crate::game::{Game, Refusal};
use crate::puzzle::format::{read_first, sudokupad_link};
use crate::puzzle::{Cell, Grid, Puzzle};
use crate::solve::{Budget, unique_solution};
use crate::store::SavedGame;

pub const LONGEST_IMPORT: usize = 6000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    Daily(Day),
    Race,
}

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
        // The search can take seconds, so it comes before the turn, which would hold up the player's taps.
        let deal = deal_import(read_first(text).map_err(Problem::Unreadable)?)?;
        self.turn(request, |turn| turn.open_import(deal, None))
    }

    pub fn export(&self, request: &Request) -> Result<Export> {
        self.turn(request, |turn| {
            let saved = turn.current_game()?;
            let game = &saved.game;
            if let Some(contest) = turn.contest_of(&saved)? {
                return Err(Problem::LiveContest(contest));
            }
            if game.state().timer.paused && game.outcome().is_none() {
                return Err(Problem::Refused(Refusal::Paused));
            }
            let (puzzle, link) = (game.puzzle().to_string(), sudokupad_link(game.puzzle()));
            Ok(Export { title: Title::of(&saved), puzzle, link, progress: progress(game) })
        })
    }
}

impl Turn<'_> {
    pub(super) fn open_pending_import(&mut self, leaving: Option<GameId>) -> Result<Screen> {
        let puzzle = self.player.pending_import.as_deref().and_then(|text| text.parse().ok());
        self.open_import(deal_import(puzzle.ok_or(Problem::GameGone)?)?, leaving)
    }

    fn open_import(&mut self, deal: Deal, leaving: Option<GameId>) -> Result<Screen> {
        if let Some(contest) = self.contest_solved_by(deal.game.solution())? {
            return Err(Problem::LiveContest(contest));
        }
        if let Some(saved) =
            self.game_in(Slot::Side)?.filter(|saved| saved.game.puzzle() == deal.game.puzzle())
        {
            return self.show_plainly(&saved);
        }
        // It is too long for a button, so it waits here in case the player has to be asked.
        self.player.pending_import = Some(deal.game.puzzle().to_string());
        self.begin(&Opening::Import, leaving, |turn| {
            turn.player.pending_import = None;
            Ok(deal)
        })
    }

    /// The live contest that a game belongs to.
    pub(super) fn contest_of(&self, saved: &SavedGame) -> Result<Option<Contest>> {
        if saved.origin.is_contest() { self.contest_solved_by(saved.game.solution()) } else { Ok(None) }
    }

    /// Going by the solution also catches a contest's puzzle with some digits filled in.
    fn contest_solved_by(&self, solution: &Grid) -> Result<Option<Contest>> {
        let now = self.request.now;
        self.read(|db| {
            if let Some((day, variant)) = db.daily_solved_by(solution)? {
                let own = db.game_in(self.player.id, Slot::Daily(variant))?;
                let is_unfinished = own.is_some_and(|saved| saved.game.solution() == solution);
                return Ok((is_unfinished || day >= Day::oldest_open(now)).then_some(Contest::Daily(day)));
            }
            let Some(race) = db.race_solved_by(solution, now)? else { return Ok(None) };
            Ok(race::is_running(db, race, now)?.then_some(Contest::Race))
        })
    }
}

fn deal_import(puzzle: Puzzle) -> Result<Deal> {
    let solution = unique_solution(&puzzle, Budget::DEFAULT).map_err(Problem::NotUnique)?;
    if *puzzle.givens() == solution {
        return Err(Problem::AlreadyFull);
    }
    Ok(Deal::graded(Origin::Imported, Game::new(puzzle, solution)))
}

/// Digits come first: typed after the notes, they would clear some of them.
fn progress(game: &Game) -> Vec<String> {
    let (board, blanks) = (&game.state().board, game.puzzle().givens().blanks());
    let place = |cell: Cell| format!("{}{}", cell.row() + 1, cell.column() + 1);
    let digits = blanks.iter().filter_map(|cell| Some(format!("{}{}", place(cell), board[cell].digit?)));
    let noted = blanks.iter().filter(|&cell| !board.visible_notes(cell).is_empty());
    digits.chain(noted.map(|cell| format!("{}+{}", place(cell), board[cell].notes))).collect()
}
