//! The web server's routes, and its one task.

use std::sync::Arc;

use anyhow::{Error, Result, anyhow};
use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};
use reqwest::Url;
use tokio::net::TcpListener;

use super::discord::{DiscordAccess, DiscordClient};
use super::limits::LARGEST_FRAME;
use super::shared::Web;
use super::{assets, sign_in, socket};
use crate::app::App;
use crate::http;
use crate::runtime::{Clock, ShareQueue};

pub struct WebConfig {
    /// Where players' browsers reach the server.
    pub public_url: Url,
    /// Set if the page may sign in as an Activity.
    pub discord: Option<DiscordAccess>,
    pub clock: Clock,
}

/// Returns the task that serves the touch grid, which only ever ends in an error.
pub fn serve(
    listener: TcpListener,
    app: Arc<App>,
    config: WebConfig,
    shares: ShareQueue,
) -> Result<impl Future<Output = Error>> {
    allow_many_sockets();

    let changes = app.changes();
    let discord = config
        .discord
        .map(|access| DiscordClient::new(access, &config.public_url))
        .transpose()?;
    let web = Arc::new(Web::new(app, discord, config.clock, shares));

    let routes = Router::new()
        .route("/api/application", get(sign_in::application))
        .route("/api/sign-in", post(sign_in::sign_in))
        .route("/api/socket", get(socket::upgrade))
        .layer(DefaultBodyLimit::max(LARGEST_FRAME))
        .with_state(Arc::clone(&web))
        .merge(assets::routes(&config.public_url)?);

    Ok(async move {
        tokio::select! {
            never = http::serve(listener, routes) => never,
            () = web.watchers.relay(changes) => anyhow!("changes are no longer announced"),
        }
    })
}

/// Linux starts a process with room for 1,024 open files, though it may ask for far more.
fn allow_many_sockets() {
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Resource, getrlimit, setrlimit};

        let mut limit = getrlimit(Resource::Nofile);
        limit.current = limit.maximum;

        if let Err(error) = setrlimit(Resource::Nofile, limit) {
            tracing::warn!("the limit on open files could not be raised: {error}");
        }
    }
}
