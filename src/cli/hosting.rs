//! Running the bot, as the environment configures it.

use std::env::{self, VarError};
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail, ensure};
use jiff::SignedDuration;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::database;
use crate::app::App;
use crate::bot::{self, Config};
use crate::runtime::{Clock, stop_signal, supervise};
use crate::store::Store;

pub fn run_bot() -> Result<()> {
    let config = read_config()?;

    log_from(Level::INFO);
    let app = open_app(&database::path(), &config.clock)?;

    supervise(async |pool| bot::run(app, config, pool, stop_signal()?).await)
}

fn read_config() -> Result<Config> {
    let token = read_token()?;
    let discord_url: Option<reqwest::Url> = variable("NONET_DISCORD_URL", "a URL")?;
    let health_address = variable("NONET_HEALTH", "an address such as 127.0.0.1:8080")?;

    // The clock can be moved only against a stand-in, so that a stray variable harms no real
    // streak.
    let clock = Clock::default();
    if discord_url.is_some()
        && let Some(seconds) = variable::<i32>("NONET_CLOCK_SHIFT", "a number of seconds")?
    {
        clock.shift(SignedDuration::from_secs(seconds.into()));
    }

    Ok(Config {
        token,
        discord_url: discord_url.map(String::from),
        health_address,
        clock,
    })
}

fn read_token() -> Result<String> {
    let Some(token) = variable::<String>("DISCORD_TOKEN", "a bot's token")? else {
        bail!("DISCORD_TOKEN is not set; to try Nonet without Discord, run `nonet demo`");
    };

    let secret = token.trim_start_matches("Bot ");
    ensure!(
        secret.chars().all(|symbol| symbol.is_ascii_graphic()),
        "DISCORD_TOKEN holds spaces or other characters that no token has"
    );

    Ok(token)
}

/// An empty variable counts as unset. Its value is never repeated, since it may be a secret.
fn variable<T: FromStr>(name: &str, expected: &str) -> Result<Option<T>> {
    let unreadable = || anyhow!("{name} must be {expected}");

    match env::var(name).as_deref().map(str::trim) {
        Ok("") | Err(VarError::NotPresent) => Ok(None),
        Ok(text) => text.parse().map(Some).map_err(|_| unreadable()),
        Err(VarError::NotUnicode(_)) => Err(unreadable()),
    }
}

/// Opens the database as its one bot, upgrading it if need be.
pub fn open_app(path: &Path, clock: &Clock) -> Result<Arc<App>> {
    let store =
        Store::open_as_bot(path, clock.now()).with_context(|| database::cannot_use(path))?;

    Ok(Arc::new(App::new(store)))
}

/// Logs only Nonet's own lines, since serenity's can hold whole payloads, tokens included.
pub fn log_from(level: Level) {
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_target(false)
        .log_internal_errors(false);

    tracing_subscriber::registry()
        .with(lines)
        .with(Targets::new().with_target("nonet", level))
        .init();
}
