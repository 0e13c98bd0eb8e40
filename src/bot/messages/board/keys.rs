//! The buttons under a board. Discord allows five rows of five.

use serenity::all::ButtonStyle::{Danger, Primary, Secondary, Success};
use serenity::all::{CreateActionRow, CreateButton, CreateInputText, CreateModal, InputTextStyle};

use crate::app::{Menu, Tap};
use crate::bot::custom_id::Control;
use crate::bot::messages::reply::{button, main_button};
use crate::explain::words;
use crate::game::{Action, Key, NotesMode, Pad, typed};
use crate::puzzle::Digit;
use crate::view::{
    BoardKey, BoardView, HintView, Opening, Panel, Question, Slot, StepView, TaskMet,
};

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

/// A cage has at most twelve combinations, so three to a row leaves a row for Back.
const SETS_IN_A_ROW: usize = 3;

type Row = Vec<CreateButton>;

pub fn legend() -> String {
    format!(
        "{NOTES} notes · {UNDO} undo · {NEXT} next blank · {ERASE} erase · \
         {BACK} back to boxes · {TYPE} type · {MORE} hints and more"
    )
}

pub fn rows(view: &BoardView) -> Vec<Row> {
    let keys = Keys { view };

    match &view.panel {
        Panel::Keypad => keys.keypad(),
        Panel::More => keys.more(),
        Panel::CageSets => keys.cage_sets(),
        Panel::Nudge(_) => vec![vec![
            keys.act("Full hint", Action::ShowHint).style(Primary),
            keys.back("Back"),
        ]],
        Panel::Hint(hint) => vec![keys.hint(hint)],
        Panel::TaskMet(met) => vec![keys.after_task(met)],
        Panel::Question(question) => vec![keys.answers(question)],
        Panel::Paused => vec![vec![keys.act("Resume", Action::Resume).style(Primary)]],
    }
}

/// The form that the Type key opens.
pub fn form(key: BoardKey) -> CreateModal {
    let examples =
        "475 puts 5 in r4c7 · 470 erases it · 47+125 adds notes · r4=..5.1...9 fills a row";
    let field = CreateInputText::new(InputTextStyle::Paragraph, "Row, column, digit", "moves")
        .placeholder(examples)
        .max_length(typed::LONGEST_INPUT as u16);

    let id = Control::Board(key, Tap::Type).to_string();
    CreateModal::new(id, "Type moves").components(vec![CreateActionRow::InputText(field)])
}

struct Keys<'a> {
    view: &'a BoardView,
}

