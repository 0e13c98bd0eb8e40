//! All that the page shows at one time.

use serde::Serialize;

use super::card::Card;
use super::grid::GridJson;
use super::marks::MarksJson;

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ScreenJson {
    pub title: String,
    pub game: Option<u64>,
    pub revision: u32,
    pub theme: &'static str,
    /// The timer, in milliseconds.
    pub elapsed: u64,
    /// How much longer the timer runs if nothing is done.
    pub runs_for: u64,
    /// How things stand, or what has just happened.
    pub notice: String,
    /// Why a move was not made. The page keeps this in sight until it can have been read.
    pub refusal: String,
    /// Only a game in play has this.
    pub play: Option<PlayJson>,
    /// There is none before Start, nor during a pause.
    pub grid: Option<GridJson>,
    pub marks: Option<MarksJson>,
    pub card: Option<Card>,
    pub is_solved: bool,
    pub is_home: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PlayJson {
    pub can_undo: bool,
    pub can_redo: bool,
    pub shows_mistakes: bool,
    pub is_contest: bool,
    pub is_coop: bool,
    /// What a practice game asks for, or that this daily is not today's.
    pub task: Option<String>,
    /// What a first game says while no cell is selected, and what it says once one is.
    pub guide: Option<[String; 2]>,
    /// The blank to which a very first game leads its player.
    pub lead: Option<usize>,
}
