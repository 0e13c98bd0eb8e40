//! The bot from its start to its stop: which tasks run, and what ends them.

use std::pin::pin;
use std::sync::Arc;

use anyhow::{Error, Result};
use tokio::runtime::Handle;
use tokio::sync::broadcast::Receiver;
use tokio::task::spawn_blocking;

use super::health::{self, HealthChecks};
use super::publisher::Publisher;
use super::startup::{self, BotConfig};
use super::{Bot, BotError, chores, gateway, refusals, sharing};
use crate::app::App;
use crate::model::Change;
use crate::runtime::{ShareQueue, Tasks, WorkError};

/// Runs until `stop` or a fatal error, and then lets the requests under way finish.
///
/// The work is done on `pool`. Watching it and reporting its health stay on the caller's runtime.
pub async fn run(
    app: Arc<App>,
    config: BotConfig,
    shares: ShareQueue,
    pool: &Handle,
    stop: impl Future<Output = ()>,
) -> Result<()> {
    let mut stop = pin!(stop);
    let changes = app.rare_changes();

    let health_listener = match config.health_address {
        Some(address) => Some(health::listen(address).await?),
        None => None,
    };
    let (bot, gateway) = tokio::select! {
        prepared = pool.spawn(startup::prepare(Arc::clone(&app), config)) => prepared??,
        () = &mut stop => return Ok(()),
    };

    let manager = gateway.manager();
    let parts = HealthChecks {
        bot,
        shards: Arc::clone(&gateway.shards),
        publisher: Arc::new(Publisher::default()),
    };

    let mut tasks = Tasks::default();
    tasks.spawn(pool, "the gateway", gateway.run());
    tasks.spawn(pool, "the publisher", run_timers(parts.clone()));
    tasks.spawn(
        pool,
        "the listener for changes",
        relay_changes(Arc::clone(&parts.bot), changes),
    );
    tasks.spawn(
        pool,
        "the sharing of results",
        sharing::post_from_grid(Arc::clone(&parts.bot), shares),
    );

    tasks.spawn(pool, "the refusals", refusals::send(Arc::clone(&parts.bot)));
    if let Some(listener) = health_listener {
        let endpoint = health::serve(listener, parts.clone());
        tasks.spawn(&Handle::current(), "the health endpoint", endpoint);
    }

    let outcome = tokio::select! {
        () = stop => Ok(()),
        error = tasks.first_failure() => Err(error),
        error = parts.shards.watch(&manager, pool) => Err(error),
        error = parts.publisher.watch() => Err(error),
    };

    drop(tasks);
    gateway::close(&manager).await;
    parts.bot.admission.drain().await;

    // A host who stops the bot may be about to go back to the copy that an upgrade has left.
    if let Err(error) = erase_from_upgrade_copies(app).await {
        error.log();
    }

    outcome.inspect(|()| tracing::info!("stopped, with every move saved"))
}

/// This asks for none of the background threads, which tasks on a stuck pool may hold for ever.
async fn erase_from_upgrade_copies(app: Arc<App>) -> Result<(), BotError> {
    let erasing = spawn_blocking(move || app.erase_from_upgrade_copies());

    Ok(erasing.await.map_err(|_| WorkError::Panicked)??)
}

/// Runs everything that the bot does by itself, once it knows which servers it is in.
async fn run_timers(parts: HealthChecks) -> Error {
    let bot = &parts.bot;
    bot.membership.until_known(parts.shards.count()).await;

    tokio::select! {
        never = parts.publisher.run(bot) => never,
        never = chores::tidy_regularly(bot) => never,
        never = chores::make_dailies_ahead(bot) => never,
        never = chores::scrub_after_deletions(bot) => never,
    }
}

async fn relay_changes(bot: Arc<Bot>, changes: Receiver<Change>) -> Error {
    bot.prompts.relay(changes).await;

    anyhow::anyhow!("changes are no longer announced")
}
