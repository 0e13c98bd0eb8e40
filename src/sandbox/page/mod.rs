//! The demo's chat page: one channel of one server, with a few players.
//!
//! The browser's side is plain JavaScript, served as it is written. It starts in `main.js`.

mod api;
mod assets;
mod guard;

use axum::{Router, middleware};
use tokio::task::JoinHandle;

use super::Sandbox;

/// The page's routes. `pass_a_day` starts the task that moves both clocks on to the next day.
pub fn routes(
    sandbox: &Sandbox,
    pass_a_day: impl Fn() -> JoinHandle<()> + Send + Sync + 'static,
) -> Router {
    sandbox.world().add_bot_to(api::SERVER);

    assets::routes()
        .merge(api::routes(sandbox, pass_a_day))
        .layer(middleware::from_fn(guard::keep_out_other_sites))
}

/// Has the bot, which must be connected by now, arrive in the page's server.
pub fn invite_bot(sandbox: &Sandbox) {
    sandbox.world().invite_bot(api::SERVER, api::CHANNEL);
}
