//! HTTP in and out for the REST routes: bodies, credentials and refusals.

use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Request, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Json, Router};
use itertools::Itertools;
use serde_json::json;

use super::routes::{Body, Refusal, refuse};
use super::{Attachment, Sandbox};

pub fn routes() -> Router<Sandbox> {
    Router::new()
        .fallback(handle)
        .layer(DefaultBodyLimit::max(25 << 20))
}

async fn handle(State(sandbox): State<Sandbox>, request: Request) -> Response {
    let (method, uri) = (request.method().clone(), request.uri().clone());
    let credentials = request.headers().get(header::AUTHORIZATION).cloned();
    // The bot has died part-way through its request.
    let Some(body) = read_body(request).await else {
        return StatusCode::BAD_REQUEST.into_response();
    };
    let mut world = sandbox.world();
    let path = uri.path().split('/').skip(1).collect_vec();
    let is_open = matches!(path[..], ["gateway"] | ["interactions" | "webhooks", ..]);
    let answer = if is_open
        || credentials.is_some_and(|given| given == format!("Bot {}", world.bot_token).as_str())
    {
        world.route(
            method.as_str(),
            &path,
            uri.query().unwrap_or_default(),
            body,
        )
    } else {
        refuse(401, 0, "Unauthorized")
    };
    match answer {
        Ok(Some(json)) => Json(json).into_response(),
        Ok(None) => StatusCode::NO_CONTENT.into_response(),
        Err(Refusal(status, code, reason)) => {
            if code == 50035 {
                world
                    .violations
                    .push(format!("{method} /{}: {reason}", path[0]));
            }
            let status = StatusCode::from_u16(status).unwrap_or_default();
            (status, Json(json!({"code": code, "message": reason}))).into_response()
        }
    }
}

async fn read_body(request: Request) -> Option<Body> {
    let mut body = Body::default();
    if !request
        .headers()
        .get(header::CONTENT_TYPE)
        .is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/"))
    {
        let bytes = axum::body::Bytes::from_request(request, &()).await.ok()?;
        return Some(Body {
            json: serde_json::from_slice(&bytes).unwrap_or_default(),
            ..body
        });
    }
    let mut parts = Multipart::from_request(request, &()).await.ok()?;
    while let Some(part) = parts.next_field().await.ok()? {
        let (filename, id) = (part.file_name().map(String::from), body.files.len() as u64);
        let bytes = part.bytes().await.ok()?;
        match filename {
            Some(filename) => body.files.push(Attachment {
                id,
                filename,
                description: None,
                bytes,
            }),
            None => body.json = serde_json::from_slice(&bytes).ok()?,
        }
    }
    Some(body)
}
