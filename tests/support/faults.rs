//! What lies between the bot and the sandbox: it notes each call, and can make one go wrong.

use std::sync::{Arc, Mutex};
use std::time::Instant;

use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Response};
use axum::{Json, Router};
use serde_json::json;

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// With a status and Discord's own code.
    Refuse(u16, u32),
    /// With a 403 and a page of HTML, as Discord's proxy answers a host that it has blocked.
    Block,
    /// The call takes effect, and is then answered with a 500.
    FailAfterwards,
    /// The call takes effect, and is never answered.
    Hang,
}

#[derive(Clone, Default)]
pub struct Network(Arc<Mutex<Traffic>>);

#[derive(Default)]
struct Traffic {
    faults: Vec<(String, Fault)>,
    calls: Vec<(String, Instant)>,
}

impl Network {
    /// For the next call that matches `pattern`, such as `POST /channels`.
    pub fn spoil_next(&self, pattern: &str, fault: Fault) {
        self.0.lock().unwrap().faults.push((pattern.into(), fault));
    }

    pub fn has_faults_left(&self) -> bool {
        !self.0.lock().unwrap().faults.is_empty()
    }

    pub fn calls(&self, pattern: &str) -> Vec<Instant> {
        self.0
            .lock()
            .unwrap()
            .calls
            .iter()
            .filter(|(call, _)| call.starts_with(pattern))
            .map(|&(_, at)| at)
            .collect()
    }

    pub(super) fn in_front_of(&self, routes: Router) -> Router {
        routes.layer(middleware::from_fn_with_state(self.clone(), intercept))
    }
}

async fn intercept(State(network): State<Network>, request: Request, next: Next) -> Response {
    let call = format!(
        "{} {}",
        request.method(),
        request.uri().path().trim_start_matches("/api/v10")
    );
    let fault = {
        let mut traffic = network.0.lock().unwrap();
        traffic.calls.push((call.clone(), Instant::now()));
        let position = traffic
            .faults
            .iter()
            .position(|(pattern, _)| call.starts_with(pattern));
        position.map(|position| traffic.faults.remove(position).1)
    };
    let refusal = |status, code| {
        (
            StatusCode::from_u16(status).unwrap(),
            Json(json!({"code": code, "message": ""})),
        )
            .into_response()
    };
    if let Some(Fault::Refuse(status, code)) = fault {
        // Left unread, the body would break the connection in place of the refusal.
        drop(axum::body::to_bytes(request.into_body(), usize::MAX).await);
        return refusal(status, code);
    }
    if let Some(Fault::Block) = fault {
        drop(axum::body::to_bytes(request.into_body(), usize::MAX).await);
        return (StatusCode::FORBIDDEN, Html("<h1>Access denied</h1>")).into_response();
    }
    let response = next.run(request).await;
    match fault {
        Some(Fault::Hang) => std::future::pending().await,
        Some(_) => refusal(500, 0),
        None => response,
    }
}
