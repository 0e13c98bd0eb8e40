//! A co-op board as its channel sees it.

use std::time::Duration;

use super::{GridView, Title};
use crate::game::Outcome;
use crate::model::GameId;

#[derive(Clone, Debug)]
pub struct CoopView {
    pub game: GameId,
    pub title: Title,
    /// The solution if it was given up, and otherwise the board as it stands.
    pub grid: GridView,
    /// Unset while it is in play. One that has lapsed counts as abandoned.
    pub outcome: Option<Outcome>,
    pub time: Duration,
    pub contributions: Vec<Contribution>,
}

/// How many cells one player has filled. Once the game is over, only right digits count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contribution {
    /// Unset for the digits of all those who have deleted their data.
    pub name: Option<String>,
    pub cells: usize,
}
