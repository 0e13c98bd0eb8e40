//! A stand-in for Discord, which speaks its protocols on loopback and refuses what Discord would.
//!
//! A [`Sandbox`] holds one `World`, which is reached from two sides. The bot talks to `gateway`
//! and `rest`. People act through [`users`], from a test or from the demo's [`page`].
//!
//! It shares no code with the bot, so that one cannot hide the other's mistake. The end-to-end
//! tests and the benchmarks include this module by its path, so all its imports are relative.

mod gateway;
mod ids;
mod json;
mod model;
pub mod page;
pub mod protocol;
mod rest;
mod rules;
mod server;
mod uploads;
pub mod users;
mod world;

pub use model::{ChatLocation, Message, User};
pub use server::Sandbox;
