//! The buttons of the panels that take the keypad's place.
//!
//! Each ends in a full row with its way back at the right. That is where the keypad has More, so a
//! double tap on Back opens a menu, and never enters a digit.

use serenity::all::ButtonStyle::{Danger, Primary, Secondary};
use serenity::all::CreateButton;

use super::keys::{KEYS_IN_A_ROW, Keys, Row};
use crate::app::{Menu, Tap};
use crate::bot::custom_id::{self, Control};
use crate::bot::messages::reply::{button, main_button};
use crate::game::{Action, CageSets, Key};
use crate::model::{Origin, Slot};
use crate::text::{combination, digits, say};
use crate::view::{HintView, Opening, Question, TaskMet};

/// A cage has at most twelve sets, so four to a row leaves two rows for the other buttons.
const SETS_IN_A_ROW: usize = 4;

/// Discord refuses a button with no label, so a spacer has a blank that it does not trim.
const NO_LABEL: &str = "\u{2800}";

impl Keys<'_> {
    pub fn more(&self) -> Vec<Row> {
        let assists = vec![
            self.act(say!(self.language, "button-nudge"), Action::Nudge)
                .style(Primary),
            self.act(say!(self.language, "button-hint"), Action::ShowHint)
                .style(Primary),
            self.act(say!(self.language, "button-check"), Action::Check),
        ];

        let mut helpers =
            vec![self.act(say!(self.language, "button-auto-notes"), Action::AutoNotes)];
        if self.view.cage_sets.is_some() {
            helpers.push(self.tap(
                say!(self.language, "button-cage-sets"),
                Tap::Show(Menu::CageSets),
            ));
            helpers.push(self.sums());
        }

        let mistakes_label = if self.view.shows_mistakes {
            say!(self.language, "button-hide-mistakes")
        } else {
            say!(self.language, "button-show-mistakes")
        };
        let mut options = vec![self.act(mistakes_label, Action::ToggleMistakes)];
        if self.view.has_touch_grid {
            options.push(button(
                say!(self.language, "button-touch-grid"),
                Control::Grid(self.view.key.game),
            ));
        }

        let tools = vec![
            self.tap(say!(self.language, "button-print"), Tap::Print),
            self.act(say!(self.language, "button-clear"), Action::Clear),
            self.act(say!(self.language, "button-pause"), Action::Pause)
                .disabled(self.view.slot == Slot::Coop),
            self.act(say!(self.language, "button-redo"), Action::Redo)
                .disabled(!self.view.can_redo),
        ];

        vec![
            assists,
            helpers,
            options,
            self.ways_out(),
            self.last_row(tools, say!(self.language, "button-back")),
        ]
    }

    fn ways_out(&self) -> Row {
        // A contest's solution stays hidden while others can still play it.
        let is_contest = self.view.title.origin.is_contest();
        let resign_label = if is_contest {
            say!(self.language, "button-give-up")
        } else {
            say!(self.language, "button-show-solution")
        };

        // A new casual game takes the place of a casual one, and stands beside any other.
        let deal = match self.view.slot {
            Slot::Casual => Tap::DealInstead,
            _ => Tap::DealBeside,
        };

        vec![
            self.act(resign_label, Action::Resign),
            self.tap(say!(self.language, "button-new-puzzle"), deal),
        ]
    }

    pub fn cage_sets(&self, cage: &CageSets) -> Vec<Row> {
        let mut sets = Row::new();
        for set in &cage.sets {
            let mark = if set.crossed_off { "✕ " } else { "" };
            let label = format!("{mark}{}", combination(set.digits));
            let style = if set.is_open() { Primary } else { Secondary };

            sets.push(self.key(label, Key::ToggleSet(set.digits)).style(style));
        }

        let mut notes = vec![self.key(say!(self.language, "button-pencil-in"), Key::PencilIn)];
        if !cage.needed.is_empty() {
            let label = say!(
                self.language,
                "button-clear-around",
                digits = digits(cage.needed)
            );
            notes.push(self.key(label, Key::ClearAround));
        }

        let moves = vec![
            self.key("‹", Key::PreviousCage),
            self.key("›", Key::NextCage),
            self.sums(),
        ];

        let mut rows: Vec<Row> = sets.chunks(SETS_IN_A_ROW).map(<[_]>::to_vec).collect();
        rows.extend([
            notes,
            self.last_row(moves, say!(self.language, "button-back")),
        ]);
        rows
    }

    /// The sums take several lines, which with a whole keypad would push the board off a phone.
    pub fn under_sums(&self) -> Vec<Row> {
        vec![self.last_row(vec![self.more_key()], say!(self.language, "button-back"))]
    }

    pub fn nudge(&self) -> Vec<Row> {
        let hint = self
            .act(say!(self.language, "button-full-hint"), Action::ShowHint)
            .style(Primary);

        vec![
            vec![hint],
            self.last_row(Row::new(), say!(self.language, "button-back")),
        ]
    }

    pub fn hint(&self, hint: &HintView) -> Vec<Row> {
        let apply = |label| self.act(label, Action::ApplyHint).style(Primary);
        let mut others = Row::new();

        let actions = match hint {
            HintView::WrongDigit(_) => vec![apply(say!(self.language, "button-clear-it"))],
            HintView::Reveal(_) => vec![apply(say!(self.language, "button-reveal-it"))],
            HintView::WrongNotes(slips) if slips.notes.is_empty() => {
                vec![apply(say!(self.language, "button-bring-it-back"))]
            }
            HintView::WrongNotes(_) => {
                vec![
                    apply(say!(self.language, "button-refill-them")),
                    self.act(say!(self.language, "button-skip"), Action::SkipNotes),
                ]
            }
            HintView::Step { step, .. } => {
                others.push(button(
                    say!(self.language, "button-lesson"),
                    Control::Learn(step.technique()),
                ));

                let mut actions = vec![
                    apply(say!(self.language, "button-apply")),
                    self.tap(say!(self.language, "button-apply-next"), Tap::NextHint),
                ];
                if hint.leads_on_to_a_digit() {
                    actions.push(self.act(
                        say!(self.language, "button-to-next-digit"),
                        Action::HintToNextDigit,
                    ));
                }
                actions
            }
        };

        if self.view.title.origin == Origin::Imported {
            others.push(self.tap(say!(self.language, "button-post"), Tap::PostHint));
        }

        vec![
            actions,
            self.last_row(others, say!(self.language, "button-back")),
        ]
    }

    pub fn after_task(&self, met: &TaskMet) -> Vec<Row> {
        let another = Control::Open(Opening::Practice(met.technique), None);
        let next_lesson = |next| {
            button(
                say!(self.language, "button-next-lesson"),
                Control::Learn(next),
            )
        };

        let mut onward = vec![main_button(say!(self.language, "button-another"), another)];
        onward.extend(met.next_lesson.map(next_lesson));

        vec![
            onward,
            self.last_row(Row::new(), say!(self.language, "button-back")),
        ]
    }

    pub fn answers(&self, question: &Question) -> Vec<Row> {
        let yes = match question {
            Question::KeepNotes => {
                let refill = self
                    .act(say!(self.language, "button-refill"), Action::RefillNotes)
                    .style(Primary);
                let keep = self.tap(
                    say!(self.language, "button-keep-mine"),
                    Tap::Confirm(Action::AutoNotes),
                );

                return vec![
                    vec![refill, keep],
                    self.last_row(Row::new(), say!(self.language, "button-back")),
                ];
            }
            Question::Assist { action, .. } => self.tap(
                say!(self.language, "button-yes-help-me"),
                Tap::Confirm(action.clone()),
            ),
            Question::Resign(_) | Question::GiveUp(_) => self.tap(
                say!(self.language, "button-yes-end-the-game"),
                Tap::Confirm(Action::Resign),
            ),
            Question::LargeBatch(_) => self.tap(
                say!(self.language, "button-yes-enter-them"),
                Tap::ConfirmBatch,
            ),
            Question::Leave { opening, .. } => {
                let leaving = Some(self.view.key);
                button(
                    say!(self.language, "button-yes-leave-it"),
                    Control::Open(opening.clone(), leaving),
                )
            }
        };

        vec![
            vec![yes.style(Danger)],
            self.last_row(Row::new(), say!(self.language, "button-no")),
        ]
    }

    fn sums(&self) -> CreateButton {
        self.tap(say!(self.language, "button-sums"), Tap::Show(Menu::Sums))
    }

    /// Fills up a row with spacers, and ends it with the way back to the keypad.
    fn last_row(&self, mut keys: Row, label: String) -> Row {
        let spacer = |place| {
            let blank = CreateButton::new(custom_id::spacer(place)).label(NO_LABEL);
            blank.style(Secondary).disabled(true)
        };

        keys.extend((keys.len()..KEYS_IN_A_ROW - 1).map(spacer));
        keys.push(self.tap(label, Tap::Show(Menu::Keypad)));
        keys
    }
}
