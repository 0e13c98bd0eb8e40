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
use crate::bot::{self, Config};
use crate::runtime::{Clock, stop_signal, supervise};
use crate::sandbox::{Sandbox, page};
use crate::store::Store;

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
    log_from(Level::INFO);
    let app = open_app(&database::path(), &clock)?;
    let config = Config {
        token,
        discord_url,
        health_address,
        clock,
    };

    supervise(async |pool| bot::run(app, config, pool, stop_signal()?).await)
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
        log_from(Level::WARN);
        let clock = Clock::default();
        let app = open_app(&self.db, &clock)?;

        // An earlier run may have moved days ahead, and its dailies are played.
        let head_start = SignedDuration::try_from(app.demo_shift(clock.now())?)?;
        shift_clock(&app, &clock, head_start);

        supervise(async |pool| {
            let stop = stop_signal()?;
            let listener = self.listen().await?;
            let url = format!("http://{}", listener.local_addr()?);

            let sandbox = Sandbox::new(url.clone());
            sandbox.world().shift = head_start;
            let token = sandbox.world().bot_token.clone();

            let page = page::routes(&sandbox, {
                let (app, clock) = (Arc::clone(&app), clock.clone());
                move |by| shift_clock(&app, &clock, by)
            });
            let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
            pool.spawn(axum::serve(listener, sandbox.discord().merge(page)).into_future());
            pool.spawn(announce(sandbox, url.clone()));

            let config = Config {
                token,
                discord_url: Some(url),
                health_address: None,
                clock,
            };
            bot::run(app, config, pool, stop).await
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

/// Moves the demo's clock ahead, and stores how far, so that a restart does not take it back.
fn shift_clock(app: &App, clock: &Clock, by: SignedDuration) {
    let total = clock.shift(by);

    if let Err(error) = app.save_demo_shift(total.unsigned_abs()) {
        tracing::warn!("the demo's date will not outlast a restart: {error}");
    }
}

fn open_app(path: &Path, clock: &Clock) -> Result<Arc<App>> {
    let store =
        Store::open_as_bot(path, clock.now()).with_context(|| database::cannot_use(path))?;

    Ok(Arc::new(App::new(store)))
}

async fn announce(sandbox: Sandbox, url: String) {
    while !sandbox.world().gateway.is_connected() {
        tokio::time::sleep(std::time::Duration::from_millis(10)).await;
    }
    println!("The Nonet demo is at {url}\nPress Ctrl+C to stop it.");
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
