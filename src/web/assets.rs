//! The page's files, which are compiled into the program.
//!
//! Discord's proxy caches everything but HTML, so the others are served from a folder whose name
//! changes whenever any of them does.

use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::Result;
use axum::Router;
use axum::extract::Query;
use axum::http::{HeaderValue, header};
use axum::routing::get;
use reqwest::Url;

const INDEX: &str = include_str!("page/index.html");

/// In the index, this stands for the folder of the other files.
const FOLDER_MARK: &str = "FOLDER";

macro_rules! files {
    ($folder:literal: $($name:literal),* $(,)?) => {
        &[$(($name, include_bytes!(concat!($folder, $name)))),*]
    };
}

/// A file that is not listed here cannot be loaded.
const PAGE: &[(&str, &[u8])] = files!("page/":
    "board.css", "colours.css", "controls.css", "layout.css",
    "board.js", "calculator.js", "card.js", "cell.js", "cells.js", "connection.js", "discord.js",
    "dom.js", "entries.js", "game.js", "helper.js", "keyboard.js", "main.js", "menu.js",
    "outbox.js", "outlines.js", "overlay.js", "pad.js", "pointer.js", "selection.js", "sign-in.js",
    "storage.js", "teammates.js", "timer.js",
);

const FONTS: &[(&str, &[u8])] = files!("../../assets/fonts/": "Inter-Medium.otf", "Inter-Bold.otf");

pub fn routes(public_url: &Url) -> Result<Router> {
    let folder = format!("files/{:x}", fingerprint());
    let index = INDEX.replace(FOLDER_MARK, &folder);

    let index_headers = [
        (
            header::CONTENT_TYPE,
            HeaderValue::from_static("text/html; charset=utf-8"),
        ),
        (header::CACHE_CONTROL, HeaderValue::from_static("no-cache")),
        (
            header::REFERRER_POLICY,
            HeaderValue::from_static("no-referrer"),
        ),
    ];

    // Discord's phone app frames an Activity from a local file, which no policy can name. An
    // Activity uses no stored session, so a stranger who frames one gains nothing.
    let for_activity: HeaderValue = policy(public_url).parse()?;
    let for_link: HeaderValue =
        format!("{}; frame-ancestors 'none'", policy(public_url)).parse()?;

    let serve_index = async move |Query(query): Query<Vec<(String, String)>>| {
        let is_activity = query.iter().any(|(key, _)| key == "frame_id");
        let policy = if is_activity { for_activity } else { for_link };

        (
            index_headers,
            [(header::CONTENT_SECURITY_POLICY, policy)],
            index,
        )
    };
    let mut router = Router::new().route("/", get(serve_index));

    for &(name, bytes) in PAGE.iter().chain(FONTS) {
        let headers = [
            (header::CONTENT_TYPE, content_type(name)),
            (header::CACHE_CONTROL, "max-age=31536000, immutable"),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        router = router.route(
            &format!("/{folder}/{name}"),
            get(async move || (headers, bytes)),
        );
    }

    Ok(router)
}

/// The page loads nothing from another host, and runs no script that is not one of its files.
fn policy(public_url: &Url) -> String {
    // Safari does not count a socket to the page's own host as 'self'.
    let socket = public_url
        .origin()
        .ascii_serialization()
        .replacen("http", "ws", 1);

    format!(
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src data:; \
         connect-src 'self' {socket}; base-uri 'none'; form-action 'none'"
    )
}

fn fingerprint() -> u64 {
    let mut hasher = DefaultHasher::new();
    (PAGE, FONTS).hash(&mut hasher);

    hasher.finish()
}

fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        _ => "font/otf",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_whole_page_is_under_150_kb() {
        let files: usize = PAGE.iter().chain(FONTS).map(|(_, bytes)| bytes.len()).sum();

        assert!(INDEX.len() + files < 150_000, "{files}");
    }
}
