//! The page's own files, which are compiled into the program.

use axum::Router;
use axum::http::header;
use axum::routing::{MethodRouter, get};

const HTML: &str = "text/html; charset=utf-8";
const CSS: &str = "text/css; charset=utf-8";
const JAVASCRIPT: &str = "text/javascript; charset=utf-8";

/// A module that is not listed here cannot be imported.
const SCRIPTS: &[(&str, &str)] = &[
    ("/api.js", include_str!("api.js")),
    ("/commands.js", include_str!("commands.js")),
    ("/composer.js", include_str!("composer.js")),
    ("/dom.js", include_str!("dom.js")),
    ("/fields.js", include_str!("fields.js")),
    ("/form.js", include_str!("form.js")),
    ("/log.js", include_str!("log.js")),
    ("/main.js", include_str!("main.js")),
    ("/markdown.js", include_str!("markdown.js")),
    ("/message.js", include_str!("message.js")),
    ("/protocol.js", include_str!("protocol.js")),
];

pub fn routes() -> Router {
    let mut router = Router::new()
        .route("/", serve(HTML, include_str!("index.html")))
        .route("/style.css", serve(CSS, include_str!("style.css")))
        .route("/messages.css", serve(CSS, include_str!("messages.css")))
        .route("/typing.css", serve(CSS, include_str!("typing.css")));

    for (path, source) in SCRIPTS {
        router = router.route(path, serve(JAVASCRIPT, source));
    }

    router
}

fn serve(content_type: &'static str, text: &'static str) -> MethodRouter {
    get(async move || ([(header::CONTENT_TYPE, content_type)], text))
}
