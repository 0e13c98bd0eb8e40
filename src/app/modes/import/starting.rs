//! Making a game of an imported puzzle, once it is known to have one solution and to be no contest's.

use std::time::Duration;

use super::pending::{PendingImport, checksum};
use crate::app::contests::secrecy::LiveContests;
use crate::app::play::new_game::{self, Deal};
use crate::app::play::switch::switch_to;
use crate::app::play::taps::{answer_old_board, ask_or_act};
use crate::app::turn::Turn;
use crate::app::{App, AppError, Request, Result};
use crate::game::{Action, Board};
use crate::model::{GameId, Origin, SavedGame, Slot};
use crate::puzzle::format::Paste;
use crate::solve::{Budget, unique_solution};
use crate::view::{BoardKey, Notice, Opening, Panel, Purpose, Screen};

/// On a busy host a search gets little of the processor, and its guesses alone would not bound it.
const LONGEST_SEARCH: Duration = Duration::from_secs(5);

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
    let import = pending.and_then(|text| PendingImport::read(&text));

    match import {
        Some(import) => start(app, request, &import, leaving),
        None => Turn::run(app, request, |turn| answer_late_yes(turn, leaving)),
    }
}

/// The second tap of a double tap finds that the first has opened the import already.
fn answer_late_yes(turn: &mut Turn, leaving: Option<BoardKey>) -> Result<Screen> {
    match (turn.game_in(Slot::Side)?, leaving) {
        (Some(saved), Some(left)) if saved.id != left.game => answer_old_board(turn, saved),
        _ => Err(AppError::ImportGone),
    }
}

/// Opens the puzzle of a result that has been shared, as if it had been pasted.
pub fn open_shared(app: &App, request: &Request, game: GameId) -> Result<Screen> {
    let puzzle = app.read(|db| db.shared_puzzle(game))?;
    let import = PendingImport {
        paste: puzzle.ok_or(AppError::GameGone)?.into(),
        purpose: Purpose::Play,
    };

    app.allowances.spend_on_slow_job(request)?;

    start(app, request, &import, None)
}

pub fn start(
    app: &App,
    request: &Request,
    import: &PendingImport,
    leaving: Option<BoardKey>,
) -> Result<Screen> {
    // The search can take seconds, so it comes before the turn, which holds up the player's taps.
    let deal = examine(app, request, &import.paste)?;

    Turn::run(app, request, |turn| {
        let screen = match turn.game_in(Slot::Side)? {
            Some(saved) if is_in_play_as(&saved, &import.paste, &deal) => switch_to(turn, saved)?,
            _ => begin(turn, import, deal, leaving)?,
        };

        match &screen {
            // Any other panel or notice is about the game that was in the import's place.
            Screen::Board(view)
                if import.purpose == Purpose::Hint
                    && view.panel == Panel::Keypad
                    && view.notice == Notice::None =>
            {
                let saved = turn.load_own_game(view.key.game)?;
                ask_or_act(turn, saved, &Action::ShowHint)
            }
            _ => Ok(screen),
        }
    })
}

/// Whether the player has this game already. Another position of its puzzle is another game.
fn is_in_play_as(saved: &SavedGame, paste: &Paste, deal: &Deal) -> bool {
    let has_same_entries = saved.board().state().entries == deal.board.state().entries;

    *saved.board().puzzle() == paste.puzzle && (paste.workings.is_empty() || has_same_entries)
}

fn begin(
    turn: &mut Turn,
    import: &PendingImport,
    deal: Deal,
    leaving: Option<BoardKey>,
) -> Result<Screen> {
    // The puzzle is too long for a button, so it waits with the player in case they must be asked.
    let text = import.write();
    let opening = Opening::Import(checksum(&text));
    turn.player.pending_import = Some(text);

    new_game::begin(turn, &opening, leaving, |turn| {
        turn.player.pending_import = None;
        Ok(deal)
    })
}

/// Solves and grades a puzzle, unless it cannot or may not be played.
pub fn examine(app: &App, request: &Request, Paste { puzzle, workings }: &Paste) -> Result<Deal> {
    let live = app.read(|db| LiveContests::read(db, request))?;
    live.refuse_lookalike(puzzle)?;

    let solution = unique_solution(puzzle, Budget::DEFAULT.with_time_limit(LONGEST_SEARCH))?;
    live.refuse_solution(&solution)?;

    let board = Board::with_workings(puzzle.clone(), solution, workings);
    if board.digits() == solution {
        return Err(AppError::AlreadyFull);
    }

    Ok(Deal::graded(Origin::Imported, board))
}
