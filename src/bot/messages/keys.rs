//! The buttons under a board.

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateInputText, CreateModal, InputTextStyle,
};

use super::reply::button;
use crate::app::{BoardKey, BoardView, HintView, Menu, Panel, Question, Slot, Tap};
use crate::bot::custom_id::Control;
use crate::explain::words;
use crate::game::{Action, NotesMode, Pad, typed};
use crate::puzzle::Digit;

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
const UNDO: &str = "↶";
const NEXT: &str = "»";
const ERASE: &str = "⌫";
const BACK: &str = "⊞";
const TYPE: &str = "⌨\u{fe0e}";
const MORE: &str = "⋯";

type Rows = Vec<Vec<CreateButton>>;

pub fn legend() -> String {
    format!(
        "{NOTES} notes · {UNDO} undo · {NEXT} next blank · {ERASE} erase · {BACK} back to boxes · {TYPE} type · {MORE} hints and more"
    )
}

pub fn rows(view: &BoardView) -> Rows {
    let keys = Keys(view);
    match &view.panel {
        Panel::Keypad => keys.keypad(),
        Panel::More => keys.more(),
        Panel::CageSets => keys.cage_sets(),
        Panel::Hint(hint) => vec![keys.hint(hint)],
        Panel::Question(question) => vec![keys.answers(question)],
        Panel::Paused => vec![vec![
            keys.act("Resume", Action::Resume)
                .style(ButtonStyle::Primary),
        ]],
    }
}

pub fn form(key: BoardKey) -> CreateModal {
    let field = CreateInputText::new(InputTextStyle::Paragraph, "Row, column, digit", "moves")
        .placeholder(
            "475 puts 5 in r4c7 · 470 erases it · 47+125 adds notes · r4=..5.1...9 fills a row",
        )
        .max_length(typed::LONGEST_INPUT as u16);
    CreateModal::new(Control::Board(key, Tap::Type).to_string(), "Type moves")
        .components(vec![CreateActionRow::InputText(field)])
}

struct Keys<'v>(&'v BoardView);

impl Keys<'_> {
    fn tap(&self, label: impl Into<String>, tap: Tap) -> CreateButton {
        button(label, Control::Board(self.0.key, tap))
    }

    fn act(&self, label: impl Into<String>, action: Action) -> CreateButton {
        self.tap(label, Tap::Act(action))
    }

    fn back(&self, label: &str) -> CreateButton {
        self.tap(label, Tap::Show(Menu::Keypad))
    }

    fn keypad(&self) -> Rows {
        let keypad = self.0.keypad;
        let pad_style = if keypad.pad == Pad::Cells {
            ButtonStyle::Primary
        } else {
            ButtonStyle::Secondary
        };
        let (notes_style, digit_style) = match keypad.notes {
            NotesMode::Off => (ButtonStyle::Secondary, ButtonStyle::Primary),
            NotesMode::Cell | NotesMode::Cage => (ButtonStyle::Success, ButtonStyle::Success),
        };
        let mut pad = Digit::all().map(|key| {
            self.act(ARROWS[key.index()], Action::Pad(key))
                .style(pad_style)
        });
        let mut digits = Digit::all().map(|digit| {
            self.act(digit.to_char(), Action::Digit(digit))
                .style(digit_style)
        });
        let beside_pad = [
            [
                self.act(NOTES, Action::CycleNotes).style(notes_style),
                self.act(UNDO, Action::Undo).disabled(!self.0.can_undo),
            ],
            [self.act(NEXT, Action::Next), self.act(ERASE, Action::Erase)],
            [self.act(BACK, Action::Back), self.tap(TYPE, Tap::Type)],
        ];
        let mut rows: Rows = beside_pad
            .map(|keys| pad.by_ref().take(3).chain(keys).collect())
            .into();
        rows.push(digits.by_ref().take(5).collect());
        rows.push(
            digits
                .chain([self.tap(MORE, Tap::Show(Menu::More))])
                .collect(),
        );
        rows
    }

    fn more(&self) -> Rows {
        let BoardView { title, slot, .. } = self.0;
        let mistakes = if self.0.mistakes.is_some() {
            "Hide mistakes"
        } else {
            "Show mistakes"
        };
        let resign = if title.origin.is_contest() {
            "Give up"
        } else {
            "Show solution"
        };
        let new_puzzle = self.tap(
            "New puzzle",
            if *slot == Slot::Casual {
                Tap::NewPuzzle
            } else {
                Tap::Another
            },
        );
        let mut helpers = vec![
            self.act("Hint", Action::ShowHint)
                .style(ButtonStyle::Primary),
            self.act("Auto notes", Action::AutoNotes),
        ];
        helpers.extend(
            self.0
                .cage_sets
                .is_some()
                .then(|| self.tap("Cage sets", Tap::Show(Menu::CageSets))),
        );
        vec![
            helpers,
            vec![
                self.act("Check", Action::Check),
                self.act(mistakes, Action::ToggleMistakes),
            ],
            vec![
                self.act("Redo", Action::Redo).disabled(!self.0.can_redo),
                self.act("Pause", Action::Pause),
                self.tap("Print", Tap::Print),
                self.act("Clear", Action::Clear),
            ],
            vec![self.act(resign, Action::Resign), new_puzzle],
            vec![self.back("Back")],
        ]
    }

    fn cage_sets(&self) -> Rows {
        let sets = self.0.cage_sets.iter().flat_map(|cage| &cage.sets);
        let keys: Vec<_> = sets
            .map(|set| {
                let label = format!(
                    "{}{}",
                    if set.crossed_off { "✕ " } else { "" },
                    words::combination(set.digits)
                );
                let style = if set.is_open() {
                    ButtonStyle::Primary
                } else {
                    ButtonStyle::Secondary
                };
                self.act(label, Action::ToggleSet(set.digits)).style(style)
            })
            .collect();
        keys.chunks(3)
            .map(<[_]>::to_vec)
            .chain([vec![self.back("Back")]])
            .collect()
    }

    fn hint(&self, hint: &HintView) -> Vec<CreateButton> {
        let apply = |label: &str| {
            self.act(label, Action::ApplyHint)
                .style(ButtonStyle::Primary)
        };
        let mut keys = match hint {
            HintView::WrongDigit(_) => vec![apply("Clear it")],
            HintView::Reveal(_) => vec![apply("Reveal it")],
            HintView::Step {
                technique, places, ..
            } => {
                let onwards = places
                    .is_none()
                    .then(|| self.act("To next digit", Action::HintToNextDigit));
                [
                    Some(apply("Apply")),
                    Some(self.tap("Apply + next", Tap::NextHint)),
                    onwards,
                    Some(button("Lesson", Control::Learn(*technique))),
                ]
                .into_iter()
                .flatten()
                .collect()
            }
        };
        keys.push(self.back("Back"));
        keys
    }

    fn answers(&self, question: &Question) -> Vec<CreateButton> {
        let yes = match question {
            Question::Assist { action, .. } => {
                self.tap("Yes, help me", Tap::Confirm(action.clone()))
            }
            Question::Resign(_) => self.tap("Yes, end the game", Tap::Confirm(Action::Resign)),
            Question::Leave { opening, .. } => button(
                "Yes, leave it",
                Control::Open(opening.clone(), Some(self.0.key)),
            ),
        };
        vec![yes.style(ButtonStyle::Danger), self.back("No, play on")]
    }
}
