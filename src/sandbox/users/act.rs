//! What a user can do. The demo's page sends these as JSON.

use serde::Deserialize;
use serde_json::{Map, Value};

/// One thing that a user does. A message's id is text, since JavaScript's numbers cannot hold it.
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Act {
    /// Runs a slash command.
    Command {
        /// The name with any subcommand, such as `admin setup`.
        name: String,
        /// A choice is given by its name, a user as `{"id", "name"}`, and a file by its id, as text.
        options: Map<String, Value>,
        /// If this is set, the command is not run: it asks for that option's suggestions.
        focused: Option<String>,
    },
    /// Uses a command from the menu of a message.
    Menu { name: String, message: String },
    /// Presses a button, or chooses from a select.
    Press {
        message: String,
        custom_id: String,
        /// The value that was chosen, if the control is a select.
        choice: Option<String>,
    },
    /// Submits a form that a button on `message` opened.
    Submit {
        message: String,
        custom_id: String,
        /// What was typed, by each field's id.
        fields: Map<String, Value>,
    },
}
