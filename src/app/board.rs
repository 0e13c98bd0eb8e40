//! Playing on a board: taps, typed moves and hints.

use super::turn::Turn;
use super::{
    App, GameId, Notice, Origin, Panel, Problem, Question, RaceProblem, Request, Result, Screen,
    Stakes, Title,
};
use crate::game::{Action, Refusal, typed};
use crate::store::SavedGame;

/// A game as one message showed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardKey {
    pub game: GameId,
    pub revision: u32,
}

impl BoardKey {
    pub(super) fn of(saved: &SavedGame) -> Self {
        Self {
            game: saved.id,
            revision: saved.revision,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tap {
    Act(Action),
    /// Yes, to the question that the action raised.
    Confirm(Action),
    /// Applies the hint, and shows the one after it.
    NextHint,
    Show(Menu),
    Type,
    Print,
    Share,
    /// A casual game in this one's place.
    NewPuzzle,
    /// A casual game like this one, which stays as it is.
    Another,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    Keypad,
    More,
    CageSets,
}

impl App {
    pub fn tap(&self, request: &Request, key: BoardKey, tap: &Tap) -> Result<Screen> {
        self.turn(request, |turn| {
            let saved = turn.own_game(key.game)?;
            let is_paused = saved.game.is_paused();
            match (tap, saved.game.outcome()) {
                (Tap::Another, _) => {
                    turn.open_casual(saved.variant(), saved.level, saved.public, None)
                }
                (Tap::Share, Some(outcome)) => turn.share(&saved, outcome),
                (Tap::Print, _) if !is_paused => {
                    self.allowances.spend(request)?;
                    turn.print_game(&saved).map(Screen::Printed)
                }
                (_, Some(_)) => turn.show_plainly(&saved),
                _ if key.revision != saved.revision => {
                    turn.show(&saved, Panel::Keypad, Notice::OutOfDate)
                }
                (Tap::NewPuzzle, _) => {
                    turn.open_casual(saved.variant(), saved.level, saved.public, None)
                }
                (Tap::Type, _) if !is_paused => Ok(Screen::Form(key)),
                (Tap::Act(action), _) => turn.ask_or_act(saved, action),
                (Tap::NextHint, _) if saved.game.state().hint_shown => turn.next_hint(saved),
                (Tap::Confirm(action), _) => turn.act(saved, action),
                (Tap::Show(Menu::More), _) => turn.show(&saved, Panel::More, Notice::None),
                (Tap::Show(Menu::CageSets), _) => turn.show(&saved, Panel::CageSets, Notice::None),
                _ => turn.show_plainly(&saved),
            }
        })
    }

    /// Makes typed moves in `game`, or else in the current one. They name their cells, so no board is too old.
    pub fn place(&self, request: &Request, game: Option<GameId>, moves: &str) -> Result<Screen> {
        self.turn(request, |turn| {
            let saved = if let Some(id) = game {
                turn.own_game(id)
            } else {
                turn.current_game()
            };
            let mut saved = turn.require_in_play(saved?)?;
            if saved.game.is_paused() {
                return turn.show(&saved, Panel::Paused, Notice::Refused(Refusal::Paused));
            }
            let action = Action::Enter(typed::parse(moves).map_err(Problem::Typing)?);
            let event = saved
                .game
                .apply(&action, request.now)
                .map_err(Problem::Refused)?;
            turn.save(&mut saved)?;
            turn.show(&saved, Panel::Keypad, Notice::Did(event))
        })
    }

    /// Shows the next hint, or applies the one that has been shown.
    pub fn hint(&self, request: &Request) -> Result<Screen> {
        self.turn(request, |turn| {
            let saved = turn.current_game()?;
            let saved = turn.require_in_play(saved)?;
            let action = if saved.game.state().hint_shown {
                Action::ApplyHint
            } else {
                Action::ShowHint
            };
            turn.ask_or_act(saved, &action)
        })
    }
}

impl Turn<'_> {
    fn ask_or_act(&mut self, saved: SavedGame, action: &Action) -> Result<Screen> {
        match self.question_before(&saved, action)? {
            Some(question) => self.show(&saved, Panel::Question(question), Notice::None),
            None => self.act(saved, action),
        }
    }

    fn require_in_play(&self, saved: SavedGame) -> Result<SavedGame> {
        match saved.game.outcome() {
            None => Ok(saved),
            Some(outcome) if self.finish(&saved, outcome)?.is_out_of_time => {
                Err(Problem::Race(RaceProblem::OutOfTime))
            }
            Some(_) => Err(Problem::GameOver(Title::of(&saved))),
        }
    }

    fn question_before(&self, saved: &SavedGame, action: &Action) -> Result<Option<Question>> {
        if *action == Action::Resign {
            return Ok(Some(Question::Resign(self.stakes(saved)?)));
        }
        if !action.is_assist() || saved.game.state().assisted || saved.game.is_paused() {
            return Ok(None);
        }
        let stakes = self.stakes(saved)?;
        let matters = stakes.win_streak > 0 || saved.origin.is_contest();
        Ok(matters.then(|| Question::Assist {
            action: action.clone(),
            stakes,
        }))
    }

    pub(super) fn stakes(&self, saved: &SavedGame) -> Result<Stakes> {
        let summary = self.read(|db| db.summary(saved.player, saved.variant(), saved.level))?;
        let daily_streak = match saved.origin {
            Origin::Daily(day, _) => self.daily_streak(saved.player, saved.variant(), day)?,
            _ => 0,
        };
        Ok(Stakes {
            win_streak: if saved.origin.counts_in_stats() {
                summary.streak
            } else {
                0
            },
            daily_streak,
        })
    }

    fn next_hint(&mut self, mut saved: SavedGame) -> Result<Screen> {
        saved
            .game
            .apply(&Action::ApplyHint, self.request.now)
            .map_err(Problem::Refused)?;
        // It is refused if that step finished the game.
        let shown = saved.game.apply(&Action::ShowHint, self.request.now);
        self.save(&mut saved)?;
        self.show(
            &saved,
            Panel::Keypad,
            shown.map_or(Notice::None, Notice::Did),
        )
    }

    fn act(&mut self, mut saved: SavedGame, action: &Action) -> Result<Screen> {
        let notice = match saved.game.apply(action, self.request.now) {
            Ok(event) => self.save(&mut saved).map(|()| Notice::Did(event))?,
            Err(refusal) => Notice::Refused(refusal),
        };
        // These two come in runs, so their panels stay open.
        let panel = match action {
            Action::ToggleSet(_) => Panel::CageSets,
            Action::Redo if !saved.game.state().history.undone.is_empty() => Panel::More,
            _ => Panel::Keypad,
        };
        self.show(&saved, panel, notice)
    }
}
