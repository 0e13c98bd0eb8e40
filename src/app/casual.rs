//! Casual games, dealt from the bank.

use std::collections::HashSet;

use rand::seq::IteratorRandom;

use super::dealing::{Deal, solution_of};
use super::turn::Turn;
use super::{App, BoardKey, Opening, Origin, Problem, Request, Result, Screen, Slot};
use crate::generate::bank::{self, BankId};
use crate::generate::generate;
use crate::puzzle::{Level, Puzzle, Variant};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayOptions {
    pub variant: Option<Variant>,
    pub level: Option<Level>,
    pub id: Option<String>,
    pub public: Option<bool>,
}

impl App {
    /// Shows the casual game in progress, unless the options ask for another puzzle.
    pub fn play(&self, request: &Request, options: &PlayOptions) -> Result<Screen> {
        let id = options
            .id
            .as_ref()
            .map(|id| BankId::parse(id).ok_or_else(|| Problem::NoSuchId(id.clone())));
        let id = id.transpose()?;
        self.turn(request, |turn| {
            let is_wanted = |origin: &Origin| match id {
                Some(id) => [Origin::Bank(id), Origin::Replay(id)].contains(origin),
                None => options.variant.is_none() && options.level.is_none(),
            };
            if let Some(mut saved) = turn
                .game_in(Slot::Casual)?
                .filter(|saved| is_wanted(&saved.origin))
            {
                if options.public.is_some_and(|public| public != saved.public) {
                    saved.public ^= true;
                    turn.save(&mut saved)?;
                }
                return turn.show_plainly(&saved);
            }
            let public = options.public.unwrap_or(false);
            let variant = options.variant.unwrap_or(turn.player.last_variant);
            let level = options
                .level
                .unwrap_or(turn.player.last_level.min(variant.top_level()));
            match id {
                Some(id) => turn.begin(&Opening::Bank { id, public }, None, |turn| {
                    turn.deal_from_bank(id)
                }),
                None => turn.open_casual(variant, level, public, None),
            }
        })
    }
}

impl Turn<'_> {
    pub(super) fn open_casual(
        &mut self,
        variant: Variant,
        level: Level,
        public: bool,
        leaving: Option<BoardKey>,
    ) -> Result<Screen> {
        super::expect_level(variant, level)?;
        self.begin(
            &Opening::Casual {
                variant,
                level,
                public,
            },
            leaving,
            |turn| turn.deal_unseen(variant, level),
        )
    }

    fn deal_unseen(&mut self, variant: Variant, level: Level) -> Result<Deal> {
        let had = self.read(|db| db.had(self.player.id, variant, level))?;
        let (id, puzzle) = unseen_puzzles(variant, level, &had, 1).swap_remove(0);
        Ok(self.deal_casual(level, id.map_or(Origin::Fresh, Origin::Bank), puzzle))
    }

    pub(super) fn deal_from_bank(&mut self, id: BankId) -> Result<Deal> {
        let puzzle = id
            .puzzle()
            .ok_or_else(|| Problem::NoSuchId(id.to_string()))?;
        let is_spent = self.read(|db| db.is_spent(self.player.id, id))?;
        Ok(self.deal_casual(
            id.level,
            if is_spent {
                Origin::Replay(id)
            } else {
                Origin::Bank(id)
            },
            puzzle,
        ))
    }

    fn deal_casual(&mut self, level: Level, origin: Origin, puzzle: Puzzle) -> Deal {
        (self.player.last_variant, self.player.last_level) = (puzzle.variant(), level);
        let solution = solution_of(&puzzle);
        Deal::at_level(level, origin, puzzle, solution)
    }
}

/// Exactly `count` puzzles: from the lines of the bank that are not in `had`, and fresh ones once those run out.
pub fn unseen_puzzles(
    variant: Variant,
    level: Level,
    had: &HashSet<usize>,
    count: usize,
) -> Vec<(Option<BankId>, Puzzle)> {
    let mut rng = rand::rng();
    let mut ids = bank::ids(variant, level)
        .filter(|id| !had.contains(&id.line))
        .sample(&mut rng, count);
    ids.sort_by_key(|id| id.line);
    let banked = ids
        .into_iter()
        .filter_map(|id| Some((Some(id), id.puzzle()?)));
    banked
        .chain(std::iter::repeat_with(|| {
            (None, generate(variant, level, &mut rng))
        }))
        .take(count)
        .collect()
}
