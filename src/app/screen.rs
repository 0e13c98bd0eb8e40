//! What a player is shown of a game.

use std::time::Duration;

use super::turn::Turn;
use super::{BoardKey, DailyCover, Opening, Origin, Printed, Result, Slot};
use crate::explain;
use crate::game::{Action, CageSets, Conflict, Event, Game, Hint, Keypad, Outcome, Refusal};
use crate::logic::Technique;
use crate::puzzle::{Candidate, Cell, CellSet, Level, Variant};
use crate::render::{self, Picture, Scene};
use crate::stats::is_credible;
use crate::store::SavedGame;

#[derive(Clone, Debug)]
pub enum Screen {
    Board(Box<BoardView>),
    Finish(Box<Finish>, Picture),
    Cover(DailyCover),
    /// The form for typed moves.
    Form(BoardKey),
    /// A result for the whole channel, under the player's name.
    Shared(Box<Finish>, String),
    Printed(Printed),
}

/// What names a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Title {
    pub variant: Variant,
    pub level: Level,
    pub origin: Origin,
}

#[derive(Clone, Debug)]
pub struct BoardView {
    pub key: BoardKey,
    pub title: Title,
    pub slot: Slot,
    pub public: bool,
    pub elapsed: Duration,
    pub notice: Notice,
    pub panel: Panel,
    pub keypad: Keypad,
    pub conflicts: Vec<Conflict>,
    pub cage_sets: Option<CageSets>,
    /// Set while Show mistakes is on.
    pub mistakes: Option<CellSet>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub needs_legend: bool,
    pub picture: Picture,
}

/// What has just happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    None,
    Did(Event),
    Refused(Refusal),
    OutOfDate,
}

/// What stands under the picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Panel {
    Keypad,
    More,
    CageSets,
    Hint(HintView),
    Question(Question),
    Paused,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HintView {
    WrongDigit(Candidate),
    Step {
        technique: Technique,
        reason: String,
        places: Option<Candidate>,
    },
    Reveal(Cell),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// Before a game's first assist.
    Assist {
        action: Action,
        stakes: Stakes,
    },
    Resign(Stakes),
    /// Before this game is left for another.
    Leave {
        opening: Opening,
        stakes: Stakes,
    },
}

/// The streaks that would end if a game were not won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stakes {
    pub win_streak: u32,
    pub daily_streak: u32,
}

#[derive(Clone, Debug)]
pub struct Finish {
    pub key: BoardKey,
    pub title: Title,
    pub slot: Slot,
    pub public: bool,
    pub outcome: Outcome,
    pub time: Duration,
    /// For a daily or a race, the time that ranks.
    pub time_from_start: Option<Duration>,
    /// Whether it was too fast for a person, and so set no time.
    pub is_too_fast: bool,
    pub is_best_time: bool,
    pub streak: Option<Streak>,
    pub hardest: Option<Technique>,
    pub shows_solution: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Streak {
    Wins(u32),
    Days(u32),
}

impl Finish {
    /// The time that others see.
    pub fn headline_time(&self) -> Duration {
        self.time_from_start.unwrap_or(self.time)
    }
}

impl Title {
    pub(super) fn of(saved: &SavedGame) -> Self {
        Self {
            variant: saved.variant(),
            level: saved.level,
            origin: saved.origin.clone(),
        }
    }
}

impl Turn<'_> {
    /// Shows a game, which makes it the one that commands act on.
    pub(super) fn show(
        &mut self,
        saved: &SavedGame,
        panel: Panel,
        notice: Notice,
    ) -> Result<Screen> {
        self.player.current_game = Some(saved.id);
        self.commit_player()?;
        let game = &saved.game;
        if let Some(outcome) = game.outcome() {
            let finish = self.finish(saved, outcome)?;
            let solution = Scene::plain(game.puzzle(), game.solution());
            let scene = if finish.shows_solution {
                solution
            } else {
                Scene::of_game(game)
            };
            return Ok(Screen::Finish(finish, scene.picture(self.theme())));
        }
        let state = game.state();
        let elapsed = state.timer.elapsed(self.request.now);
        let (panel, picture) = match (panel, &notice) {
            (panel, _) if game.is_paused() => (
                if matches!(panel, Panel::Question(Question::Leave { .. })) {
                    panel
                } else {
                    Panel::Paused
                },
                render::pause_cover(elapsed, self.theme()),
            ),
            (_, Notice::Did(Event::HintShown(hint))) => {
                let (view, scene) = illustrate(game, hint);
                (Panel::Hint(view), scene.picture(self.theme()))
            }
            (panel, Notice::Did(Event::Checked { mistakes })) => (
                panel,
                Scene::of_game(game)
                    .marking(*mistakes)
                    .picture(self.theme()),
            ),
            (panel, _) => (panel, Scene::of_game(game).picture(self.theme())),
        };
        Ok(Screen::Board(Box::new(BoardView {
            key: BoardKey::of(saved),
            title: Title::of(saved),
            slot: saved.slot(),
            public: saved.public,
            keypad: state.keypad,
            conflicts: game.conflicts(),
            cage_sets: game.cage_sets(),
            mistakes: state.show_mistakes.then(|| game.mistakes()),
            can_undo: !state.history.done.is_empty(),
            can_redo: !state.history.undone.is_empty(),
            needs_legend: !self.player.has_solved,
            elapsed,
            notice,
            panel,
            picture,
        })))
    }

