//! Tests of the real binary: over the wire against the sandbox, and on the command line.

mod cli;
mod durability;
mod faults;
mod files;
mod gateway;
mod membership;
mod playing;
mod posts;
mod releases;
mod starting;
#[path = "../support/mod.rs"]
pub mod support;
