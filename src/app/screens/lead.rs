//! Leading somebody through their very first puzzle, from one easy blank to the next.
//!
//! What costs a beginner their minutes is finding a cell that can be filled at all. So in that one
//! game the cursor finds it for them. It goes by the digits in sight, and never by the solution.

use crate::model::{Origin, Player, SavedGame};
use crate::puzzle::{Level, Variant};
use crate::view::Lead;

/// The blank to fill next, if this is a game that leads its player and such a blank exists.
pub fn lead(player: &Player, saved: &SavedGame) -> Option<Lead> {
    let board = saved.board();
    if !is_led(player, saved) || !board.conflicts().is_empty() || board.has_dead_end() {
        return None;
    }

    let layout = board.layout();
    let digits = board.digits();
    let blanks = digits.blanks();
    let is_first = blanks.len() == saved.blanks();

    let last_of_a_house = layout.houses().find_map(|house| {
        Some(Lead {
            cell: (house.cells() & blanks).single()?,
            house: Some(house),
            is_first,
        })
    });

    last_of_a_house.or_else(|| {
        let has_one_digit_left =
            |&cell: &_| (layout.digits() - digits.digits_in(layout.peers(cell))).len() == 1;

        Some(Lead {
            cell: blanks.iter().find(has_one_digit_left)?,
            house: None,
            is_first,
        })
    })
}

/// In a contest a lead would be a head start, so only a casual game has one.
fn is_led(player: &Player, saved: &SavedGame) -> bool {
    let is_casual = matches!(
        saved.origin,
        Origin::Bank(_) | Origin::Replay(_) | Origin::Fresh
    );
    let is_easiest = saved.variant() == Variant::Mini && saved.level == Level::Easy;

    player.solved.is_empty() && is_casual && is_easiest
}
