//! A player who knows only what the chat shows.

use serde_json::{Value, json};

use super::nonet;
use super::sandbox::users::{Act, Outcome};
use super::sandbox::{Message, Place, Sandbox, User};

#[derive(Clone)]
pub struct Player {
    pub user: User,
    pub place: Place,
    /// The last message that showed them a grid.
    pub board: Message,
    sandbox: Sandbox,
}

/// Reading a message.
pub trait Seen {
    /// The 81 digits of its alt text, or nothing.
    fn grid(&self) -> String;
    fn button_ids(&self) -> Vec<String>;

    fn button(&self, verb: &str) -> Option<String> {
        self.button_ids()
            .into_iter()
            .find(|id| id.ends_with(&format!(":{verb}")))
    }
}

impl Seen for Message {
    fn grid(&self) -> String {
        let alt_text = self
            .attachments
            .first()
            .and_then(|file| file.description.as_deref())
            .unwrap_or_default();
        alt_text
            .lines()
            .filter_map(|line| Some(line.strip_prefix("Row ")?[3..].replace(' ', "")))
            .collect()
    }

    fn button_ids(&self) -> Vec<String> {
        let controls = self
            .components
            .iter()
            .flat_map(|row| row["components"].as_array().unwrap());
        let enabled =
            controls.filter(|control| control["type"] == 2 && control["disabled"] != true);
        enabled
            .map(|control| control["custom_id"].as_str().unwrap().into())
            .collect()
    }
}

impl Player {
    pub fn new(sandbox: &Sandbox, user: User, place: Place) -> Self {
        Self {
            user,
            place,
            board: Message::default(),
            sandbox: sandbox.clone(),
        }
    }

    pub fn command(name: &str, options: Value) -> Act {
        Act::Command {
            name: name.into(),
            options: serde_json::from_value(options).unwrap(),
            focused: None,
        }
    }

    pub fn press(message: &Message, custom_id: String) -> Act {
        Act::Press {
            message: message.id.to_string(),
            custom_id,
            choice: None,
        }
    }

    pub fn key(&self, verb: &str) -> Act {
        Self::press(
            &self.board,
            self.board
                .button(verb)
                .unwrap_or_else(|| panic!("no {verb} on {}", self.board.content)),
        )
    }

    pub async fn attempt(&mut self, act: &Act) -> Result<Outcome, String> {
        let outcome = self.sandbox.act(&self.user, self.place, act).await?;
        if let Some(message) = outcome
            .message
            .as_ref()
            .filter(|message| !message.grid().is_empty())
        {
            self.board = message.clone();
        }
        Ok(outcome)
    }

    pub async fn act(&mut self, act: Act) -> Message {
        self.attempt(&act).await.unwrap().message.unwrap()
    }

    pub async fn run(&mut self, name: &str) -> Message {
        self.run_with(name, json!({})).await
    }

    pub async fn run_with(&mut self, name: &str, options: Value) -> Message {
        self.act(Self::command(name, options)).await
    }

    pub async fn place(&mut self, moves: &str) -> Message {
        self.run_with("place", json!({"moves": moves})).await
    }

    pub async fn tap(&mut self, verb: &str) -> Message {
        self.act(self.key(verb)).await
    }

    pub async fn tap_on(&mut self, message: &Message, verb: &str) -> Message {
        self.act(Self::press(
            message,
            message
                .button(verb)
                .unwrap_or_else(|| panic!("no {verb} on {}", message.content)),
        ))
        .await
    }

    pub async fn submit(&mut self, form: &Value, moves: &str) -> Message {
        let (message, custom_id) = (
            self.board.id.to_string(),
            form["custom_id"].as_str().unwrap().into(),
        );
        self.act(Act::Submit {
            message,
            custom_id,
            fields: [("moves".into(), moves.into())].into_iter().collect(),
        })
        .await
    }

    /// Starts a casual game, and returns its solution.
    pub async fn deal(&mut self, variant: &str, level: &str) -> String {
        self.run_with("play", json!({"variant": variant, "level": level}))
            .await;
        nonet("solve", &self.run("export").await.content)[..81].into()
    }

    /// The index of the cell that a digit would go in.
    pub fn cursor(&self) -> usize {
        let alt_text = self.board.attachments[0].description.as_deref().unwrap();
        let name = alt_text.split_once("Cursor at ").unwrap().1.as_bytes();
        usize::from(name[1] - b'1') * 9 + usize::from(name[3] - b'1')
    }
}
