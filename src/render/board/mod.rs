//! Drawing a grid.
//!
//! A view is first boiled down to a [`Scene`], which says what marks there are. The scene is then
//! painted, and described in words for a screen reader.

mod alt_text;
mod arrows;
mod cage_plans;
mod labels;
mod notes;
pub(super) mod outlines;
mod painter;
mod pictures;
pub(super) mod places;
mod scene;
pub(super) mod tints;

pub(super) use painter::paint;
pub use pictures::{board_picture, draft_picture, grid_picture, step_picture};
pub(super) use scene::Scene;
pub use tints::assign as cage_tints;
