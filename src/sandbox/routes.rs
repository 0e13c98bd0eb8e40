//! What each REST route that Nonet uses does to the world.

use std::time::Duration;

use jiff::SignedDuration;
use serde_json::{Value, json};

use super::model::{APPLICATION, EPHEMERAL, created_at, list, text};
use super::users::{AUTOCOMPLETE, COMMAND, COMPONENT, DEADLINE, FORM, Outcome};
use super::{Attachment, Interaction, Message, User, World, gateway, rules};

pub const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);
/// The flag of an application that has Activities, and the type of the command that opens them.
const ACTIVITIES: u64 = 1 << 17;
const ENTRY_POINT: u64 = 4;
const NONCE_LIFE: SignedDuration = SignedDuration::from_mins(3);

/// A status, Discord's own code and a reason.
pub struct Refusal(pub u16, pub u32, pub String);

type Answer = Result<Option<Value>, Refusal>;

/// A request's JSON, and the files that came with it.
#[derive(Default)]
pub struct Body {
    pub json: Value,
    pub files: Vec<Attachment>,
}

pub fn refuse<T>(status: u16, code: u32, reason: &str) -> Result<T, Refusal> {
    Err(Refusal(status, code, reason.into()))
}

fn invalid(reason: impl ToString) -> Refusal {
    Refusal(400, 50035, reason.to_string())
}

impl World {
    pub(super) fn route(&mut self, method: &str, path: &[&str], query: &str, body: Body) -> Answer {
        let id = |text: &str| text.parse::<u64>().map_err(invalid);
        Ok(Some(match (method, path) {
            ("GET", ["gateway"] | ["gateway", "bot"]) => {
                let remaining = 1000_u32.saturating_sub(self.gateway.identifies);
                let limit = json!({"total": 1000, "remaining": remaining, "reset_after": 86_400_000, "max_concurrency": 1});
                json!({"url": gateway::url(&self.url), "shards": 1, "session_start_limit": limit})
            }
            ("GET", ["users", "@me"]) => User::bot().wire(),
            ("GET", ["oauth2", "applications", "@me"]) => self.application.clone(),
            ("PUT", ["applications", _, "commands"]) => self.register(list(&body.json))?,
            ("POST", ["interactions", _, token, "callback"]) => {
                return self.call_back(token, body).map(|()| None);
            }
            ("POST", ["webhooks", _, token]) => self.follow_up(token, body)?,
            ("GET", ["webhooks", _, token, "messages", "@original"]) => {
                let original = self.answered(token)?.original;
                original
                    .and_then(|id| self.messages.get(&id))
                    .ok_or_else(unknown_message)?
                    .wire()
            }
            ("PATCH", ["webhooks", _, token, "messages", "@original"]) => {
                self.edit_original(token, body)?
            }
            ("DELETE", ["webhooks", _, token, "messages", "@original"]) => {
                let original = self.answered(token)?.original;
                original
                    .and_then(|id| self.messages.remove(&id))
                    .ok_or_else(unknown_message)?;
                self.announce_change();
                return Ok(None);
            }
            ("POST", ["channels", channel, "messages"]) => self.post(id(channel)?, body)?,
            ("GET", ["channels", channel, "messages"]) => {
                let after = query
                    .split('&')
                    .find_map(|pair| pair.strip_prefix("after="))
                    .map_or(Ok(0), id)?;
                self.history(id(channel)?)
                    .filter(|message| message.id > after)
                    .take(100)
                    .map(Message::wire)
                    .collect()
            }
            ("PATCH", ["channels", channel, "messages", message]) => {
                let wanted = id(message)?;
                self.history(id(channel)?)
                    .find(|message| message.id == wanted)
                    .ok_or_else(unknown_message)?;
                self.edit(wanted, body)?.wire()
            }
            _ => return Err(invalid("the stand-in has no such route")),
        }))
    }

    fn register(&mut self, commands: &[Value]) -> Result<Value, Refusal> {
        rules::commands(commands).map_err(invalid)?;

        let has_activities = self.application["flags"]
            .as_u64()
            .is_some_and(|flags| flags & ACTIVITIES != 0);
        let has_entry_point = commands
            .iter()
            .any(|command| command["type"] == ENTRY_POINT);
        if has_activities && !has_entry_point {
            return refuse(
                400,
                50240,
                "You cannot remove this app's Entry Point command",
            );
        }

        self.commands = commands.to_vec();
        self.announce_change();
        let mut registered = commands.to_vec();
        for command in &mut registered {
            for (key, id) in [
                ("id", self.next_id()),
                ("application_id", APPLICATION),
                ("version", 1),
            ] {
                command[key] = id.to_string().into();
            }
            command["type"] = 1.into();
        }
        Ok(registered.into())
    }

