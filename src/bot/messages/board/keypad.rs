//! The keypad, and the form that one of its keys opens.

use itertools::Itertools;
use serenity::all::ButtonStyle::{Primary, Secondary, Success};
use serenity::all::{CreateActionRow, CreateButton, CreateInputText, CreateModal, InputTextStyle};

use super::keys::{Keys, MORE, Row};
use crate::app::{Menu, Tap};
use crate::bot::custom_id::Control;
use crate::bot::messages::markup;
use crate::game::{Action, Key, Keypad, NotesMode, Pad, typed};
use crate::model::Language;
use crate::puzzle::{Digit, Layout};
use crate::text::say;
use crate::view::{BoardKey, BoardView, GridView, Panel};

/// The ways from the middle of the grid. U+FE0E asks for a plain glyph where a phone would draw an
/// emoji.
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
/// The labels of a blank, and of the cursor's blank, among the cell keys.
const BLANK: &str = "·";
const CURSOR: &str = "■";

const NOTES: &str = "✎";
const CAGE_NOTES: &str = "✎▦";
const UNDO: &str = "↶";
const NEXT: &str = "»";
const ERASE: &str = "⌫";
const BACK: &str = "⊞";
const CAGE_SETS: &str = "Σ";
const TYPE: &str = "⌨\u{fe0e}";

/// How to use the keypad. It goes above the picture, since a player soon stops needing it.
pub fn directions(language: Language, view: &BoardView) -> Option<String> {
    let cursor = view.keypad.cursor;
    let layout = view.title.variant.layout();

    let moving = match view.keypad.open_box(layout) {
        None => say!(language, "keypad-pick-box"),
        Some(_) if Keypad::has_cell_keys(layout) => say!(language, "keypad-pick-either"),
        Some(house) => say!(language, "keypad-pick-cell", house),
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
    // A first game says one thing at a time.
    (view.panel == Panel::Keypad && view.guide.is_none()).then_some(directions)
}

fn legend(language: Language, view: &BoardView) -> String {
    let has_modes = !Keypad::has_cell_keys(view.title.variant.layout());
    let has_sets = has_modes && view.cage_sets.is_some();

    let meanings = [
        Some((NOTES, say!(language, "legend-notes"))),
        Some((UNDO, say!(language, "legend-undo"))),
        Some((NEXT, say!(language, "legend-next"))),
        Some((ERASE, say!(language, "legend-erase"))),
        has_sets.then(|| (CAGE_SETS, say!(language, "legend-cage-sets"))),
        has_modes.then(|| (BACK, say!(language, "legend-back"))),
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
    let title = say!(language, "form-title");
    let examples = say!(language, "form-examples");

    moves_form(language, Control::Board(key, Tap::Type), title, examples)
}

/// A form with one field, for typed moves.
pub fn moves_form(
    language: Language,
    control: Control,
    title: String,
    examples: String,
) -> CreateModal {
    let field = CreateInputText::new(
        InputTextStyle::Paragraph,
        say!(language, "form-field"),
        "moves",
    )
    .placeholder(examples)
    .max_length(typed::LONGEST_INPUT as u16);

    CreateModal::new(control.to_string(), title).components(vec![CreateActionRow::InputText(field)])
}

impl Keys<'_> {
    pub fn keypad(&self) -> Vec<Row> {
        match &self.view.grid {
            Some(grid) if Keypad::has_cell_keys(self.layout()) => self.keypad_with_cells(grid),
            _ => self.keypad_with_modes(),
        }
    }

    /// ```text
    /// ↖ ↑ ↗ ✎ ↶
    /// ← • → » ⌫
    /// ↙ ↓ ↘ ⊞ ⌨
    /// 1 2 3 4 5
    /// 6 7 8 9 ⋯
    /// ```
    fn keypad_with_modes(&self) -> Vec<Row> {
        let arrows = self.numbered(|key| self.arrow(key));
        let digits = self.numbered(|digit| self.digit(digit));
        let [notes, undo, next, erase, typing, more] = self.tools();
        let back = self.back_or_sets();

        vec![
            [&arrows[0..3], &[notes, undo]].concat(),
            [&arrows[3..6], &[next, erase]].concat(),
            [&arrows[6..9], &[back, typing]].concat(),
            digits[..5].to_vec(),
            [&digits[5..], &[more]].concat(),
        ]
    }

    /// ```text
    /// ↖ ↗ 5 ■ ·
    /// ← → · 2 ·
    /// ↙ ↘ ✎ ↶ ⌫
    /// 1 2 3 » ⌨
    /// 4 5 6 Hint ⋯
    /// ```
    fn keypad_with_cells(&self, grid: &GridView) -> Vec<Row> {
        let boxes = self.numbered(|key| self.box_of_two_across(key));
        let cells = self.numbered(|key| self.cell(key, grid));
        let digits = self.numbered(|digit| self.digit(digit));
        let [notes, undo, next, erase, typing, more] = self.tools();
        let hint = self.act(say!(self.language, "button-hint"), Action::ShowHint);

        vec![
            [&boxes[0..2], &cells[..3]].concat(),
            [&boxes[2..4], &cells[3..]].concat(),
            [&boxes[4..6], &[notes, undo, erase]].concat(),
            [&digits[..3], &[next, typing]].concat(),
            [&digits[3..], &[hint, more]].concat(),
        ]
    }

    fn layout(&self) -> Layout {
        self.view.title.variant.layout()
    }

    /// A key for each number from 1 to the size of the grid.
    fn numbered(&self, key: impl Fn(Digit) -> CreateButton) -> Row {
        self.layout().digits().iter().map(key).collect()
    }

    /// The keys that both keypads have.
    fn tools(&self) -> [CreateButton; 6] {
        [
            self.notes(),
            self.act(UNDO, Action::Undo).disabled(!self.view.can_undo),
            self.key(NEXT, Key::Next),
            self.key(ERASE, Key::Erase),
            self.tap(TYPE, Tap::Type),
            self.more_key(),
        ]
    }

    /// With two boxes across, the arrows are those of the left and the right column.
    fn box_of_two_across(&self, key: Digit) -> CreateButton {
        let row = key.index() / 2;
        let column = key.index() % 2 * 2;

        self.key(ARROWS[3 * row + column], Key::Pad(key))
    }

    /// The cell keys are a small picture of the cursor's box. A clue's key is off.
    fn cell(&self, key: Digit, grid: &GridView) -> CreateButton {
        let cursor = self.view.keypad.cursor;
        let cell = self.layout().box_of(cursor).cell_list()[key.index()];

        let label = match grid.digits[cell] {
            Some(digit) if cell == cursor => format!("[{digit}]"),
            Some(digit) => digit.to_string(),
            None if cell == cursor => CURSOR.into(),
            None => BLANK.into(),
        };
        let is_clue = grid.puzzle.givens()[cell].is_some();

        self.key(label, Key::Cell(key))
            .style(Success)
            .disabled(is_clue)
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
        let has_green_cells = Keypad::has_cell_keys(self.layout());

        let (label, style) = match self.view.keypad.notes {
            NotesMode::Off => (digit.to_string(), Primary),
            NotesMode::Cell if has_green_cells => (format!("{digit}{NOTES}"), Success),
            NotesMode::Cell => (digit.to_string(), Success),
            NotesMode::Cage => (format!("{digit}▦"), Success),
        };

        self.key(label, Key::Digit(digit)).style(style)
    }
}
