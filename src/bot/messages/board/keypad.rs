//! The keypad, and the form that one of its keys opens.

use itertools::Itertools;
use serenity::all::ButtonStyle::{Primary, Secondary, Success};
use serenity::all::{CreateActionRow, CreateButton, CreateInputText, CreateModal, InputTextStyle};

use super::keys::{Keys, Row};
use crate::app::{Menu, Tap};
use crate::bot::custom_id::Control;
use crate::bot::messages::markup;
use crate::game::{Action, Key, NotesMode, Pad, typed};
use crate::model::Language;
use crate::puzzle::Digit;
use crate::text::say;
use crate::view::{BoardKey, BoardView, Panel};

/// U+FE0E asks for a plain glyph where a phone would draw an emoji.
const ARROWS: [&str; 9] = [
    "↖\u{fe0e}",
    "↑",
    "↗\u{fe0e}",
    "←",
    "•",
    "→",
    "↙\u{fe0e}",
    "↓",
    "↘\u{fe0e}",
];
const NOTES: &str = "✎";
const CAGE_NOTES: &str = "✎▦";
const UNDO: &str = "↶";
const NEXT: &str = "»";
const ERASE: &str = "⌫";
const BACK: &str = "⊞";
const CAGE_SETS: &str = "Σ";
const TYPE: &str = "⌨\u{fe0e}";
const MORE: &str = "⋯";

/// How to use the keypad. It goes above the picture, since a player soon stops needing it.
pub fn directions(language: Language, view: &BoardView) -> Option<String> {
    let cursor = view.keypad.cursor;
    let moving = match view.keypad.pad {
        Pad::Boxes => say!(language, "keypad-pick-box"),
        Pad::Cells => say!(language, "keypad-pick-cell", house = cursor.box_house()),
    };

    let directions = markup::lines([
        Some(markup::small(say!(
            language,
            "keypad-cursor",
            cursor,
            moving
        ))),
        view.is_newcomer
            .then(|| markup::small(legend(language, view))),
    ]);
    (view.panel == Panel::Keypad).then_some(directions)
}

fn legend(language: Language, view: &BoardView) -> String {
    let has_cages = view.cage_sets.is_some();

    let meanings = [
        Some((NOTES, say!(language, "legend-notes"))),
        Some((UNDO, say!(language, "legend-undo"))),
        Some((NEXT, say!(language, "legend-next"))),
        Some((ERASE, say!(language, "legend-erase"))),
        has_cages.then(|| (CAGE_SETS, say!(language, "legend-cage-sets"))),
        Some((BACK, say!(language, "legend-back"))),
        Some((TYPE, say!(language, "legend-type"))),
        Some((MORE, say!(language, "legend-more"))),
    ];

    meanings
        .into_iter()
        .flatten()
        .map(|(key, meaning)| format!("{key} {meaning}"))
        .join(" · ")
}

/// The form that the Type key opens.
pub fn form(language: Language, key: BoardKey) -> CreateModal {
    let examples = say!(language, "form-examples");
    let field = CreateInputText::new(
        InputTextStyle::Paragraph,
        say!(language, "form-field"),
        "moves",
    )
    .placeholder(examples)
    .max_length(typed::LONGEST_INPUT as u16);

    let id = Control::Board(key, Tap::Type).to_string();
    CreateModal::new(id, say!(language, "form-title"))
        .components(vec![CreateActionRow::InputText(field)])
}

impl Keys<'_> {
    /// ```text
    /// ↖ ↑ ↗ ✎ ↶
    /// ← • → » ⌫
    /// ↙ ↓ ↘ ⊞ ⌨
    /// 1 2 3 4 5
    /// 6 7 8 9 ⋯
    /// ```
    pub fn keypad(&self) -> Vec<Row> {
        let arrows: Row = Digit::all().map(|key| self.arrow(key)).collect();
        let digits: Row = Digit::all().map(|digit| self.digit(digit)).collect();

        let notes = self.notes();
        let undo = self.act(UNDO, Action::Undo).disabled(!self.view.can_undo);
        let next = self.key(NEXT, Key::Next);
        let erase = self.key(ERASE, Key::Erase);
        let back = self.back_or_sets();
        let typing = self.tap(TYPE, Tap::Type);
        let more = self.tap(MORE, Tap::Show(Menu::More));

        vec![
            [&arrows[0..3], &[notes, undo]].concat(),
            [&arrows[3..6], &[next, erase]].concat(),
            [&arrows[6..9], &[back, typing]].concat(),
            digits[..5].to_vec(),
            [&digits[5..], &[more]].concat(),
        ]
    }

    fn notes(&self) -> CreateButton {
        let (label, style) = match self.view.keypad.notes {
            NotesMode::Off => (NOTES, Secondary),
            NotesMode::Cell => (NOTES, Success),
            NotesMode::Cage => (CAGE_NOTES, Success),
        };

        self.key(label, Key::CycleNotes).style(style)
    }

    /// While the pad shows boxes, the key that would turn it back to them is free for the cage.
    fn back_or_sets(&self) -> CreateButton {
        if self.view.keypad.pad == Pad::Boxes && self.view.cage_sets.is_some() {
            self.tap(CAGE_SETS, Tap::Show(Menu::CageSets))
        } else {
            self.key(BACK, Key::Back)
        }
    }

    /// The arrows are lit while they pick cells.
    fn arrow(&self, key: Digit) -> CreateButton {
        let style = match self.view.keypad.pad {
            Pad::Boxes => Secondary,
            Pad::Cells => Primary,
        };

        self.key(ARROWS[key.index()], Key::Pad(key)).style(style)
    }

    /// The digits are green while they make notes, and are marked if those go in a whole cage.
    fn digit(&self, digit: Digit) -> CreateButton {
        let (label, style) = match self.view.keypad.notes {
            NotesMode::Off => (digit.to_string(), Primary),
            NotesMode::Cell => (digit.to_string(), Success),
            NotesMode::Cage => (format!("{digit}▦"), Success),
        };

        self.key(label, Key::Digit(digit)).style(style)
    }
}
