//! Acting as a user: commands, buttons and forms.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use tokio::sync::watch;
use tokio::time::timeout;

use super::model::{APPLICATION, list, text};
use super::routes::TOKEN_LIFE;
use super::{Interaction, Message, Place, Sandbox, User, World, secret};

/// The kinds of interaction.
pub const COMMAND: u64 = 2;
pub const COMPONENT: u64 = 3;
pub const AUTOCOMPLETE: u64 = 4;
pub const FORM: u64 = 5;
/// How long a bot has for its first answer.
pub const DEADLINE: Duration = Duration::from_secs(3);

#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Act {
    /// `name` is such as `admin setup`. A choice goes by its name, and a user as `{"id", "name"}`.
    /// With `focused`, it asks for that option's suggestions.
    Command {
        name: String,
        options: Map<String, Value>,
        focused: Option<String>,
    },
    /// With `choice`, the control is a select.
    Press {
        message: String,
        custom_id: String,
        choice: Option<String>,
    },
    Submit {
        message: String,
        custom_id: String,
        fields: Map<String, Value>,
    },
}

/// What the bot has answered so far.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Outcome {
    pub callback: Option<u64>,
    pub message: Option<Message>,
    pub form: Option<Value>,
    pub suggestions: Option<Vec<Value>>,
}

/// An interaction that is on its way.
pub struct Sent(watch::Receiver<Outcome>);

impl Sandbox {
    /// Fails for what no user could do, and when the bot does not answer.
    pub async fn act(&self, user: &User, place: Place, act: &Act) -> Result<Outcome, String> {
        let (_, sent) = self.world().send(user, place, act)?;
        sent.outcome().await
    }
}

impl Sent {
    pub async fn outcome(mut self) -> Result<Outcome, String> {
        const LONGEST_DEFERRAL: Duration = Duration::from_secs(20);
        let is_final = |outcome: &Outcome| {
            outcome.message.is_some() || !matches!(outcome.callback, Some(5 | 6))
        };
        let silence = "The application did not respond.";
        timeout(
            DEADLINE,
            self.0.wait_for(|outcome| outcome.callback.is_some()),
        )
        .await
        .ok()
        .and_then(Result::ok)
        .ok_or(silence)?;
        Ok(timeout(LONGEST_DEFERRAL, self.0.wait_for(is_final))
            .await
            .ok()
            .and_then(Result::ok)
            .ok_or(silence)?
            .clone())
    }
}

impl World {
    /// Returns the event too, which a test may deliver a second time.
    pub fn send(&mut self, user: &User, place: Place, act: &Act) -> Result<(Value, Sent), String> {
        let (kind, data, source, cause) = match act {
            Act::Command {
                name,
                options,
                focused,
            } => {
                let kind = if focused.is_some() {
                    AUTOCOMPLETE
                } else {
                    COMMAND
                };
                let data = self.command_data(name, options, focused.as_deref())?;
                (
                    kind,
                    data,
                    None,
                    Some(format!("{} used /{name}", user.name)),
                )
            }
            Act::Press {
                message,
                custom_id,
                choice,
            } => {
                let kind = if choice.is_some() { 3 } else { 2 };
                let data = json!({"custom_id": custom_id, "component_type": kind, "values": choice.as_slice()});
                (
                    COMPONENT,
                    data,
                    Some(self.visible_message(user, message)?),
                    None,
                )
            }
            Act::Submit {
                message,
                custom_id,
                fields,
            } => {
                let row = |(id, value)| json!({"type": 1, "components": [{"type": 4, "custom_id": id, "value": value}]});
                let data = json!({"custom_id": custom_id, "components": fields.iter().map(row).collect::<Value>()});
                (FORM, data, Some(self.visible_message(user, message)?), None)
            }
        };
        let (mut event, source) = (
            context(user, place),
            source.map(|message| (message.id, message.wire())),
        );
        let (id, token) = (self.next_id(), secret());
        (event["id"], event["token"], event["type"]) =
            (id.to_string().into(), token.clone().into(), kind.into());
        event["data"] = data;
        let source = source.map(|(id, wire)| {
            event["message"] = wire;
            id
        });
        // Forgetting only when the map is about to grow keeps the cost of it constant.
        if self.interactions.len() == self.interactions.capacity() {
            self.interactions
                .retain(|_, old| old.sent_at.elapsed() < TOKEN_LIFE);
        }
        let (outcome, receiver) = watch::channel(Outcome::default());
        let (user, channel, sent_at) = (user.id, place.channel, Instant::now());
        self.interactions.insert(
            token,
            Interaction {
                kind,
                user,
                channel,
                cause,
                source,
                sent_at,
                original: None,
                outcome,
            },
        );
        self.gateway.dispatch("INTERACTION_CREATE", &event);
        Ok((event, Sent(receiver)))
    }

