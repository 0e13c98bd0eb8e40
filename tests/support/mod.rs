//! Runs the real binary against the sandbox, for the end-to-end tests and the benchmarks.
//!
//! A test starts with a [`Discord`], acts through its [`Player`]s, and reads their messages with
//! [`Seen`]. It makes things go wrong through the [`Network`].

mod assertions;
mod chat;
mod database;
mod discord;
mod faults;
mod network;
mod page;
mod player;
mod program;
mod puzzles;
#[path = "../../src/sandbox/mod.rs"]
pub mod sandbox;
mod seen;
mod waiting;

pub use assertions::{assert_contains, assert_lacks};
pub use chat::{ADMIN, PUZZLERS};
pub use discord::{Discord, HERE};
pub use faults::{Fault, close_code, error_code};
pub use network::{Network, free_address};
pub use page::Page;
pub use player::Player;
pub use program::{Finished, NONET, exit_status, nonet, run_with_input, shell};
pub use puzzles::{BAFFLING_KILLER, blank_grid, first_in_bank, solve};
pub use seen::Seen;
pub use waiting::until;
