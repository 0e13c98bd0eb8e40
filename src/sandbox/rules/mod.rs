//! The limits for which Discord refuses a body. Each check names the first that is broken.

mod commands;
mod components;
mod messages;
mod verdict;

pub use commands::{check_choices, check_commands};
pub use components::check_form;
pub use messages::check_message;
