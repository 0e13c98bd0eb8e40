//! `GET /health`: 200 while the gateway, the publisher and the database all work, and else 503.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Error, Result, anyhow};
use axum::http::StatusCode;
use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::time::timeout;

use super::Bot;
use super::shards::Shards;

/// A database that takes longer than this over one write counts as not working.
const WRITE_PATIENCE: Duration = Duration::from_secs(5);

pub async fn listen(address: SocketAddr) -> Result<TcpListener> {
    TcpListener::bind(address)
        .await
        .with_context(|| format!("cannot serve NONET_HEALTH on {address}"))
}

pub async fn serve(listener: TcpListener, bot: Arc<Bot>, shards: Arc<Shards>) -> Error {
    let routes = Router::new().route("/health", get(async move || report(&bot, &shards).await));
    let _ = axum::serve(listener, routes).await;

    anyhow!("the health endpoint stopped")
}

async fn report(bot: &Bot, shards: &Shards) -> (StatusCode, Json<Value>) {
    let now = bot.clock.now();
    let write = bot.in_background(move |app| app.mark_alive(now));

    let database = matches!(timeout(WRITE_PATIENCE, write).await, Ok(Ok(())));
    let gateway = shards.are_all_up();
    let publisher = bot.publisher.is_healthy();

    let status = if database && gateway && publisher {
        StatusCode::OK
    } else {
        StatusCode::SERVICE_UNAVAILABLE
    };
    let parts = json!({"database": database, "gateway": gateway, "publisher": publisher});

    (status, Json(parts))
}