    fn visible_message(&self, user: &User, id: &str) -> Result<&Message, &'static str> {
        let message = id.parse().ok().and_then(|id| self.messages.get(&id));
        message
            .filter(|message| message.only_for.is_none_or(|id| id == user.id))
            .ok_or("That message is gone.")
    }

    fn command_data(
        &self,
        name: &str,
        values: &Map<String, Value>,
        focused: Option<&str>,
    ) -> Result<Value, String> {
        let (top, subcommand) = name
            .split_once(' ')
            .map_or((name, None), |(top, sub)| (top, Some(sub)));
        let mut command = named(&self.commands, top)?;
        if let Some(subcommand) = subcommand {
            command = named(list(&command["options"]), subcommand)?;
        }
        let specs = list(&command["options"]);
        let is_missing = |spec: &&Value| {
            spec["type"] == 1
                || (spec["required"] == true && !values.contains_key(text(&spec["name"])))
        };
        if let Some(spec) = specs.iter().find(is_missing) {
            return Err(format!("/{name} needs {}.", text(&spec["name"])));
        }
        let mut resolved = json!({});
        let options = values.iter().map(|(key, value)| {
            let spec = named(specs, key)?;
            let mut option = json!({"name": key, "type": spec["type"], "value": option_value(spec, value, &mut resolved)?});
            if focused == Some(key) {
                option["focused"] = true.into();
            }
            Ok(option)
        });
        let options: Value = options.collect::<Result<_, String>>()?;
        let options = subcommand.map_or(
            options.clone(),
            |name| json!([{"name": name, "type": 1, "options": options}]),
        );
        Ok(json!({"id": "1", "name": top, "type": 1, "options": options, "resolved": resolved}))
    }
}

fn named<'v>(items: &'v [Value], name: &str) -> Result<&'v Value, String> {
    items
        .iter()
        .find(|item| item["name"] == name)
        .ok_or_else(|| format!("There is no “{name}” to choose."))
}

fn option_value(spec: &Value, value: &Value, resolved: &mut Value) -> Result<Value, String> {
    let within = |size: f64, bound: &str| {
        let limit = |end: &str| spec[format!("{end}_{bound}")].as_f64();
        limit("min").is_none_or(|least| size >= least)
            && limit("max").map_or(size <= 6000.0, |most| size <= most)
    };
    match (spec["type"].as_u64(), value) {
        _ if !list(&spec["choices"]).is_empty() => {
            Ok(named(list(&spec["choices"]), text(value))?["value"].clone())
        }
        (Some(3), Value::String(typed)) if within(typed.chars().count() as f64, "length") => {
            Ok(value.clone())
        }
        (Some(4), _)
            if value
                .as_i64()
                .is_some_and(|number| within(number as f64, "value")) =>
        {
            Ok(value.clone())
        }
        (Some(5), Value::Bool(_)) => Ok(value.clone()),
        (Some(6), _) if let Some(id) = value["id"].as_u64() => {
            resolved["users"][id.to_string()] = User {
                id,
                name: text(&value["name"]).into(),
                is_admin: false,
            }
            .wire();
            Ok(id.to_string().into())
        }
        (Some(7), Value::Number(id)) => {
            resolved["channels"][id.to_string()] = json!({"id": id.to_string(), "type": 0});
            Ok(id.to_string().into())
        }
        _ => Err(format!(
            "That value does not fit the option {}.",
            text(&spec["name"])
        )),
    }
}

/// The fields that say who is acting, and where.
fn context(user: &User, place: Place) -> Value {
    let owners = match place.bot_permissions {
        Some(_) => json!({"0": place.server.unwrap_or(0).to_string()}),
        None => json!({"1": user.id.to_string()}),
    };
    let mut event = json!({
        "application_id": APPLICATION.to_string(), "version": 1, "channel_id": place.channel.to_string(),
        "channel": {"id": place.channel.to_string(), "type": place.channel_kind},
        "locale": "en-GB", "entitlements": [], "attachment_size_limit": 10 << 20,
        "authorizing_integration_owners": owners, "app_permissions": place.bot_permissions.unwrap_or(0).to_string(),
    });
    match place.server {
        Some(server) => {
            (event["guild_id"], event["member"]) =
                (server.to_string().into(), user.wire_as_member())
        }
        None => event["user"] = user.wire(),
    }
    event
}
