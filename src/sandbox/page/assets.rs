//! The page's own files, which are compiled into the program.

use std::borrow::Cow;

use axum::Router;
use axum::http::header;
use axum::routing::get;
use rust_embed::Embed;

#[derive(Embed)]
#[folder = "src/sandbox/page/files"]
struct ChatPageFiles;

pub fn routes() -> Router {
    let mut router = Router::new();

    for name in ChatPageFiles::iter() {
        let (path, content_type) = match name.rsplit('.').next() {
            Some("html") => ("/".into(), "text/html; charset=utf-8"),
            Some("css") => (format!("/{name}"), "text/css; charset=utf-8"),
            Some("js") => (format!("/{name}"), "text/javascript; charset=utf-8"),

            // The types are only for the checker.
            _ => continue,
        };

        let bytes = ChatPageFiles::get(&name).map_or(Cow::default(), |file| file.data);
        let serve = async move || ([(header::CONTENT_TYPE, content_type)], bytes);

        router = router.route(&path, get(serve));
    }

    router
}
