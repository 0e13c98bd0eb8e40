use crate::app::{Problem, StoreError};

/// Why a request got no proper answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    Problem(Problem),
    Busy,
    Bug,
    /// A button or command that this version does not know.
    Unknown,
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

impl Failure {
    /// Logs it, if it is the host's business and not just the player's.
    pub fn log(&self) {
        match self {
            Self::Problem(Problem::Storage(error)) => tracing::error!("{error}"),
            Self::Bug => tracing::error!("a request was lost to a bug in Nonet"),
            _ => {}
        }
    }
}
