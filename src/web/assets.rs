//! The page's files, which are compiled into the program.
//!
//! Discord's proxy caches everything but HTML, so the others are served from a folder whose name
//! changes whenever any of them does.

use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::Result;
use axum::Router;
use axum::http::{HeaderValue, header};
use axum::routing::get;
use reqwest::Url;

const INDEX: &str = include_str!("page/index.html");

/// In the index, this stands for the folder of the other files.
const FOLDER_MARK: &str = "FOLDER";

/// The pages that may put this one in a frame: Discord's, and its SDK's one for local trials.
const PARENTS: &str = "https://discord.com https://*.discord.com https://discordapp.com \
                       https://*.discordapp.com http://localhost:3333";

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
        (header::CONTENT_SECURITY_POLICY, policy(public_url).parse()?),
    ];
    let mut router = Router::new().route("/", get(async move || (index_headers, index)));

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
         connect-src 'self' {socket}; base-uri 'none'; form-action 'none'; \
         frame-ancestors {PARENTS}"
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
