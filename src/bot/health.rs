//! `GET /health`: 200 while the gateway is up and the database takes writes, else 503.

use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::{Context, Result};
use axum::http::StatusCode;
use axum::routing::get;
use axum::{Json, Router};
use serde_json::json;
use tokio::net::TcpListener;

use super::gateway::Status;
use super::{Bot, Lane};

pub async fn listen(address: Option<SocketAddr>) -> Result<Option<TcpListener>> {
    let Some(address) = address else {
        return Ok(None);
    };
    TcpListener::bind(address)
        .await
        .map(Some)
        .with_context(|| format!("cannot serve NONET_HEALTH on {address}"))
}

pub async fn serve(listener: TcpListener, bot: Arc<Bot>, status: Status) {
    let report = async move || {
        let now = bot.clock.now();
        let database = bot
            .work(Lane::Background, move |app| app.mark_alive(now))
            .await
            .is_ok();
        let gateway = status.is_connected().await;
        let code = if gateway && database {
            StatusCode::OK
        } else {
            StatusCode::SERVICE_UNAVAILABLE
        };
        (
            code,
            Json(json!({"gateway": gateway, "database": database})),
        )
    };
    if let Err(error) = axum::serve(listener, Router::new().route("/health", get(report))).await {
        tracing::error!("the health endpoint stopped: {error}");
    }
}
