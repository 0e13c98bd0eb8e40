//! What every handler shares, and the two ways from a handler to a use case.

use std::sync::Arc;

use serenity::all::{ApplicationId, Http, UserId};
use tracing::Span;

use super::BotError;
use super::admission::Admission;
use super::grid_doors::GridDoors;
use super::last_boards::LastBoards;
use super::membership::Membership;
use super::messages::Links;
use super::pace::{CHANNEL_CALLS_A_SECOND, Pace, ROLE_CALLS_A_SECOND};
use super::pictures::PictureDesk;
use super::prompts::Prompts;
use crate::app::{self, App, Languages};
use crate::model::{Audience, Language, PlayerId, ServerId};
use crate::runtime::{Clock, Lane, Workers};

pub struct Bot {
    app: Arc<App>,
    pub discord: DiscordSide,
    pub clock: Clock,
    pub workers: Workers,
    pub admission: Admission,
    pub last_boards: LastBoards,
    pub membership: Membership,
    pub pace: Pace,
    pub role_pace: Pace,
    pub prompts: Prompts,
}

/// Who the bot is at Discord, its connections there, and the ways from there to the touch grid.
pub struct DiscordSide {
    pub application: ApplicationId,
    pub user: UserId,
    /// This one is for channels, and goes through serenity's rate limiter.
    pub channels: Http,
    /// This one is for interactions, and goes around the limiter.
    pub answers: Http,
    pub pictures: PictureDesk,
    pub grid_doors: GridDoors,
    pub links: Links,
}

impl Bot {
    pub fn new(app: Arc<App>, discord: DiscordSide, clock: Clock) -> Arc<Self> {
        Arc::new(Self {
            app,
            discord,
            clock,
            workers: Workers::default(),
            admission: Admission::default(),
            last_boards: LastBoards::default(),
            membership: Membership::default(),
            pace: Pace::new(CHANNEL_CALLS_A_SECOND),
            role_pace: Pace::new(ROLE_CALLS_A_SECOND),
            prompts: Prompts::default(),
        })
    }

    pub fn languages(&self) -> &Languages {
        self.app.languages()
    }

    /// The language of what the bot says in a server by itself.
    pub fn language_in(&self, server: ServerId) -> Language {
        self.languages().of(Audience::Server(server), None)
    }

    /// Runs a use case for a player, off the async threads and within their share of the workers.
    pub async fn work_for<T: Send + 'static>(
        &self,
        player: PlayerId,
        lane: Lane,
        job: impl FnOnce(&App) -> app::Result<T> + Send + 'static,
    ) -> Result<T, BotError> {
        let app = Arc::clone(&self.app);

        // A span does not follow its work to another thread by itself.
        let span = Span::current();
        let job = move || span.in_scope(|| job(&app));

        // A slow job gives way to everything else, so in a flood it need not keep the moves out.
        let _at_work = (lane == Lane::Quick).then(|| self.admission.begin_work());

        Ok(self.workers.run_for(player, lane, job).await??)
    }

    /// Runs a use case that no player is waiting for, off the async threads.
    pub async fn in_background<T: Send + 'static>(
        &self,
        job: impl FnOnce(&App) -> app::Result<T> + Send + 'static,
    ) -> Result<T, BotError> {
        let app = Arc::clone(&self.app);

        Ok(self.workers.run_in_background(move || job(&app)).await??)
    }
}
