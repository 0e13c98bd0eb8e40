//! What a player is shown of a game.

use std::time::Duration;

use super::turn::Turn;
use super::{BoardKey, DailyCover, Opening, Origin, Printed, Problem, Result, Slot};
use crate::explain;
use crate::game::{Action, CageSets, Conflict, Event, Game, Hint, Keypad, Outcome, Refusal};
use crate::logic::Technique;
use crate::puzzle::{Candidate, Cell, CellSet, Level, Variant};
use crate::render::{self, Picture, Scene};
use crate::stats::is_credible;
use crate::store::{self, Db, Race, SavedGame};

#[derive(Clone, Debug)]
pub enum Screen {
    Board(Box<BoardView>),
    Finish(Box<Finish>, Picture),
    Cover(DailyCover),
    /// The form for typed moves.
    Form(BoardKey),
    /// A result for the whole channel, under the player's name.
    Shared(SharedResult),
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
    /// The time on the game's own timer.
    pub play_time: Duration,
    /// The time that others see: for a daily or a race, that from its start. It is unset if the
    /// host's clock was set back meanwhile.
    pub time: Option<Duration>,
    /// Whether `time` is less than a person could have taken.
    pub is_too_fast: bool,
    /// Whether it was cut short by the end of its race.
    pub is_out_of_time: bool,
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

/// A result for the whole channel. It holds no digit of the grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedResult {
    pub name: String,
    pub title: Title,
    pub outcome: Outcome,
    /// Unset if Nonet or an admin has rejected it.
    pub time: Option<Duration>,
    pub streak: Option<Streak>,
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
        let race = match saved.origin {
            Origin::Race(id) => self.read(|db| db.race(id))?,
            _ => None,
        };
        let is_past_deadline = race
            .as_ref()
            .is_some_and(|race| saved.touched_at >= race.deadline);

        let play_time = saved.game.state().timer.counted;
        let time = match (&saved.origin, &race) {
            (Origin::Daily(..), _) => saved.time_since(saved.opened_at),
            (_, Some(race)) => race_time(race, saved),
            _ => Some(play_time),
        };
        let blanks = saved.game.puzzle().givens().blanks().len();

        let summary = self.read(|db| db.summary(saved.player, saved.variant(), saved.level))?;
        let is_counted_win = saved.origin.counts_in_stats() && outcome == Outcome::Won;

        Ok(Box::new(Finish {
            key: BoardKey::of(saved),
            title: Title::of(saved),
            slot: saved.slot(),
            public: saved.public,
            outcome,
            play_time,
            time,
            is_too_fast: time.is_some_and(|time| !is_credible(time, blanks)),
            is_out_of_time: outcome == Outcome::Abandoned && is_past_deadline,
            is_best_time: is_counted_win && summary.is_new_best(play_time),
            streak: self.read(|db| streak_after(db, saved))?,
            hardest: saved.hardest,
            shows_solution: self.shows_solution(saved)?,
        }))
    }

    /// Hands over a result for the channel, which can be done once.
    pub(super) fn share(&mut self, saved: &SavedGame, outcome: Outcome) -> Result<Screen> {
        let finish = self.finish(saved, outcome)?;
        let is_void = match (self.request.server, &saved.origin) {
            (Some(server), &Origin::Daily(day, _)) => {
                self.read(|db| db.is_void(server, day, saved.player))?
            }
            _ => false,
        };

        self.commit(|db| {
            if db.mark_shared(saved.id)? {
                Ok(())
            } else {
                Err(Problem::AlreadyShared)
            }
        })?;

        Ok(Screen::Shared(SharedResult {
            name: self.request.name.clone(),
            title: finish.title,
            outcome,
            time: finish.time.filter(|_| !finish.is_too_fast && !is_void),
            streak: finish.streak,
        }))
    }
}

/// The time that the lobby shows for this racer.
fn race_time(race: &Race, saved: &SavedGame) -> Option<Duration> {
    let racer = race
        .racers
        .iter()
        .find(|racer| racer.player == saved.player)?;
    let time = saved.time_since(race.start.as_ref()?.at);

    time.filter(|_| racer.end.is_some_and(|end| end.is_timed))
}

/// The streak as it stood when the game ended, however much has been played since.
fn streak_after(db: &Db, saved: &SavedGame) -> store::Result<Option<Streak>> {
    let variant = saved.variant();

    Ok(match saved.origin {
        Origin::Daily(day, _) => Some(Streak::Days(db.daily_streak_after(
            saved.player,
            variant,
            day,
        )?)),
        _ if saved.origin.counts_in_stats() => {
            let wins = db.win_streak_after(saved.player, variant, saved.level, saved.touched_at)?;
            Some(Streak::Wins(wins))
        }
        _ => None,
    })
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
