//! Opening a game, and leaving the one that was in its slot.

use jiff::{SignedDuration, Timestamp};

use super::results::{record, record_progress};
use super::turn::Turn;
use super::{
    App, BoardKey, GameId, Notice, Origin, Panel, Question, RaceId, Request, Result, Screen, Slot,
};
use crate::calendar::Day;
use crate::game::Game;
use crate::generate::bank::BankId;
use crate::logic::{self, Technique};
use crate::puzzle::{Grid, Level, Puzzle, Variant};
use crate::solve::{self, Budget};
use crate::store::{self, Db, SavedGame};

/// An earlier daily that was touched this recently is not closed without asking.
const STILL_AT_IT: SignedDuration = SignedDuration::from_hours(1);

/// A game that a player asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opening {
    Casual {
        variant: Variant,
        level: Level,
        public: bool,
    },
    Bank {
        id: BankId,
        public: bool,
    },
    Daily(Variant, Day),
    Race(RaceId),
    Practice(Technique),
    /// The player's pending import, by its checksum.
    Import(u32),
}

impl Opening {
    fn slot(&self) -> Slot {
        match self {
            Self::Casual { .. } | Self::Bank { .. } => Slot::Casual,
            Self::Daily(variant, _) => Slot::Daily(*variant),
            Self::Race(_) => Slot::Race,
            Self::Practice(_) | Self::Import(_) => Slot::Side,
        }
    }

    fn is_public(&self) -> bool {
        matches!(
            self,
            Self::Casual { public: true, .. } | Self::Bank { public: true, .. }
        )
    }
}

/// A game that nobody has yet.
pub struct Deal {
    pub origin: Origin,
    pub game: Game,
    pub level: Level,
    pub hardest: Option<Technique>,
}

impl Deal {
    pub fn graded(origin: Origin, game: Game) -> Self {
        let logic::Grade { level, hardest, .. } = logic::grade(game.puzzle());
        Self {
            origin,
            game,
            level,
            hardest,
        }
    }

    /// A puzzle keeps the level that it was made for, however a later version would grade it.
    pub fn at_level(level: Level, origin: Origin, puzzle: Puzzle, solution: Grid) -> Self {
        Self {
            level,
            ..Self::graded(origin, Game::new(puzzle, solution))
        }
    }
}

/// For Nonet's own puzzles only.
pub fn solution_of(puzzle: &Puzzle) -> Grid {
    solve::unique_solution(puzzle, Budget::of_guesses(u64::MAX))
        .expect("logic has proved it unique")
}

impl App {
    /// `leaving` is the game that the player has agreed to leave for it.
    pub fn open(
        &self,
        request: &Request,
        opening: &Opening,
        leaving: Option<BoardKey>,
    ) -> Result<Screen> {
        match *opening {
            Opening::Casual {
                variant,
                level,
                public,
            } => self.turn(request, |turn| {
                turn.open_casual(variant, level, public, leaving)
            }),
            Opening::Bank { id, .. } => self.turn(request, |turn| {
                turn.begin(opening, leaving, |turn| turn.deal_from_bank(id))
            }),
            Opening::Daily(variant, day) => {
                self.turn(request, |turn| turn.start_daily(variant, day, leaving))
            }
            Opening::Race(race) => self.turn(request, |turn| turn.open_race_board(race, leaving)),
            Opening::Practice(technique) => self.turn(request, |turn| {
                turn.begin(opening, leaving, |_| Ok(super::lessons::deal(technique)))
            }),
            Opening::Import(checksum) => self.open_pending_import(request, checksum, leaving),
        }
    }
}

impl Turn<'_> {
    /// Puts a new game in its slot, once the player has agreed to lose any work that is there.
    pub(super) fn begin(
        &mut self,
        opening: &Opening,
        leaving: Option<BoardKey>,
        deal: impl FnOnce(&mut Self) -> Result<Deal>,
    ) -> Result<Screen> {
        let (player, now) = (self.player.id, self.request.now);
        leaving.map_or(Ok(()), |key| self.expect_not_anothers(key.game))?;
        let old = self.game_in(opening.slot())?;
        match &old {
            Some(old) if leaving.is_some_and(|key| key != BoardKey::of(old)) => {
                return self.show(old, Panel::Keypad, Notice::OutOfDate);
            }
            Some(old) if leaving.is_none() && is_worth_asking_about(old, now) => {
                let question = Question::Leave {
                    opening: opening.clone(),
                    stakes: self.stakes(old)?,
                };
                return self.show(old, Panel::Question(question), Notice::None);
            }
            _ => {}
        }
        let Deal {
            origin,
            game,
            level,
            hardest,
        } = deal(self)?;
        let (id, public) = (GameId::default(), opening.is_public());
        let mut saved = SavedGame {
            id,
            revision: 0,
            player,
            origin,
            level,
            hardest,
            public,
            opened_at: now,
            touched_at: now,
            game,
        };
        self.commit_with_player(|db, owner| {
            old.map_or(Ok(()), |old| leave(db, old, now))?;
            db.add_game(&mut saved)?;
            owner.current_game = Some(saved.id);
            match saved.origin {
                Origin::Bank(id) => db.mark_had(player, id, false)?,
                Origin::Race(race) => record_progress(db, race, &saved)?,
                _ => {}
            }
            Ok(())
        })?;
        self.show_plainly(&saved)
    }
}

pub fn is_worth_asking_about(saved: &SavedGame, now: Timestamp) -> bool {
    match saved.origin {
        Origin::Daily(..) => now.duration_since(saved.touched_at) < STILL_AT_IT,
        Origin::Race(_) => true,
        _ => saved.game.is_started(),
    }
}

pub fn leave(db: &Db, mut saved: SavedGame, now: Timestamp) -> store::Result<()> {
    if !saved.game.is_started() && !saved.origin.is_contest() {
        return db.delete_game(saved.id);
    }
    saved.game.abandon();
    saved.touched_at = now;
    record(db, &saved)
}
