//! Discord's side: commands, buttons, views as messages, and the posts that the bot makes by itself.

mod clock;
mod commands;
mod custom_id;
mod events;
mod failure;
mod gateway;
mod health;
mod last_boards;
mod messages;
mod publisher;
mod responder;
mod rest;
#[cfg(test)]
mod tests;
mod workers;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use serenity::all::{Http, UserId};
use tokio::task::JoinSet;

pub use clock::Clock;

use crate::app::App;
use failure::Failure;
use workers::Lane;

pub struct Config {
    pub token: String,
    /// A stand-in for Discord. With it set, nothing is sent anywhere else.
    pub discord_url: Option<String>,
    pub health_address: Option<SocketAddr>,
    pub clock: Clock,
}

/// What every handler shares.
struct Bot {
    app: Arc<App>,
    /// For channels, through serenity's rate limiter.
    http: Arc<Http>,
    /// For interactions, around it. It would keep a bucket for every tap for ever, and let one 429 stall all players.
    answers: Arc<Http>,
    user: UserId,
    clock: Clock,
    workers: workers::Workers,
    last_boards: last_boards::LastBoards,
    pace: publisher::Pace,
}

/// Runs until `stop` or a fatal error, and then lets the requests under way finish.
pub async fn run(app: Arc<App>, config: Config, stop: impl Future<Output = ()>) -> Result<()> {
    let mut stop = std::pin::pin!(stop);
    // Whatever can fail comes before the gateway, so that a failed start costs no identify.
    let health_listener = health::listen(config.health_address).await?;
    let (bot, mut gateway) = tokio::select! {
        prepared = gateway::prepare(app, config) => prepared?,
        () = &mut stop => return Ok(()),
    };
    let mut chores = JoinSet::new();
    chores.spawn(publisher::run(Arc::clone(&bot)));
    chores.spawn(tidy_for_ever(Arc::clone(&bot)));
    if let Some(listener) = health_listener {
        chores.spawn(health::serve(listener, Arc::clone(&bot), gateway.status()));
    }
    let outcome = tokio::select! {
        outcome = gateway.run() => outcome,
        () = stop => Ok(()),
    };
    chores.shutdown().await;
    gateway.close().await;
    bot.workers.drain().await;
    outcome.inspect(|()| tracing::info!("stopped, with every move saved"))
}

impl Bot {
    fn new(
        app: Arc<App>,
        http: Arc<Http>,
        answers: Arc<Http>,
        user: UserId,
        clock: Clock,
    ) -> Arc<Self> {
        let (workers, last_boards, pace) = Default::default();
        Arc::new(Self {
            app,
            http,
            answers,
            user,
            clock,
            workers,
            last_boards,
            pace,
        })
    }

    /// Runs a use case off the async threads.
    async fn work<T: Send + 'static, E: Into<Failure> + Send + 'static>(
        &self,
        lane: Lane,
        job: impl FnOnce(&App) -> Result<T, E> + Send + 'static,
    ) -> Result<T, Failure> {
        let app = Arc::clone(&self.app);
        self.workers
            .run(lane, move || job(&app))
            .await?
            .map_err(Into::into)
    }
}

async fn tidy_for_ever(bot: Arc<Bot>) {
    const GAP: Duration = Duration::from_secs(10 * 60);
    loop {
        let now = bot.clock.now();
        if let Err(failure) = bot.work(Lane::Background, move |app| app.tidy(now)).await {
            failure.log();
        }
        bot.last_boards.forget_expired();
        tokio::time::sleep(GAP).await;
        if let count @ 1.. = bot.workers.take_turned_away() {
            tracing::warn!("too busy for {count} requests in the last ten minutes");
        }
    }
}
