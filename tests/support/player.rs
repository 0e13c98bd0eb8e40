//! A player who knows only what the chat shows.

use serde_json::{Map, Value, json};

use super::puzzles::solve;
use super::sandbox::users::{Act, BotAnswers, Sent};
use super::sandbox::{ChatLocation, Message, Sandbox, User};
use super::seen::Seen;

/// A user in a channel. Most methods act, wait, and return the message that the bot answers with.
#[derive(Clone)]
pub struct Player {
    pub user: User,
    pub place: ChatLocation,
    /// The last message that showed them a grid.
    pub board: Message,
    sandbox: Sandbox,
}

impl Player {
    pub fn new(sandbox: &Sandbox, user: User, place: ChatLocation) -> Self {
        Self {
            user,
            place,
            board: Message::default(),
            sandbox: sandbox.clone(),
        }
    }

    /// The act of running a command. `options` is a JSON object.
    pub fn command(name: &str, options: Value) -> Act {
        Act::Command {
            name: name.into(),
            options: serde_json::from_value(options).unwrap(),
            focused: None,
        }
    }

    /// The act of pressing a button with this id, whether or not the message has one.
    pub fn press(message: &Message, custom_id: String) -> Act {
        Act::Press {
            message: message.id.to_string(),
            custom_id,
            choice: None,
        }
    }

    /// The act of pressing a button on the player's board.
    pub fn key(&self, verb: &str) -> Act {
        Self::press_button(&self.board, verb)
    }

    fn press_button(message: &Message, verb: &str) -> Act {
        let Some(custom_id) = message.button(verb) else {
            panic!("no {verb} on {}", message.text());
        };

        Self::press(message, custom_id)
    }

    /// Acts, and does not wait for the answer.
    pub fn send(&self, act: &Act) -> Sent {
        self.sandbox.send(&self.user, self.place, act).unwrap()
    }

    /// Acts, and returns whatever comes of it, which need not be a message.
    pub async fn attempt(&mut self, act: &Act) -> Result<BotAnswers, String> {
        let outcome = self.sandbox.act(&self.user, self.place, act).await?;

        if let Some(message) = &outcome.message
            && message.shows_board()
        {
            self.board = message.clone();
        }

        Ok(outcome)
    }

    pub async fn act(&mut self, act: Act) -> Message {
        let outcome = self.attempt(&act).await.unwrap();

        outcome.message.expect("the bot answers with a message")
    }

    pub async fn run(&mut self, name: &str) -> Message {
        self.run_with(name, json!({})).await
    }

    pub async fn run_with(&mut self, name: &str, options: Value) -> Message {
        self.act(Self::command(name, options)).await
    }

    /// Runs `/place`.
    pub async fn place(&mut self, moves: &str) -> Message {
        self.run_with("place", json!({"moves": moves})).await
    }

    /// Presses a button on the player's board.
    pub async fn tap(&mut self, verb: &str) -> Message {
        self.act(self.key(verb)).await
    }

    pub async fn tap_on(&mut self, message: &Message, verb: &str) -> Message {
        self.act(Self::press_button(message, verb)).await
    }

    /// Opens the form in which moves are typed.
    pub async fn open_form(&mut self) -> Value {
        let outcome = self.attempt(&self.key("type")).await.unwrap();

        outcome.form.expect("the bot answers with a form")
    }

    pub async fn submit(&mut self, form: &Value, moves: &str) -> Message {
        let submission = Act::Submit {
            message: self.board.id.to_string(),
            custom_id: form["custom_id"].as_str().unwrap().into(),
            fields: Map::from_iter([("moves".into(), moves.into())]),
        };

        self.act(submission).await
    }

    /// Starts a casual game, and returns its solution.
    pub async fn deal(&mut self, variant: &str, level: &str) -> String {
        let options = json!({"variant": variant, "level": level});
        self.run_with("play", options).await;

        let export = self.run("export").await;
        solve(&export.content)
    }

    /// Starts a race on a classic puzzle against `rival`, and returns its lobby.
    pub async fn start_race(&mut self, rival: &mut Self) -> Message {
        let lobby = self.run_with("race", json!({"variant": "Classic"})).await;
        rival.tap_on(&lobby, "join").await;

        self.tap_on(&lobby, "start").await
    }

    /// Enters a solution nine digits at a time, which is the most that still sets a time.
    pub async fn enter_by_rows(&mut self, solution: &str) -> Message {
        let mut answer = Message::default();

        for (row, digits) in (1..).zip(solution.as_bytes().chunks(9)) {
            answer = self
                .place(&format!("r{row}={}", str::from_utf8(digits).unwrap()))
                .await;
        }

        answer
    }

    /// Pastes the solution to the board, which must be a classic, since its cages are not read.
    pub async fn finish_classic(&mut self) -> Message {
        let solution = solve(&self.board.grid());

        self.place(&solution).await
    }

    /// Starts today's classic daily, and pastes its solution.
    pub async fn win_classic_daily(&mut self) -> Message {
        let cover = self.run_with("daily", json!({"variant": "Classic"})).await;
        self.tap_on(&cover, "start").await;

        self.finish_classic().await
    }

    /// The verb of the key that enters the right digit at the cursor.
    pub fn right_digit(&self, solution: &str) -> String {
        let cursor = self.board.cursor();

        format!("digit:{}", &solution[cursor..=cursor])
    }
}
