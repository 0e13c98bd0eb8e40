//! Which line a player's first game of a variant needs next.

use super::lead;
use crate::model::{Origin, Player, SavedGame};
use crate::puzzle::{Cage, Cell, Variant};
use crate::view::Guide;

/// A player who has entered this many digits has got the idea.
const DIGITS_TO_LEARN: usize = 4;

pub fn guide(player: &Player, saved: &SavedGame) -> Option<Guide> {
    // A practice game has a task of its own in that place.
    if player.solved.contains(&saved.variant()) || matches!(saved.origin, Origin::Practice(_)) {
        return None;
    }

    let board = saved.board();
    if !board.conflicts().is_empty() {
        return Some(Guide::Mend);
    }

    if board.has_dead_end() {
        return Some(Guide::DeadEnd);
    }

    let cursor = saved.game.seat().keypad.cursor;
    if let Some(lead) = lead(player, saved).filter(|lead| lead.cell == cursor) {
        return Some(Guide::Lead(lead));
    }

    // The first tap picks a box, and the second a cell of it.
    let digits_entered = saved.blanks() - board.digits().blanks().len();
    match (digits_entered, saved.revision) {
        (0, 0) => Some(opening_line(player, saved)),
        (0, 1) => Some(Guide::Move),
        (0, _) => Some(Guide::Enter),
        (1..DIGITS_TO_LEARN, _) => Some(Guide::Look),
        _ => None,
    }
}

/// The cell at which a first game starts, if it is one that shows its player where to begin.
pub fn first_cell(player: &Player, saved: &SavedGame) -> Option<Cell> {
    match first_cage(player, saved) {
        Some(cage) => Some(cage.head()),
        None => lead(player, saved).map(|lead| lead.cell),
    }
}

/// The cage at which a first Mini Killer starts: the smallest that has just one set of digits.
fn first_cage(player: &Player, saved: &SavedGame) -> Option<Cage> {
    let is_first =
        saved.variant() == Variant::MiniKiller && !player.solved.contains(&saved.variant());

    // In a contest, that would be a head start.
    if !is_first || saved.origin.is_contest() {
        return None;
    }

    let layout = saved.variant().layout();
    let cages = saved.board().puzzle().cages().iter().copied();

    cages
        .filter(|cage| cage.combinations(layout).len() == 1)
        .min_by_key(|cage| cage.cells.len())
}

fn opening_line(player: &Player, saved: &SavedGame) -> Guide {
    match first_cage(player, saved) {
        Some(cage) => Guide::FirstCage(cage, cage.combinations(saved.variant().layout())[0]),
        // Their covers have just given the rule.
        None if matches!(saved.origin, Origin::Daily(..) | Origin::Challenge(_)) => Guide::Begin,
        None => Guide::Rule,
    }
}
