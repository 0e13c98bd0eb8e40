//! How a co-op board stands: whether it has lapsed, who may end it, and each player's share.

use std::cmp::Reverse;

use jiff::SignedDuration;

use crate::app::{AppError, CoopError, Request, Result};
use crate::calendar::HostClock;
use crate::game::{Action, MoveError, Outcome};
use crate::model::SavedGame;
use crate::view::{Contribution, CoopView, GridView, Notice, Title};

/// A board that nobody touches for this long has lapsed.
pub const COOP_LIFE: SignedDuration = SignedDuration::from_hours(7 * 24);

pub fn has_lapsed(saved: &SavedGame, clock: HostClock) -> bool {
    saved.team.is_some()
        && saved.outcome().is_none()
        && clock.has_reached(saved.touched_at + COOP_LIFE)
}

pub fn view(saved: &SavedGame, clock: HostClock) -> CoopView {
    let board = saved.board();
    let grid = match saved.outcome() {
        Some(Outcome::Resigned) => GridView::plain(board.puzzle(), board.solution()),
        _ => GridView::of(board),
    };

    CoopView {
        game: saved.id,
        title: Title::of(saved),
        grid,
        outcome: saved
            .outcome()
            .or(has_lapsed(saved, clock).then_some(Outcome::Abandoned)),
        time: board.play_time(),
        contributions: contributions(saved, clock),
    }
}

/// The largest comes first. A game that is no co-op has none.
pub fn contributions(saved: &SavedGame, clock: HostClock) -> Vec<Contribution> {
    let Some(team) = &saved.team else {
        return Vec::new();
    };
    let board = saved.board();

    // During play, a count of right digits would tell which are wrong.
    let mut unclaimed = board.digits().filled() - board.puzzle().givens().filled();
    if saved.outcome().is_some() || has_lapsed(saved, clock) {
        unclaimed -= board.mistakes();
    }

    let mut contributions = Vec::new();
    for member in &team.members {
        let cells = team.ledger.cells_of(member.seat) & unclaimed;
        unclaimed -= cells;
        contributions.push(Contribution {
            name: Some(member.name.clone()),
            cells: cells.len(),
        });
    }
    contributions.sort_by_key(|share| Reverse(share.cells));

    if !unclaimed.is_empty() {
        contributions.push(Contribution {
            name: None,
            cells: unclaimed.len(),
        });
    }
    contributions
}

/// Fails for a board in play at which the player no longer sits.
pub fn require_seated(saved: &SavedGame) -> Result<()> {
    let member = match (&saved.team, saved.player) {
        (Some(team), Some(player)) => team.member(player),
        _ => None,
    };
    let is_away = member.is_some_and(|member| !member.is_seated);

    if is_away && saved.outcome().is_none() {
        return Err(CoopError::NotSeated.into());
    }
    Ok(())
}

/// Only its opener, or a member with Manage Server, can clear or end a co-op board.
pub fn require_right_to(action: &Action, saved: &SavedGame, request: &Request) -> Result<()> {
    let Some(team) = &saved.team else {
        return Ok(());
    };

    let is_opener = team
        .member(request.player)
        .is_some_and(|member| member.is_opener);
    let is_drastic = matches!(action, Action::Clear | Action::Resign);

    if is_drastic && !is_opener && !request.manages_server {
        return Err(AppError::Coop(CoopError::NotOpener));
    }
    Ok(())
}

/// What to tell a player of a refusal. One that a teammate caused names them.
pub fn notice_of(refusal: MoveError, saved: &SavedGame) -> Notice {
    let (MoveError::Overtaken { cell, by, digit }, Some(team)) = (&refusal, &saved.team) else {
        return Notice::Refused(refusal);
    };
    let teammate = team.members.iter().find(|member| member.seat == *by);

    Notice::Overtaken {
        name: teammate.map(|member| member.name.clone()),
        cell: *cell,
        digit: *digit,
    }
}
