//! Making the buttons under one board, each of which carries that board's key.

use serenity::all::CreateButton;

use crate::app::{Menu, Tap};
use crate::bot::custom_id::Control;
use crate::bot::messages::reply::button;
use crate::game::{Action, Key};
use crate::model::Language;
use crate::view::BoardView;

/// Discord allows five rows of this many.
pub const KEYS_IN_A_ROW: usize = 5;

pub const MORE: &str = "⋯";

pub type Row = Vec<CreateButton>;

pub struct Keys<'a> {
    pub language: Language,
    pub view: &'a BoardView,
}

impl Keys<'_> {
    pub fn key(&self, label: impl Into<String>, key: Key) -> CreateButton {
        self.tap(label, Tap::Key(key))
    }

    pub fn act(&self, label: impl Into<String>, action: Action) -> CreateButton {
        self.tap(label, Tap::Act(action))
    }

    pub fn more_key(&self) -> CreateButton {
        self.tap(MORE, Tap::Show(Menu::More))
    }

    pub fn tap(&self, label: impl Into<String>, tap: Tap) -> CreateButton {
        button(label, Control::Board(self.view.key, tap))
    }
}
