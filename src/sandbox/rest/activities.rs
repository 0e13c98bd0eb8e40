//! What an Activity's server asks: whose code this is, and who is in an instance.
//!
//! Discord's client would give a page its code. Here the code of the user with id 7 is `code-7`.

use serde_json::{Value, json};

use super::super::model::APPLICATION_ID;
use super::super::world::World;
use super::refusal::Refusal;

/// Trades a code for an access token. `form` is the request's fields.
pub fn exchange(world: &World, form: &Value) -> Result<Value, Refusal> {
    if form["grant_type"] != "authorization_code" {
        return Err(Refusal::invalid(
            "the body must be a form, with a grant_type",
        ));
    }

    let client_id = APPLICATION_ID.to_string();
    if form["client_id"] != client_id || form["client_secret"] != world.client_secret {
        return Err(Refusal::Unauthorized);
    }

    let code = form["code"].as_str().unwrap_or_default();
    let user = code.strip_prefix("code-").ok_or(Refusal::InvalidGrant)?;

    Ok(json!({"access_token": format!("access-{user}"), "token_type": "Bearer"}))
}

/// The user whom an access token stands for.
pub fn bearer(token: &str) -> Result<Value, Refusal> {
    let id = token.strip_prefix("access-").ok_or(Refusal::Unauthorized)?;

    Ok(json!({"id": id, "username": format!("user{id}"), "global_name": null}))
}

pub fn instance(world: &World, id: &str) -> Result<Value, Refusal> {
    let instance = world.activities.get(id).ok_or(Refusal::UnknownInstance)?;
    let users: Vec<String> = instance.users.iter().map(u64::to_string).collect();

    Ok(json!({
        "instance_id": id,
        "location": {
            "guild_id": instance.server.map(|server| server.to_string()),
            "channel_id": instance.channel.to_string(),
        },
        "users": users,
    }))
}
