//! What a bot may ask about a server: its members, its roles and its channels.

use serde_json::{Value, json};

use super::super::model::User;
use super::super::protocol::{channel_type, permission};
use super::super::world::World;
use super::refusal::Refusal;

/// Discord's number for an overwrite of permissions that is not for a role.
const OVERWRITE_FOR_A_MEMBER: u8 = 1;

pub fn member(world: &World, id: u64) -> Result<Value, Refusal> {
    if world.departed.contains(&id) {
        return Err(Refusal::UnknownMember);
    }

    let name = world.names.get(&id).cloned();
    let user = User {
        id,
        name: name.unwrap_or_else(|| format!("user{id}")),
        is_admin: false,
    };

    Ok(user.to_wire_as_member())
}

/// A server has only the role that everyone has, whose id is the server's own.
pub fn roles(server: u64) -> Value {
    json!([{"id": server.to_string(), "permissions": permission::ORDINARY.to_string()}])
}

pub fn channel(world: &World, id: u64) -> Value {
    let for_bot = json!({
        "id": User::bot().id.to_string(),
        "type": OVERWRITE_FOR_A_MEMBER,
        "allow": "0",
        "deny": world.denied.get(&id).unwrap_or(&0).to_string(),
    });

    json!({"id": id.to_string(), "type": channel_type::TEXT, "permission_overwrites": [for_bot]})
}
