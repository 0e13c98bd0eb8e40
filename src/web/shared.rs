//! What every handler shares, and the ways from a handler to a use case.

use std::sync::Arc;

use parking_lot::Mutex;

use super::discord::Discord;
use super::error::WebError;
use super::limits::{self, Allowance, Sockets};
use super::selections::Selections;
use super::watchers::Watchers;
use crate::app::{self, App};
use crate::runtime::{Clock, Lane, Workers};
use crate::view::PlayerId;

pub struct Web {
    app: Arc<App>,
    workers: Workers,
    pub discord: Option<Discord>,
    pub clock: Clock,
    pub watchers: Watchers,
    pub selections: Selections,
    pub sockets: Sockets,
    /// Each door has its own, so that a flood at one does not shut the other.
    pub link_sign_ins: Mutex<Allowance>,
    pub activity_sign_ins: Mutex<Allowance>,
}

impl Web {
    pub fn new(app: Arc<App>, discord: Option<Discord>, clock: Clock) -> Self {
        Self {
            app,
            workers: Workers::default(),
            discord,
            clock,
            watchers: Watchers::default(),
            selections: Selections::default(),
            sockets: Sockets::default(),
            link_sign_ins: Mutex::new(limits::LINK_SIGN_INS.allowance()),
            activity_sign_ins: Mutex::new(limits::ACTIVITY_SIGN_INS.allowance()),
        }
    }

    /// Runs a use case for a player, off the async threads and within their share of the workers.
    pub async fn work_for<T: Send + 'static>(
        &self,
        player: PlayerId,
        lane: Lane,
        job: impl FnOnce(&App) -> app::Result<T> + Send + 'static,
    ) -> Result<T, WebError> {
        let app = Arc::clone(&self.app);

        Ok(self
            .workers
            .run_for(player, lane, move || job(&app))
            .await??)
    }

    /// Runs a use case for someone who is not yet known, on threads that no player waits for.
    pub async fn work_for_stranger<T: Send + 'static>(
        &self,
        job: impl FnOnce(&App) -> app::Result<T> + Send + 'static,
    ) -> Result<T, WebError> {
        let app = Arc::clone(&self.app);

        Ok(self.workers.run_in_background(move || job(&app)).await??)
    }
}
