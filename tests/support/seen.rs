//! Reading a message as a player would. A board is read from its picture's alt text.

use super::sandbox::Message;
use super::sandbox::protocol::component_type::BUTTON;

/// What a player can see in a message.
pub trait Seen {
    /// Its content, and then the text of its embeds.
    fn text(&self) -> String;

    /// The 81 digits of its board, with 0 for a blank. Without a board, this is empty.
    fn grid(&self) -> String;

    /// The index of the cell that a digit would go in.
    fn cursor(&self) -> usize;

    /// The ids of the buttons that can be pressed.
    fn button_ids(&self) -> Vec<String>;

    fn shows_board(&self) -> bool {
        matches!(self.grid().len(), 36 | 81)
    }

    fn filled_cells(&self) -> usize {
        self.grid().chars().filter(|&digit| digit != '0').count()
    }

    /// The id of the button that does `verb`, such as `undo` or `digit:5`, if it can be pressed.
    fn button(&self, verb: &str) -> Option<String> {
        let ending = format!(":{verb}");

        self.button_ids()
            .into_iter()
            .find(|id| id.ends_with(&ending))
    }
}

impl Seen for Message {
    fn text(&self) -> String {
        let embeds = self.embeds.iter();
        let descriptions = embeds.filter_map(|embed| embed["description"].as_str());

        descriptions.fold(self.content.clone(), |text, more| format!("{text}\n{more}"))
    }

    fn grid(&self) -> String {
        // A row reads such as `Row 1: 5 3 0 0 7 0 0 0 0`.
        let rows = alt_text(self)
            .lines()
            .filter(|line| line.starts_with("Row "));

        rows.map(|row| row["Row 1: ".len()..].replace(' ', ""))
            .collect()
    }

    fn cursor(&self) -> usize {
        let (_, from_cell) = alt_text(self).split_once("Cursor at ").unwrap();
        let [b'r', row, b'c', column, ..] = from_cell.as_bytes() else {
            panic!("the cursor is at no cell: {from_cell}");
        };

        9 * usize::from(row - b'1') + usize::from(column - b'1')
    }

    fn button_ids(&self) -> Vec<String> {
        self.components
            .iter()
            .flat_map(|row| row["components"].as_array().unwrap())
            .filter(|control| control["type"] == BUTTON && control["disabled"] != true)
            .filter_map(|button| button["custom_id"].as_str().map(String::from))
            .collect()
    }
}

fn alt_text(message: &Message) -> &str {
    let picture = message.attachments.first();

    picture
        .and_then(|file| file.description.as_deref())
        .unwrap_or_default()
}