    pub(super) fn show_plainly(&mut self, saved: &SavedGame) -> Result<Screen> {
        self.show(saved, Panel::Keypad, Notice::None)
    }

    pub(super) fn finish(&self, saved: &SavedGame, outcome: Outcome) -> Result<Box<Finish>> {
        let (player, variant, time) = (
            saved.player,
            saved.variant(),
            saved.game.state().timer.counted,
        );
        let counts = saved.origin.counts_in_stats();
        let summary = self.read(|db| db.summary(player, variant, saved.level))?;
        let (streak, time_from_start) = match saved.origin {
            Origin::Daily(day, _) => (
                Some(Streak::Days(self.daily_streak(player, variant, day)?)),
                Some(saved.time_since(saved.opened_at)),
            ),
            Origin::Race(id) => (
                None,
                self.read(|db| db.race(id))?
                    .and_then(|race| Some(saved.time_since(race.start?.at))),
            ),
            _ => (counts.then_some(Streak::Wins(summary.streak)), None),
        };
        let blanks = saved.game.puzzle().givens().blanks().len();
        let is_best = summary
            .best_time
            .is_some_and(|best| best.as_millis() == time.as_millis());
        Ok(Box::new(Finish {
            key: BoardKey::of(saved),
            title: Title::of(saved),
            slot: saved.slot(),
            public: saved.public,
            is_best_time: counts && outcome == Outcome::Won && summary.timed_wins > 1 && is_best,
            is_too_fast: counts
                && outcome == Outcome::Won
                && !is_credible(time_from_start.unwrap_or(time), blanks),
            hardest: saved.hardest,
            shows_solution: self.shows_solution(saved)?,
            outcome,
            time,
            time_from_start,
            streak,
        }))
    }
}

fn illustrate<'g>(game: &'g Game, hint: &Hint) -> (HintView, Scene<'g>) {
    match hint {
        Hint::WrongDigit(wrong) => {
            let scene = Scene::of_game(game)
                .marking(CellSet::only(wrong.cell))
                .pointing_at(wrong.cell);
            (HintView::WrongDigit(*wrong), scene)
        }
        Hint::Reveal(cell) => (
            HintView::Reveal(*cell),
            Scene::of_game(game).pointing_at(*cell),
        ),
        Hint::Step { step, given } => {
            let position = game.position_given(given);
            let reason = explain::reason(step, &position);
            let view = HintView::Step {
                technique: step.technique,
                reason,
                places: step.placement,
            };
            (view, Scene::of_step(&position, step))
        }
    }
}
