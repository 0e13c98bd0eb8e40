//! Playing one puzzle in one style.

use crate::support::{Player, Seen};
use crate::thumb::Thumb;
use crate::walkthrough::{self, Notes, Step};

/// A player who keeps light notes writes in a cell once it has no more candidates than this.
const FEW_CANDIDATES: usize = 3;

/// For fewer cells than this, the keypad is as quick as the cage's panel.
const MANY_CELLS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Makes no notes.
    Bare,
    /// Notes only the cells that a step leaves with few candidates, and keeps those up.
    Light,
    /// Starts with Auto notes, and makes every elimination in them.
    KeptUp,
}

/// Plays `player`'s game to its end, and returns how many taps that took.
///
/// `scribe` has the same puzzle and types in each step, so its notes say what the player's should
/// come to. Its moves are not counted.
pub async fn play(player: Player, mut scribe: Player, style: Style) -> usize {
    let has_cage_panel = player.board.button("sets").is_some();
    let mut thumb = Thumb::new(player);

    scribe.tap("more").await;
    scribe.tap("auto").await;
    if style == Style::KeptUp {
        thumb.tap("more").await;
        thumb.tap("auto").await;
    }

    for step in walkthrough::steps(&mut scribe).await {
        if style != Style::Bare && !step.eliminations.is_empty() {
            scribe.place(&step.eliminations.join(" ")).await;
            let candidates = walkthrough::notes(&mut scribe).await;

            if has_cage_panel {
                use_cage_panel(&mut thumb, &step, &candidates).await;
            }
            keep_up_notes(&mut thumb, &step, &candidates).await;
        }

        if let Some((cell, digit)) = step.placement() {
            scribe.place(&step.placements.join(" ")).await;
            thumb.place(cell, digit).await;
        }
    }

    assert!(thumb.player.board.text().contains("Solved"));
    thumb.taps
}

async fn use_cage_panel(thumb: &mut Thumb, step: &Step, candidates: &Notes) {
    let notes = walkthrough::notes(&mut thumb.player).await;
    let is_behind = |cell: &usize| {
        notes
            .get(cell)
            .is_some_and(|own| !own.is_subset(&candidates[cell]))
    };
    let cells_behind = step.changed_cells().into_iter().filter(is_behind).count();

    if let Some(cage) = step.needy_cage().filter(|_| cells_behind >= MANY_CELLS) {
        thumb.clear_around(cage).await;
    }
}

async fn keep_up_notes(thumb: &mut Thumb, step: &Step, candidates: &Notes) {
    let notes = walkthrough::notes(&mut thumb.player).await;

    for cell in thumb.route(step.changed_cells()) {
        let own = notes.get(&cell).cloned().unwrap_or_default();
        let possible = &candidates[&cell];

        if !own.is_empty() {
            thumb.change_notes(cell, &own, &(&own & possible)).await;
        } else if possible.len() <= FEW_CANDIDATES {
            thumb.change_notes(cell, &own, possible).await;
        }
    }
}
