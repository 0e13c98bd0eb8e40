//! Registering the application's commands.

use serde_json::{Value, json};

use super::super::json::has_flag;
use super::super::model::APPLICATION_ID;
use super::super::protocol::{ACTIVITIES_FLAG, command_type};
use super::super::rules;
use super::super::world::World;
use super::refusal::Refusal;

/// Replaces all the commands, and returns them with the fields that Discord adds.
pub fn register(world: &mut World, commands: &[Value]) -> Result<Value, Refusal> {
    rules::check_commands(commands).map_err(Refusal::Invalid)?;

    let has_activities = has_flag(&world.application["flags"], ACTIVITIES_FLAG);
    let has_entry_point = commands
        .iter()
        .any(|command| command["type"] == command_type::ENTRY_POINT);
    if has_activities && !has_entry_point {
        return Err(Refusal::EntryPointRemoved);
    }

    world.commands = commands.to_vec();
    world.announce_change();

    let mut registered = commands.to_vec();
    for command in &mut registered {
        command["id"] = json!(world.next_id().to_string());
        command["application_id"] = json!(APPLICATION_ID.to_string());
        command["version"] = json!("1");
        command["type"] = json!(command["type"].as_u64().unwrap_or(command_type::SLASH));
    }

    Ok(registered.into())
}
