//! What a server's admins are told of it.

use crate::model::{PostFailure, RulingList, Server};

#[derive(Clone, Debug)]
pub struct ServerStatus {
    pub settings: Server,
    pub failures: Vec<PostFailure>,
    pub rulings: RulingList,
}
