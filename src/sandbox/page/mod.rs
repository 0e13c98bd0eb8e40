//! The demo's chat page: one channel of one server, with a few players.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Path, Query, Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use jiff::SignedDuration;
use serde::Deserialize;
use serde_json::{Value, json};

use super::users::Act;
use super::{Place, Sandbox, User};

const SERVER: u64 = 1;
const PLACE: Place = Place::in_server(SERVER, 2);
const MESSAGES_SHOWN: usize = 60;
const SCRIPT: &str = "text/javascript; charset=utf-8";
const FILES: [(&str, &str, &str); 7] = [
    ("/", "text/html; charset=utf-8", include_str!("index.html")),
    (
        "/style.css",
        "text/css; charset=utf-8",
        include_str!("style.css"),
    ),
    ("/main.js", SCRIPT, include_str!("main.js")),
    ("/composer.js", SCRIPT, include_str!("composer.js")),
    ("/messages.js", SCRIPT, include_str!("messages.js")),
    ("/markdown.js", SCRIPT, include_str!("markdown.js")),
    ("/dom.js", SCRIPT, include_str!("dom.js")),
];

#[derive(Clone)]
struct Page {
    sandbox: Sandbox,
    shift_bot_clock: Arc<dyn Fn(SignedDuration) + Send + Sync>,
}

#[derive(Deserialize)]
struct Viewer {
    user: usize,
    /// The version that the page has; the answer waits for a later one.
    has: Option<u64>,
}

/// `shift_bot_clock` is called when the page moves to the next day.
pub fn routes(
    sandbox: &Sandbox,
    shift_bot_clock: impl Fn(SignedDuration) + Send + Sync + 'static,
) -> Router {
    sandbox.world().add_bot_to(SERVER);

    let files = FILES
        .into_iter()
        .fold(Router::new(), |router, (path, kind, text)| {
            router.route(
                path,
                get(async move || ([(header::CONTENT_TYPE, kind)], text)),
            )
        });
    files
        .route("/chat", get(chat))
        .route("/act", post(act))
        .route("/next-day", post(next_day))
        .route("/files/{id}/{name}", get(file))
        .layer(middleware::from_fn(guard))
        .with_state(Page {
            sandbox: sandbox.clone(),
            shift_bot_clock: Arc::new(shift_bot_clock),
        })
}

fn players() -> [User; 4] {
    let player = |id, name: &str, is_admin| User {
        id,
        name: name.into(),
        is_admin,
    };
    [
        player(11, "Player 1", false),
        player(12, "Player 2", false),
        player(13, "Player 3", false),
        player(14, "Admin", true),
    ]
}

impl Viewer {
    fn user(&self) -> Result<User, StatusCode> {
        players()
            .into_iter()
            .nth(self.user)
            .ok_or(StatusCode::NOT_FOUND)
    }
}

/// Keeps out a web page that has pointed a name of its own at this machine.
async fn guard(request: Request, next: Next) -> Response {
    let host = request
        .headers()
        .get(header::HOST)
        .and_then(|host| host.to_str().ok()?.split(':').next());
    if !matches!(host, Some("127.0.0.1" | "localhost")) {
        return (
            StatusCode::FORBIDDEN,
            "The demo answers only at 127.0.0.1 and localhost.",
        )
            .into_response();
    }
    let mut response = next.run(request).await;
    let policy = HeaderValue::from_static(
        "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    );
    response
        .headers_mut()
        .insert(header::CONTENT_SECURITY_POLICY, policy);
    response
}

async fn chat(
    State(Page { sandbox, .. }): State<Page>,
    Query(viewer): Query<Viewer>,
) -> Result<Json<Value>, StatusCode> {
    let user = viewer.user()?;
    let mut versions = sandbox.world().version.subscribe();
    // Nothing new is an answer too.
    drop(
        tokio::time::timeout(
            Duration::from_secs(25),
            versions.wait_for(|&version| Some(version) != viewer.has),
        )
        .await,
    );
    let world = sandbox.world();
    let visible = world
        .messages
        .values()
        .filter(|message| message.only_for.is_none_or(|id| id == user.id));
    let mut messages: Vec<_> = visible.rev().take(MESSAGES_SHOWN).collect();
    messages.reverse();
    Ok(Json(json!({
        "version": *world.version.borrow(), "now": world.now().as_millisecond(), "users": players(),
        "channel": PLACE.channel, "commands": world.commands, "messages": messages,
    })))
}

async fn act(
    State(Page { sandbox, .. }): State<Page>,
    Query(viewer): Query<Viewer>,
    Json(act): Json<Act>,
) -> Result<Json<Value>, StatusCode> {
    let outcome = sandbox.act(&viewer.user()?, PLACE, &act).await;
    for violation in sandbox.world().violations.drain(..) {
        tracing::error!("Discord would have refused this: {violation}");
    }
    Ok(Json(outcome.map_or_else(
        |error| json!({"error": error}),
        |outcome| json!(outcome),
    )))
}

/// It takes a JSON body only because another site's page cannot send one.
async fn next_day(State(page): State<Page>, Json(_): Json<Value>) -> Json<Value> {
    let day = SignedDuration::from_hours(24);
    (page.shift_bot_clock)(day);
    let mut world = page.sandbox.world();
    world.shift += day;
    world.announce_change();
    Json(json!({}))
}

async fn file(
    State(Page { sandbox, .. }): State<Page>,
    Path((id, _)): Path<(u64, String)>,
) -> Result<Response, StatusCode> {
    let world = sandbox.world();
    let mut files = world
        .messages
        .values()
        .flat_map(|message| &message.attachments);
    let file = files
        .find(|file| file.id == id)
        .ok_or(StatusCode::NOT_FOUND)?;
    let kind = match file.filename.rsplit('.').next() {
        Some("png") => "image/png",
        Some("pdf") => "application/pdf",
        _ => "text/plain; charset=utf-8",
    };
    Ok((
        [
            (header::CONTENT_TYPE, kind),
            (header::CACHE_CONTROL, "max-age=3600"),
        ],
        file.bytes.clone(),
    )
        .into_response())
}
