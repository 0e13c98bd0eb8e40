//! The demo's chat page: one channel of one server, with a few players.
//!
//! The browser's side is plain JavaScript, served as it is written. It starts in `main.js`.

mod api;
mod assets;
mod guard;

use axum::{Router, middleware};
use jiff::SignedDuration;

use super::Sandbox;

/// The page's routes. `shift_bot_clock` is called when the page moves to the next day.
pub fn routes(
    sandbox: &Sandbox,
    shift_bot_clock: impl Fn(SignedDuration) + Send + Sync + 'static,
) -> Router {
    sandbox.world().add_bot_to(api::SERVER);

    assets::routes()
        .merge(api::routes(sandbox, shift_bot_clock))
        .layer(middleware::from_fn(guard::keep_out_other_sites))
}
