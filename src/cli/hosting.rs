//! Running the bot: against Discord, or as the demo.

use std::env::{self, VarError};
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail, ensure};
use axum::serve::ListenerExt;
use jiff::SignedDuration;
use tokio::net::TcpListener;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::database;
use crate::app::App;
use crate::bot::{self, Clock, Config};
use crate::sandbox::{Sandbox, page};
use crate::store::BotLock;

const USUAL_PORT: u16 = 8099;

pub fn run_bot() -> Result<()> {
    let Some(token) = variable::<String>("DISCORD_TOKEN", "a bot's token")? else {
        bail!("DISCORD_TOKEN is not set; to try Nonet without Discord, run `nonet demo`");
    };
    let is_plausible = token
        .trim_start_matches("Bot ")
        .chars()
        .all(|symbol| symbol.is_ascii_graphic());
    ensure!(
        is_plausible,
        "DISCORD_TOKEN holds spaces or other characters that no token has"
    );
    let discord_url = variable::<reqwest::Url>("NONET_DISCORD_URL", "a URL")?.map(String::from);
    let health_address = variable("NONET_HEALTH", "an address such as 127.0.0.1:8080")?;
    let clock = Clock::default();
    if discord_url.is_some() {
        clock.shift(SignedDuration::from_secs(
            variable::<i32>("NONET_CLOCK_SHIFT", "a number of seconds")?
                .unwrap_or(0)
                .into(),
        ));
    }
    let (app, _lock) = claim(&database::path())?;
    log_from(Level::INFO);
    block_on(async {
        bot::run(
            app,
            Config {
                token,
                discord_url,
                health_address,
                clock,
            },
            stop_signal()?,
        )
        .await
    })
}

#[derive(clap::Args)]
pub struct Demo {
    /// The port on 127.0.0.1 [default: 8099, or any if that is taken]
    #[arg(long)]
    port: Option<u16>,
    /// Where the demo keeps its games
    #[arg(long, value_name = "FILE", default_value = "nonet-demo.db")]
    db: PathBuf,
}

impl Demo {
    pub fn run(&self) -> Result<()> {
        let (app, _lock) = claim(&self.db)?;
        log_from(Level::WARN);
        block_on(async {
            let (stop, listener) = (stop_signal()?, self.listen().await?);
            let url = format!("http://{}", listener.local_addr()?);
            let (sandbox, clock) = (Sandbox::new(url.clone()), Clock::default());
            // An earlier run may have moved days ahead, and its dailies are played.
            let head_start = app
                .last_alive()?
                .duration_since(clock.now())
                .max(SignedDuration::ZERO);
            clock.shift(head_start);
            sandbox.world().shift = head_start;
            let page = page::routes(&sandbox, shifter(Arc::clone(&app), clock.clone()));
            let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
            tokio::spawn(axum::serve(listener, sandbox.discord().merge(page)).into_future());
            let token = sandbox.world().bot_token.clone();
            tokio::spawn(announce(sandbox, url.clone()));
            bot::run(
                app,
                Config {
                    token,
                    discord_url: Some(url),
                    health_address: None,
                    clock,
                },
                stop,
            )
            .await
        })
    }

    async fn listen(&self) -> Result<TcpListener> {
        let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        match (bind(self.port.unwrap_or(USUAL_PORT)).await, self.port) {
            (Ok(listener), _) => Ok(listener),
            (Err(error), Some(port)) => Err(error).context(format!("cannot listen on port {port}")),
            (Err(_), None) => bind(0).await.context("cannot listen on 127.0.0.1"),
        }
    }
}

fn shifter(app: Arc<App>, clock: Clock) -> impl Fn(SignedDuration) + Send + Sync {
    move |by| {
        clock.shift(by);
        if let Err(error) = app.mark_alive(clock.now()) {
            tracing::warn!("the demo's date will not outlast a restart: {error}");
        }
    }
}

async fn announce(sandbox: Sandbox, url: String) {
    while !sandbox.world().gateway.is_connected() {
        tokio::time::sleep(std::time::Duration::from_millis(10)).await;
    }
    println!("The Nonet demo is at {url}\nPress Ctrl+C to stop it.");
}

fn claim(path: &Path) -> Result<(Arc<App>, BotLock)> {
    let lock = BotLock::acquire(path).with_context(|| database::cannot_use(path))?;
    Ok((Arc::new(App::new(database::open(path)?)), lock))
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

/// Only Nonet's own lines: serenity's can hold whole payloads, tokens included.
fn log_from(level: Level) {
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_target(false)
        .log_internal_errors(false);
    tracing_subscriber::registry()
        .with(lines)
        .with(Targets::new().with_target("nonet", level))
        .init();
}

fn block_on(task: impl Future<Output = Result<()>>) -> Result<()> {
    tokio::runtime::Runtime::new()?.block_on(task)
}

#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (
        signal(SignalKind::terminate())?,
        signal(SignalKind::interrupt())?,
    );
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
