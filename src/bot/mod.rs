//! Discord's side: commands, buttons, views as messages, and the posts that the bot makes by itself.

mod admission;
mod chores;
mod commands;
mod custom_id;
mod events;
mod failure;
mod gateway;
mod health;
mod incoming;
mod last_boards;
mod membership;
mod messages;
mod permissions;
mod publisher;
mod queries;
mod responder;
mod rest;
mod session;
mod shards;
mod startup;
#[cfg(test)]
mod tests;

use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::Result;
use serenity::all::{ApplicationId, Http, UserId};
use tokio::runtime::Handle;
use tokio::sync::Notify;

use crate::app::{App, PlayerId};
use crate::runtime::{Clock, Lane, Tasks, Workers};
use failure::Failure;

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
    /// For interactions, around that limiter.
    answers: Arc<Http>,
    application: ApplicationId,
    user: UserId,
    clock: Clock,
    workers: Workers,
    admission: admission::Admission,
    last_boards: last_boards::LastBoards,
    membership: membership::Membership,
    publisher: publisher::Publisher,
    /// Rung when a player has deleted their data.
    deletions: Notify,
}

/// Runs until `stop` or a fatal error, and then lets the requests under way finish.
///
/// The work is done on `pool`. Watching it and reporting its health stay on the caller's runtime.
pub async fn run(
    app: Arc<App>,
    config: Config,
    pool: &Handle,
    stop: impl Future<Output = ()>,
) -> Result<()> {
    let mut stop = std::pin::pin!(stop);

    let health_listener = match config.health_address {
        Some(address) => Some(health::listen(address).await?),
        None => None,
    };
    let (bot, gateway) = tokio::select! {
        prepared = pool.spawn(startup::prepare(app, config)) => prepared??,
        () = &mut stop => return Ok(()),
    };
    let shards = Arc::clone(&gateway.shards);
    let manager = gateway.manager();

    let mut tasks = Tasks::default();
    tasks.spawn(pool, "the gateway", gateway.run());
    tasks.spawn(
        pool,
        "the publisher",
        run_timers(Arc::clone(&bot), shards.count()),
    );
    if let Some(listener) = health_listener {
        let endpoint = health::serve(listener, Arc::clone(&bot), Arc::clone(&shards));
        tasks.spawn(&Handle::current(), "the health endpoint", endpoint);
    }

    let outcome = tokio::select! {
        () = stop => Ok(()),
        error = tasks.first_failure() => Err(error),
        error = shards.watch(&manager, pool) => Err(error),
        error = bot.publisher.watch() => Err(error),
    };

    drop(tasks);
    gateway::close(&manager).await;
    bot.admission.drain().await;

    outcome.inspect(|()| tracing::info!("stopped, with every move saved"))
}

/// Everything that the bot does by itself. It starts once the bot knows which servers it is in.
async fn run_timers(bot: Arc<Bot>, shard_count: u32) -> anyhow::Error {
    bot.membership.until_known(shard_count).await;

    tokio::select! {
        never = publisher::run(Arc::clone(&bot)) => never,
        never = chores::tidy_regularly(Arc::clone(&bot)) => never,
        never = chores::scrub_after_deletions(bot) => never,
    }
}

impl Bot {
    fn new(
        app: Arc<App>,
        http: Arc<Http>,
        answers: Arc<Http>,
        application: ApplicationId,
        user: UserId,
        clock: Clock,
    ) -> Arc<Self> {
        Arc::new(Self {
            app,
            http,
            answers,
            application,
            user,
            clock,
            workers: Workers::default(),
            admission: admission::Admission::default(),
            last_boards: last_boards::LastBoards::default(),
            membership: membership::Membership::default(),
            publisher: publisher::Publisher::default(),
            deletions: Notify::new(),
        })
    }

    /// Runs a use case for a player, off the async threads and within their share of the workers.
    async fn work_for<T, E>(
        &self,
        player: PlayerId,
        lane: Lane,
        job: impl FnOnce(&App) -> Result<T, E> + Send + 'static,
    ) -> Result<T, Failure>
    where
        T: Send + 'static,
        E: Into<Failure> + Send + 'static,
    {
        let app = Arc::clone(&self.app);
        let outcome = self
            .workers
            .run_for(player, lane, move || job(&app))
            .await?;

        outcome.map_err(Into::into)
    }

    /// Runs a use case that no player is waiting for, off the async threads.
    async fn in_background<T, E>(
        &self,
        job: impl FnOnce(&App) -> Result<T, E> + Send + 'static,
    ) -> Result<T, Failure>
    where
        T: Send + 'static,
        E: Into<Failure> + Send + 'static,
    {
        let app = Arc::clone(&self.app);
        let outcome = self.workers.run_in_background(move || job(&app)).await?;

        outcome.map_err(Into::into)
    }
}
