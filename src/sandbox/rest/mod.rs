//! The REST routes that Nonet uses. `routing` lists them all.

mod activities;
mod body;
mod callbacks;
mod channels;
mod commands;
mod http;
mod messages;
mod refusal;
mod routing;
mod servers;
mod webhooks;

pub use http::routes;
