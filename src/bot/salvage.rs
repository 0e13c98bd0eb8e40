//! Reading an interaction that serenity has given up on.
//!
//! serenity reads every part of a user's profile, and one that Discord has since changed would lock
//! that user out. Nonet needs none of those parts, so it drops them and reads the rest again.

use serde::Deserialize;
use serde_json::Value;
use serenity::all::Interaction;

/// The keys of a user or a member that only say how their profile looks.
const ORNAMENTS: [&str; 9] = [
    "accent_color",
    "avatar",
    "avatar_decoration",
    "avatar_decoration_data",
    "banner",
    "clan",
    "collectibles",
    "display_name_styles",
    "primary_guild",
];

pub fn interaction(mut event: Value) -> serde_json::Result<Interaction> {
    drop_ornaments(&mut event);

    Interaction::deserialize(event)
}

/// Users turn up at any depth: as the caller, as an option, and in the message that was tapped.
fn drop_ornaments(json: &mut Value) {
    match json {
        Value::Object(fields) => {
            fields.retain(|key, _| !ORNAMENTS.contains(&key.as_str()));
            fields.values_mut().for_each(drop_ornaments);
        }
        Value::Array(items) => items.iter_mut().for_each(drop_ornaments),
        _ => {}
    }
}
