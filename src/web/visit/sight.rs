//! Stopping a game's timer once no page has that game in sight.
//!
//! A socket that merely breaks stops nothing, since its player may be playing on offline.

use super::{Frames, Visit};
use crate::app::PageVisibility;
use crate::model::GameId;
use crate::web::error::WebError;
use crate::web::frames::ServerFrame;

impl Visit<'_> {
    /// Returns the frame that says where the timer then stands.
    pub(super) async fn set_hidden(&mut self, is_hidden: bool) -> Frames {
        let Some(game) = self.open_game().map(|open| open.key.game) else {
            return Ok(Vec::new());
        };

        self.onlooker = (!is_hidden).then(|| self.web.onlookers.join(game));

        self.settle_timer(game).await
    }

    /// Lets go of a game that the page had in sight, if it has since gone on to something else.
    pub(super) async fn look_away_from_earlier_game(&mut self) -> Result<(), WebError> {
        let open = self.open_game().map(|open| open.key.game);
        let earlier = self.onlooker.take_if(|it| Some(it.game()) != open);

        if let Some(game) = earlier.map(|onlooker| onlooker.game()) {
            self.settle_timer(game).await?;
        }

        Ok(())
    }

    async fn settle_timer(&self, game: GameId) -> Frames {
        let visibility = PageVisibility::hidden_if(!self.web.onlookers.any_at(game));
        let settling =
            self.run(move |app, request| app.set_page_visibility(request, game, visibility));

        match settling.await {
            Ok(timer) => Ok(vec![ServerFrame::Timer {
                elapsed: timer.elapsed.as_millis() as u64,
                runs_for: timer.runs_for.as_millis() as u64,
            }]),
            Err(error) if error.is_only_a_refusal() => Ok(Vec::new()),
            Err(error) => Err(error),
        }
    }
}
