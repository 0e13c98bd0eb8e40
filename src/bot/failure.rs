//! Why a request got no proper answer.

use crate::app::{Problem, StoreError};
use crate::runtime::WorkError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    Problem(Problem),
    Work(WorkError),
    /// A button or command that this version does not know.
    Unknown,
    /// An interaction that serenity could not parse.
    Unreadable,
    NotAdmin,
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Problem(problem)
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::Problem(error.into())
    }
}

impl From<WorkError> for Failure {
    fn from(error: WorkError) -> Self {
        Self::Work(error)
    }
}

impl Failure {
    /// Logs it, if it is the host's business and not just the player's.
    pub fn log(&self) {
        match self {
            Self::Problem(Problem::Storage(error)) => tracing::error!("{error}"),
            Self::Work(error @ WorkError::Panicked) => tracing::error!("{error}"),
            _ => {}
        }
    }
}