    fn call_back(&mut self, token: &str, Body { mut json, files }: Body) -> Result<(), Refusal> {
        let Some(interaction) = self.interactions.get(token) else {
            return refuse(404, 10062, "Unknown interaction");
        };
        if interaction.outcome.borrow().callback.is_some() {
            return refuse(400, 40060, "Interaction has already been acknowledged");
        }
        if interaction.sent_at.elapsed() > DEADLINE {
            return refuse(404, 10062, "Unknown interaction");
        }
        let (callback, body) = (
            json["type"].as_u64().unwrap_or(0),
            Body {
                json: json["data"].take(),
                files,
            },
        );
        let (mut outcome, blank) = (
            Outcome {
                callback: Some(callback),
                ..Outcome::default()
            },
            blank(interaction, &body),
        );
        let mut original = interaction.source;
        match (callback, interaction.kind, interaction.source) {
            (4, COMMAND | COMPONENT | FORM, _) => {
                outcome.message = Some(self.create(blank, body)?.clone())
            }
            (5, COMMAND | COMPONENT | FORM, _) => {
                let id = *original.insert(self.next_id());
                self.messages.insert(
                    id,
                    Message {
                        id,
                        is_loading: true,
                        ..blank
                    },
                );
                self.announce_change();
            }
            (6, _, Some(_)) => {}
            (7, _, Some(source)) => outcome.message = Some(self.edit(source, body)?.clone()),
            (8, AUTOCOMPLETE, _) => {
                rules::suggestions(list(&body.json["choices"])).map_err(invalid)?;
                outcome.suggestions = Some(list(&body.json["choices"]).to_vec());
            }
            (9, COMMAND | COMPONENT, _) => {
                rules::form(&body.json).map_err(invalid)?;
                outcome.form = Some(body.json);
            }
            _ => {
                return Err(invalid(format!(
                    "callback {callback} cannot answer this interaction"
                )));
            }
        }
        if let Some(interaction) = self.interactions.get_mut(token) {
            interaction.original = outcome
                .message
                .as_ref()
                .map(|message| message.id)
                .or(original);
            interaction.outcome.send_replace(outcome);
        }
        Ok(())
    }

    fn answered(&self, token: &str) -> Result<&Interaction, Refusal> {
        match self
            .interactions
            .get(token)
            .filter(|interaction| interaction.outcome.borrow().callback.is_some())
        {
            None => refuse(404, 10015, "Unknown Webhook"),
            Some(interaction) if interaction.sent_at.elapsed() > TOKEN_LIFE => {
                refuse(401, 50027, "Invalid Webhook Token")
            }
            Some(interaction) => Ok(interaction),
        }
    }

    fn edit_original(&mut self, token: &str, body: Body) -> Result<Value, Refusal> {
        let original = self.answered(token)?.original.ok_or_else(unknown_message)?;
        let message = self.edit(original, body)?.clone();
        self.report(token, message)
    }

    fn follow_up(&mut self, token: &str, body: Body) -> Result<Value, Refusal> {
        let interaction = self.answered(token)?;
        if interaction
            .original
            .and_then(|id| self.messages.get(&id))
            .is_some_and(|original| original.is_loading)
        {
            return self.edit_original(token, body);
        }
        let message = self.create(blank(interaction, &body), body)?.clone();
        self.report(token, message)
    }

    fn report(&self, token: &str, message: Message) -> Result<Value, Refusal> {
        let wire = message.wire();
        self.answered(token)?
            .outcome
            .send_modify(|outcome| outcome.message = Some(message));
        Ok(wire)
    }

    fn post(&mut self, channel: u64, body: Body) -> Result<Value, Refusal> {
        let (nonce, cutoff) = (body.json.get("nonce").cloned(), self.now() - NONCE_LIFE);
        let is_repeat =
            |message: &&Message| message.nonce == nonce && created_at(message.id) > cutoff;
        if body.json["enforce_nonce"] == true
            && let Some(earlier) = self.history(channel).find(is_repeat)
        {
            return Ok(earlier.wire());
        }
        Ok(self
            .create(
                Message {
                    channel,
                    nonce,
                    ..Message::default()
                },
                body,
            )?
            .wire())
    }

    /// Channel routes cannot see ephemeral messages.
    fn history(&self, channel: u64) -> impl Iterator<Item = &Message> {
        self.messages
            .values()
            .filter(move |message| message.channel == channel && message.only_for.is_none())
    }

    fn create(&mut self, blank: Message, body: Body) -> Result<&Message, Refusal> {
        let id = self.next_id();
        self.write(Message { id, ..blank }, body)
    }

    fn edit(&mut self, id: u64, body: Body) -> Result<&Message, Refusal> {
        self.write(
            self.messages.get(&id).ok_or_else(unknown_message)?.clone(),
            body,
        )
    }

    /// Fields that are left out stay. A list of attachments is the whole new list.
    fn write(
        &mut self,
        mut message: Message,
        Body { json, files }: Body,
    ) -> Result<&Message, Refusal> {
        message.content = json
            .get("content")
            .map_or(message.content, |content| text(content).into());
        message.embeds = json
            .get("embeds")
            .map_or(message.embeds, |embeds| list(embeds).to_vec());
        message.components = json
            .get("components")
            .map_or(message.components, |rows| list(rows).to_vec());
        message.may_ping = json["allowed_mentions"]["parse"] != json!([]);
        message.is_loading = false;
        let entry_for = |id: u64| {
            list(&json["attachments"])
                .iter()
                .find(|entry| entry["id"] == id || text(&entry["id"]).parse() == Ok(id))
        };
        message
            .attachments
            .retain(|kept| json.get("attachments").is_none() || entry_for(kept.id).is_some());
        for file in files {
            let entry = entry_for(file.id)
                .ok_or_else(|| invalid("an upload is missing from attachments"))?;
            let description = entry["description"].as_str().map(String::from);
            message.attachments.push(Attachment {
                id: self.next_id(),
                description,
                ..file
            });
        }
        rules::message(&message).map_err(invalid)?;
        self.announce_change();
        let id = message.id;
        self.messages.insert(id, message);
        Ok(&self.messages[&id])
    }
}

/// A new message in answer to `interaction`, with nothing in it yet.
fn blank(interaction: &Interaction, body: &Body) -> Message {
    let is_ephemeral = body.json["flags"]
        .as_u64()
        .is_some_and(|flags| flags & EPHEMERAL != 0);
    Message {
        channel: interaction.channel,
        only_for: is_ephemeral.then_some(interaction.user),
        cause: interaction.cause.clone(),
        ..Message::default()
    }
}

fn unknown_message() -> Refusal {
    Refusal(404, 10008, "Unknown Message".into())
}
