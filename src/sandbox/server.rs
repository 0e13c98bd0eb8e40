//! The sandbox as its owner holds it: routes to serve, and a world to look into and act on.

use std::sync::MutexGuard;

use axum::Router;

use super::model::{ChatLocation, User};
use super::users::{Act, BotAnswers, Sent};
use super::world::{SharedWorld, World};
use super::{gateway, rest, uploads};

/// A stand-in for Discord. Its clones all share one world.
#[derive(Clone)]
pub struct Sandbox {
    world: SharedWorld,
}

impl Sandbox {
    /// Makes an empty sandbox. `url` is where the caller will serve [`Self::discord`].
    pub fn new(url: String) -> Self {
        Self {
            world: SharedWorld::new(World::new(url)),
        }
    }

    /// The routes that a bot talks to.
    pub fn discord(&self) -> Router {
        Router::new()
            .merge(gateway::routes())
            .merge(uploads::routes())
            .nest("/api/v10", rest::routes())
            .with_state(self.world.clone())
    }

    /// Locks the world. Every request of the bot's waits until the guard is dropped.
    pub fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock()
    }

    /// Does something as `user`, and does not wait. It fails for what no user could do.
    pub fn send(&self, user: &User, place: ChatLocation, act: &Act) -> Result<Sent, String> {
        let (_event, sent) = self.world().send(user, place, act)?;

        Ok(sent)
    }

    /// Does something as `user`, and waits for the answer. It also fails if none comes.
    pub async fn act(
        &self,
        user: &User,
        place: ChatLocation,
        act: &Act,
    ) -> Result<BotAnswers, String> {
        self.send(user, place, act)?.outcome().await
    }
}
