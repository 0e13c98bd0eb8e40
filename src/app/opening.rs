//! Opening the game that a button names. Each kind is opened in its own file.

use super::turn::Turn;
use super::{App, Request, Result, archive, casual, daily, import_export, lessons, race};
use crate::view::{BoardKey, Opening, Screen};

impl App {
    /// `leaving` is the game that the player has agreed to leave for it, if they were asked.
    pub fn open(
        &self,
        request: &Request,
        opening: &Opening,
        leaving: Option<BoardKey>,
    ) -> Result<Screen> {
        match *opening {
            Opening::Casual {
                variant,
                level,
                visibility,
            } => Turn::run(self, request, |turn| {
                casual::open_unseen(turn, variant, level, visibility, leaving)
            }),
            Opening::Bank { id, visibility } => Turn::run(self, request, |turn| {
                casual::open_by_id(turn, id, visibility, leaving)
            }),
            Opening::Daily(variant, day) => Turn::run(self, request, |turn| {
                daily::start(turn, variant, day, leaving)
            }),
            Opening::Archive(variant, day, consent) => Turn::run(self, request, |turn| {
                archive::open(turn, variant, day, consent, leaving)
            }),
            Opening::Race(id) => {
                Turn::run(self, request, |turn| race::open_board(turn, id, leaving))
            }
            Opening::Practice(technique) => Turn::run(self, request, |turn| {
                lessons::open_practice(turn, technique, leaving)
            }),
            Opening::Import(checksum) => {
                import_export::open_pending(self, request, checksum, leaving)
            }
        }
    }
}
