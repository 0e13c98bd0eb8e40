//! A stand-in for Discord that speaks its gateway and REST protocols on loopback, and refuses what Discord would.
//!
//! It shares no code with the bot, so that one cannot hide the other's mistake. The end-to-end tests and the
//! benchmarks include this module by its path.

mod gateway;
mod model;
pub mod page;
mod rest;
mod routes;
mod rules;
pub mod users;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::Router;
use axum::routing::get;
use jiff::{SignedDuration, Timestamp};
use serde_json::Value;
use tokio::sync::watch;

pub use model::{Attachment, Interaction, Message, Place, User};

#[derive(Clone)]
pub struct Sandbox(Arc<Mutex<World>>);

/// Everything that the stand-in knows.
pub struct World {
    pub url: String,
    pub bot_token: String,
    /// How far its clock is ahead of the host's.
    pub shift: SignedDuration,
    /// The application, as Discord describes it.
    pub application: Value,
    /// The servers that the bot is a member of.
    pub servers: BTreeSet<u64>,
    pub commands: Vec<Value>,
    pub messages: BTreeMap<u64, Message>,
    /// By token.
    pub interactions: HashMap<String, Interaction>,
    pub gateway: gateway::Gateway,
    /// Each rule that the bot has broken.
    pub violations: Vec<String>,
    /// Rises whenever a message changes.
    pub version: watch::Sender<u64>,
    last_id: u64,
}

impl Sandbox {
    /// `url` is where the caller will serve [`Self::discord`].
    pub fn new(url: String) -> Self {
        Self(Arc::new(Mutex::new(World {
            url,
            bot_token: secret(),
            shift: SignedDuration::ZERO,
            application: model::application(),
            servers: BTreeSet::new(),
            commands: Vec::new(),
            messages: BTreeMap::new(),
            interactions: HashMap::new(),
            gateway: gateway::Gateway::default(),
            violations: Vec::new(),
            version: watch::Sender::new(0),
            last_id: 0,
        })))
    }

    /// The routes that a bot talks to.
    pub fn discord(&self) -> Router {
        Router::new()
            .route("/gateway", get(gateway::connect))
            .nest("/api/v10", rest::routes())
            .with_state(self.clone())
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl World {
    pub fn now(&self) -> Timestamp {
        Timestamp::now() + self.shift
    }

    /// Adds the bot to a server, unless it is there already.
    pub fn add_bot_to(&mut self, server: u64) {
        if self.servers.insert(server) {
            self.gateway
                .dispatch("GUILD_CREATE", &model::server(server));
        }
    }

    fn next_id(&mut self) -> u64 {
        self.last_id = model::first_id_at(self.now()).max(self.last_id + 1);
        self.last_id
    }

    fn announce_change(&self) {
        self.version.send_modify(|version| *version += 1);
    }
}

fn secret() -> String {
    format!("{:032x}", rand::random::<u128>())
}
