//! Getting connected, and staying within the 1,000 identifies a day past which Discord resets the token.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use serenity::all::{
    Client, ClientBuilder, ConnectionStage, GatewayError, GatewayIntents, Http, HttpBuilder,
    Permissions, SessionStartLimit, ShardManager,
};

use super::rest::{RestError, persist};
use super::{Bot, Config, commands, events, publisher};
use crate::app::App;

const REJECTED: &str =
    "Discord rejected DISCORD_TOKEN; copy a new one from the Bot page of the Developer Portal";
/// Identifies that are never spent.
const RESERVE: u64 = 100;

pub struct Gateway {
    client: Client,
    shards: u32,
}

/// Whether the gateway is up.
#[derive(Clone)]
pub struct Status(Arc<ShardManager>);

/// Checks the token and registers the commands, without yet opening the gateway.
pub async fn prepare(app: Arc<App>, config: Config) -> Result<(Arc<Bot>, Gateway)> {
    let http = Arc::new(http_client(&config)?.build());
    let application = start_up("check the token", || http.get_current_application_info())
        .await?
        .id;
    http.set_application_id(application);
    let user = start_up("check the token", || http.get_current_user())
        .await?
        .id;
    let registrations = commands::registrations();
    start_up("register the commands", || {
        http.create_global_commands(&registrations)
    })
    .await?;
    let gateway = start_up("find the gateway", || http.get_bot_gateway()).await?;
    let permissions = (publisher::NEEDED_TO_POST | Permissions::READ_MESSAGE_HISTORY).bits();
    tracing::info!(
        "invite the bot with https://discord.com/oauth2/authorize?client_id={application}\
         &scope=bot+applications.commands&permissions={permissions}"
    );
    let delay = delay_before_identifying(&gateway.session_start_limit, gateway.shards);
    if !delay.is_zero() {
        tracing::warn!(
            "few of today's identifies are left, so the bot waits {} s to connect",
            delay.as_secs()
        );
        tokio::time::sleep(delay).await;
    }

    let answers = http_client(&config)?
        .ratelimiter_disabled(true)
        .application_id(application)
        .build();
    let bot = Bot::new(app, http, Arc::new(answers), user, config.clock.clone());
    let builder =
        ClientBuilder::new_with_http(http_client(&config)?.build(), GatewayIntents::GUILDS);
    let client = builder.framework(events::framework(Arc::clone(&bot))).await;
    let client = client
        .map_err(|error| anyhow!("could not set up the gateway: {}", RestError::from(error)))?;
    // If its own look-up failed, serenity has fallen back to Discord's real gateway.
    *client.ws_url.lock().await = gateway.url;
    Ok((
        bot,
        Gateway {
            client,
            shards: gateway.shards.max(1),
        },
    ))
}

fn http_client(config: &Config) -> Result<HttpBuilder> {
    let transport = reqwest::Client::builder().timeout(Duration::from_secs(10));
    let builder = HttpBuilder::new(&config.token);
    Ok(match &config.discord_url {
        // With its rate limiter on, serenity ignores the URL and calls discord.com.
        Some(url) => builder
            .proxy(url)
            .ratelimiter_disabled(true)
            .client(transport.no_proxy().build()?),
        None => builder.client(transport.build()?),
    })
}

async fn start_up<T, Call>(purpose: &str, call: impl FnMut() -> Call) -> Result<T>
where
    Call: Future<Output = serenity::Result<T>>,
{
    persist(call).await.map_err(|error| match error {
        RestError::Refused { status: 401, .. } => anyhow!(REJECTED),
        _ => anyhow!("could not {purpose}: {error}"),
    })
}

/// Once half the day's identifies are gone, the rest are spread over the time until they come back.
pub fn delay_before_identifying(limit: &SessionStartLimit, shards: u32) -> Duration {
    if limit.remaining >= limit.total / 2 {
        return Duration::ZERO;
    }
    let starts_left = limit.remaining.saturating_sub(RESERVE) / u64::from(shards.max(1));
    Duration::from_millis(limit.reset_after / (starts_left + 1))
}

impl Gateway {
    pub fn status(&self) -> Status {
        Status(Arc::clone(&self.client.shard_manager))
    }

    /// serenity reconnects by itself, so this only ever ends in an error.
    pub async fn run(&mut self) -> Result<()> {
        let (status, http) = (self.status(), Arc::clone(&self.client.http));
        tokio::select! {
            outcome = self.client.start_shards(self.shards) => Err(match outcome {
                Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => anyhow!(REJECTED),
                _ => anyhow!("Discord closed the gateway for good"),
            }),
            () = identifies_run_low(&status, &http) => {
                Err(anyhow!("the gateway keeps failing, and today's identifies are nearly used up"))
            }
        }
    }

    pub async fn close(&self) {
        // A gateway that is down cannot be closed politely, and need not be.
        let _ = tokio::time::timeout(
            Duration::from_secs(2),
            self.client.shard_manager.shutdown_all(),
        )
        .await;
    }
}

/// serenity identifies every five seconds for as long as Discord keeps hanging up on it.
async fn identifies_run_low(status: &Status, http: &Http) {
    loop {
        tokio::time::sleep(Duration::from_secs(60)).await;
        if !status.is_connected().await
            && http
                .get_bot_gateway()
                .await
                .is_ok_and(|gateway| gateway.session_start_limit.remaining < RESERVE)
        {
            return;
        }
    }
}

impl Status {
    pub async fn is_connected(&self) -> bool {
        let runners = self.0.runners.lock().await;
        !runners.is_empty()
            && runners
                .values()
                .all(|runner| runner.stage == ConnectionStage::Connected)
    }
}
