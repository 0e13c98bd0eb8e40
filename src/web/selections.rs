//! The cells that each player of a co-op board has selected. None of this is stored.

use std::collections::{BTreeMap, HashMap};
use std::sync::atomic::{AtomicU64, Ordering};

use parking_lot::Mutex;
use tokio::sync::watch;

use super::frames::Teammate;
use crate::model::{GameId, Visitor};
use crate::puzzle::{Cell, CellSet};

/// What each page at one board has selected, by the page's number.
type SelectionsByPage = BTreeMap<u64, (Visitor, CellSet)>;

#[derive(Default)]
pub struct Selections {
    tables: Mutex<HashMap<GameId, watch::Sender<SelectionsByPage>>>,
    last_page: AtomicU64,
}

/// One page's place at a board. Its selection goes when this is dropped.
pub struct SharedSelection<'a> {
    selections: &'a Selections,
    game: GameId,
    page: u64,
    visitor: Visitor,
    table: watch::Sender<SelectionsByPage>,
    changes: watch::Receiver<SelectionsByPage>,
}

impl Selections {
    pub fn enter(&self, game: GameId, visitor: Visitor) -> SharedSelection<'_> {
        let mut tables = self.tables.lock();
        let table = tables.entry(game).or_default().clone();

        // A newcomer is told at once what the others have selected.
        let mut changes = table.subscribe();
        changes.mark_changed();

        SharedSelection {
            selections: self,
            game,
            page: self.last_page.fetch_add(1, Ordering::Relaxed),
            visitor,
            table,
            changes,
        }
    }
}

impl SharedSelection<'_> {
    pub fn select(&self, cells: CellSet) {
        self.table.send_modify(|table| {
            table.insert(self.page, (self.visitor.clone(), cells));
        });
    }

    /// Waits for a change, and returns the other players' selections.
    pub async fn next_teammates(&mut self) -> Vec<Teammate> {
        // Waiting fails only if every sender is gone, and `self` holds one.
        let _ = self.changes.changed().await;

        let table = self.changes.borrow_and_update();
        let others = table
            .iter()
            .filter(|(_, (visitor, _))| visitor.player != self.visitor.player);
        let teammate = |(&id, (visitor, cells)): (&u64, &(Visitor, CellSet))| Teammate {
            id,
            name: visitor.name.clone(),
            cells: cells.iter().map(Cell::index).collect(),
        };

        others.map(teammate).collect()
    }
}

impl Drop for SharedSelection<'_> {
    fn drop(&mut self) {
        let mut tables = self.selections.tables.lock();
        self.table
            .send_if_modified(|table| table.remove(&self.page).is_some());

        // This place's own receiver still counts.
        if self.table.receiver_count() == 1 {
            tables.remove(&self.game);
        }
    }
}
