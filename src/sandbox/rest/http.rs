//! What every request goes through: it is read, checked for credentials, routed and answered.

use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Json, Router};

use super::super::world::{SharedWorld, World};
use super::body::Body;
use super::refusal::Refusal;
use super::routing::{self, Call, RestReply};

const MOST_BODY_BYTES: usize = 25 * 1024 * 1024;

pub fn routes() -> Router<SharedWorld> {
    Router::new()
        .fallback(handle)
        .layer(DefaultBodyLimit::max(MOST_BODY_BYTES))
}

async fn handle(State(world): State<SharedWorld>, request: Request) -> Response {
    let method = request.method().clone();
    let uri = request.uri().clone();
    let credentials = request.headers().get(header::AUTHORIZATION).cloned();

    let Some(body) = Body::read(request).await else {
        return StatusCode::BAD_REQUEST.into_response();
    };

    let path: Vec<&str> = uri.path().split('/').skip(1).collect();
    let bearer = credentials
        .as_ref()
        .and_then(|it| it.to_str().ok()?.strip_prefix("Bearer "));
    let call = Call {
        bearer,
        method: method.as_str(),
        path: &path,
        query: uri.query().unwrap_or_default(),
        body,
    };

    let mut world = world.lock();
    if needs_bot_token(&call) && !is_bot_token(&world, credentials.as_ref()) {
        return Refusal::Unauthorized.into_response();
    }

    let result = routing::route(&mut world, call);
    if let Err(Refusal::Invalid(reason)) = &result {
        // The rest of the path is left out, since it may hold a token.
        let resource = path[0];
        world
            .violations
            .push(format!("{method} /{resource}: {reason}"));
    }

    match result {
        Ok(RestReply::Json(json)) => Json(json).into_response(),
        Ok(RestReply::NoContent) => StatusCode::NO_CONTENT.into_response(),
        Err(refusal) => refusal.into_response(),
    }
}

/// The gateway's address is public, and the other routes here carry credentials of their own.
fn needs_bot_token(call: &Call) -> bool {
    match call.path {
        ["gateway"] | ["interactions" | "webhooks", ..] | ["oauth2", "token"] => false,
        ["users", "@me"] => call.bearer.is_none(),
        _ => true,
    }
}

fn is_bot_token(world: &World, credentials: Option<&HeaderValue>) -> bool {
    let expected = format!("Bot {}", world.bot_token);

    credentials.is_some_and(|given| *given == expected)
}
