//! Tasks that must run for as long as the server does.

use std::collections::HashMap;

use anyhow::{Error, anyhow};
use tokio::runtime::Handle;
use tokio::task::{Id, JoinSet};

/// A set of named tasks, all of which are stopped when it is dropped.
#[derive(Default)]
pub struct Tasks {
    running: JoinSet<Error>,
    names: HashMap<Id, &'static str>,
}

impl Tasks {
    /// Starts a task on `pool`. It only ever ends by returning the reason for the server to stop.
    pub fn spawn(
        &mut self,
        pool: &Handle,
        name: &'static str,
        task: impl Future<Output = Error> + Send + 'static,
    ) {
        let id = self.running.spawn_on(task, pool).id();
        self.names.insert(id, name);
    }

    /// Waits until any of the tasks ends or panics, and says why.
    pub async fn first_failure(&mut self) -> Error {
        match self.running.join_next().await {
            Some(Ok(error)) => error,
            Some(Err(panic)) => anyhow!("{} was lost to a bug in Nonet", self.names[&panic.id()]),
            None => std::future::pending().await,
        }
    }
}