impl Keys<'_> {
    /// ```text
    /// ↖ ↑ ↗ ✎ ↶
    /// ← • → » ⌫
    /// ↙ ↓ ↘ ⊞ ⌨
    /// 1 2 3 4 5
    /// 6 7 8 9 ⋯
    /// ```
    fn keypad(&self) -> Vec<Row> {
        let arrows: Row = Digit::all().map(|key| self.arrow(key)).collect();
        let digits: Row = Digit::all().map(|digit| self.digit(digit)).collect();

        let notes_style = if self.is_noting() { Success } else { Secondary };
        let notes = self.key(NOTES, Key::CycleNotes).style(notes_style);
        let undo = self.act(UNDO, Action::Undo).disabled(!self.view.can_undo);
        let next = self.key(NEXT, Key::Next);
        let erase = self.key(ERASE, Key::Erase);
        let back = self.key(BACK, Key::Back);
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

    /// The arrows are lit while they pick cells.
    fn arrow(&self, key: Digit) -> CreateButton {
        let style = match self.view.keypad.pad {
            Pad::Boxes => Secondary,
            Pad::Cells => Primary,
        };

        self.key(ARROWS[key.index()], Key::Pad(key)).style(style)
    }

    /// The digits are green while they make notes.
    fn digit(&self, digit: Digit) -> CreateButton {
        let style = if self.is_noting() { Success } else { Primary };

        self.key(digit.to_char(), Key::Digit(digit)).style(style)
    }

    fn is_noting(&self) -> bool {
        self.view.keypad.notes != NotesMode::Off
    }

    fn more(&self) -> Vec<Row> {
        let mut helpers = vec![
            self.act("Nudge", Action::Nudge).style(Primary),
            self.act("Hint", Action::ShowHint).style(Primary),
            self.act("Auto notes", Action::AutoNotes),
        ];
        if self.view.cage_sets.is_some() {
            helpers.push(self.tap("Cage sets", Tap::Show(Menu::CageSets)));
        }

        let mistakes_label = match self.view.mistakes {
            Some(_) => "Hide mistakes",
            None => "Show mistakes",
        };
        let checks = vec![
            self.act("Check", Action::Check),
            self.act(mistakes_label, Action::ToggleMistakes),
        ];

        let tools = vec![
            self.act("Redo", Action::Redo).disabled(!self.view.can_redo),
            self.act("Pause", Action::Pause),
            self.tap("Print", Tap::Print),
            self.act("Clear", Action::Clear),
        ];

        vec![
            helpers,
            checks,
            tools,
            self.ways_out(),
            vec![self.back("Back")],
        ]
    }

    fn ways_out(&self) -> Row {
        // A contest's solution stays hidden while others can still play it.
        let is_contest = self.view.title.origin.is_contest();
        let resign_label = if is_contest {
            "Give up"
        } else {
            "Show solution"
        };

        // A new casual game takes the place of a casual one, and stands beside any other.
        let deal = match self.view.slot {
            Slot::Casual => Tap::DealInstead,
            _ => Tap::DealBeside,
        };

        vec![
            self.act(resign_label, Action::Resign),
            self.tap("New puzzle", deal),
        ]
    }

    fn cage_sets(&self) -> Vec<Row> {
        let mut keys = Row::new();
        for set in self.view.cage_sets.iter().flat_map(|cage| &cage.sets) {
            let mark = if set.crossed_off { "✕ " } else { "" };
            let label = format!("{mark}{}", words::combination(set.digits));
            let style = if set.is_open() { Primary } else { Secondary };

            keys.push(self.key(label, Key::ToggleSet(set.digits)).style(style));
        }

        let mut rows: Vec<Row> = keys.chunks(SETS_IN_A_ROW).map(<[_]>::to_vec).collect();
        rows.push(vec![self.back("Back")]);
        rows
    }

    fn hint(&self, hint: &HintView) -> Row {
        let mut keys = match hint {
            HintView::WrongDigit(_) => vec![self.apply("Clear it")],
            HintView::Reveal(_) => vec![self.apply("Reveal it")],
            HintView::WrongNotes(_) => vec![
                self.apply("Refill them"),
                self.act("Skip", Action::SkipNotes),
            ],
            HintView::Step { step, .. } => self.step(step),
        };

        keys.push(self.back("Back"));
        keys
    }

    fn step(&self, view: &StepView) -> Row {
        let mut keys = vec![self.apply("Apply"), self.tap("Apply + next", Tap::NextHint)];

        if view.stage.step.placement.is_none() {
            keys.push(self.act("To next digit", Action::HintToNextDigit));
        }
        keys.push(button("Lesson", Control::Learn(view.technique())));

        keys
    }

    fn after_task(&self, met: &TaskMet) -> Row {
        let another = Control::Open(Opening::Practice(met.technique), None);
        let mut keys = vec![main_button("Another", another)];

        keys.extend(
            met.next_lesson
                .map(|next| button("Next lesson", Control::Learn(next))),
        );
        keys.push(self.back("Play on"));
        keys
    }

    fn answers(&self, question: &Question) -> Row {
        let yes = match question {
            Question::Assist { action, .. } => {
                self.tap("Yes, help me", Tap::Confirm(action.clone()))
            }
            Question::Resign(_) => self.tap("Yes, end the game", Tap::Confirm(Action::Resign)),
            Question::Leave { opening, .. } => {
                let leaving = Some(self.view.key);
                button("Yes, leave it", Control::Open(opening.clone(), leaving))
            }
        };

        vec![yes.style(Danger), self.back("No, play on")]
    }

    fn apply(&self, label: &str) -> CreateButton {
        self.act(label, Action::ApplyHint).style(Primary)
    }

    fn back(&self, label: &str) -> CreateButton {
        self.tap(label, Tap::Show(Menu::Keypad))
    }

    fn key(&self, label: impl Into<String>, key: Key) -> CreateButton {
        self.tap(label, Tap::Key(key))
    }

    fn act(&self, label: impl Into<String>, action: Action) -> CreateButton {
        self.tap(label, Tap::Act(action))
    }

    fn tap(&self, label: impl Into<String>, tap: Tap) -> CreateButton {
        button(label, Control::Board(self.view.key, tap))
    }
}
