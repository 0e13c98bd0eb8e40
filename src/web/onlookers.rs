//! Which games are in sight on some page. A game's timer stops only once the last of them has gone.

use std::collections::HashMap;

use parking_lot::Mutex;

use crate::model::GameId;

#[derive(Default)]
pub struct Onlookers(Mutex<HashMap<GameId, usize>>);

/// One page has one game in sight until this is dropped.
pub struct Onlooker<'a> {
    all: &'a Onlookers,
    game: GameId,
}

impl Onlookers {
    pub fn join(&self, game: GameId) -> Onlooker<'_> {
        *self.0.lock().entry(game).or_default() += 1;

        Onlooker { all: self, game }
    }

    pub fn any_at(&self, game: GameId) -> bool {
        self.0.lock().contains_key(&game)
    }
}

impl Onlooker<'_> {
    pub fn game(&self) -> GameId {
        self.game
    }
}

impl Drop for Onlooker<'_> {
    fn drop(&mut self) {
        let mut counts = self.all.0.lock();

        if let Some(count) = counts.remove(&self.game).filter(|&count| count > 1) {
            counts.insert(self.game, count - 1);
        }
    }
}
