//! A player who presses live, stale and doubled keys at random, and notes each board that they see.

use rand::prelude::*;
use serde_json::{Value, json};

use super::history::ExpectedHistory;
use super::sight::{Marks, Sight, cells_of};
use crate::support::{Discord, Page, Player, Seen};

/// These keys keep a game going, so the same board stays in play for the whole test.
const CHAT_VERBS: [&str; 10] = [
    "digit", "pad", "next", "notes", "erase", "undo", "redo", "more", "auto", "back",
];

const STALE_CHANCE: f64 = 0.15;
const DOUBLE_CHANCE: f64 = 0.15;

pub enum FrontEnd {
    Chat,
    Grid {
        session: String,
        /// The page sends this again when it gets back, as the real one does.
        unacknowledged: Option<Value>,
    },
}

impl FrontEnd {
    pub fn grid(session: String) -> Self {
        Self::Grid {
            session,
            unacknowledged: None,
        }
    }
}

pub struct Tapper {
    player: Player,
    front_end: FrontEnd,
    rng: StdRng,
    /// The ids of buttons that they have pressed, and the frames that they have had acknowledged.
    old_keys: Vec<String>,
    old_frames: Vec<Value>,
    sights: Vec<Sight>,
    history: ExpectedHistory,
}

impl Tapper {
    pub fn new(player: Player, front_end: FrontEnd) -> Self {
        Self {
            rng: StdRng::seed_from_u64(player.user.id),
            player,
            front_end,
            old_keys: Vec::new(),
            old_frames: Vec::new(),
            sights: Vec::new(),
            history: ExpectedHistory::default(),
        }
    }

    /// Plays until it is cancelled.
    pub async fn play(&mut self, discord: &Discord) {
        let FrontEnd::Grid { session, .. } = &self.front_end else {
            loop {
                self.tap_in_chat(discord).await;
            }
        };

        let mut page = Page::open(discord, session).await;
        self.history.begin(Sight::on_grid(&page.screen));
        loop {
            self.move_on_grid(&mut page).await;
        }
    }

    /// What they have seen since the last call, with any answer that came just before a kill.
    pub fn take_sights(&mut self, discord: &Discord) -> Vec<Sight> {
        self.look_at_chat(discord);

        std::mem::take(&mut self.sights)
    }

    pub fn steps_checked(&self) -> usize {
        self.history.steps_checked
    }

    fn look_at_chat(&mut self, discord: &Discord) {
        self.player.board = discord.message(self.player.board.id);
        self.sights.extend(Sight::in_chat(&self.player.board));
    }

    async fn tap_in_chat(&mut self, discord: &Discord) {
        let act = Player::press(&self.player.board.clone(), self.choose_key());

        let mut taps = vec![self.player.send(&act)];
        if self.rng.random_bool(DOUBLE_CHANCE) {
            taps.push(self.player.send(&act));
        }

        for tap in taps {
            let answer = tap.outcome().await.unwrap().message;
            self.sights.extend(answer.as_ref().and_then(Sight::in_chat));
        }
        self.player.board = discord.message(self.player.board.id);
    }

    fn choose_key(&mut self) -> String {
        if self.rng.random_bool(STALE_CHANCE)
            && let Some(stale) = self.old_keys.choose(&mut self.rng)
        {
            return stale.clone();
        }

        let is_usable = |id: &String| id.split(':').any(|part| CHAT_VERBS.contains(&part));
        let live = self.player.board.button_ids().into_iter().filter(is_usable);
        let key = live.choose(&mut self.rng).unwrap();

        self.old_keys.push(key.clone());
        key
    }

    async fn move_on_grid(&mut self, page: &mut Page) {
        let fresh = self.choose_frame(page);
        let FrontEnd::Grid { unacknowledged, .. } = &mut self.front_end else {
            return;
        };

        let frame = unacknowledged.get_or_insert(fresh).clone();
        page.exchange(&frame).await;
        *unacknowledged = None;
        self.sights.push(Sight::on_grid(&page.screen));

        let is_alone = page.screen["play"]["isCoop"] == false;
        if is_alone {
            self.history.follow(&frame, Sight::on_grid(&page.screen));
        }

        // Nobody else is at a board of one's own, so a second delivery must leave it as it is.
        if self.rng.random_bool(DOUBLE_CHANCE) {
            let revision = page.screen["revision"].clone();
            page.exchange(&frame).await;

            assert!(!is_alone || page.screen["revision"] == revision, "{frame}");
            self.sights.push(Sight::on_grid(&page.screen));
        }

        self.old_frames.push(frame);
    }

    fn choose_frame(&mut self, page: &mut Page) -> Value {
        let cells = cells_of(&page.screen);
        let cell = cells.choose(&mut self.rng).unwrap();
        let digit = self.rng.random_range(1..=cells.len().isqrt());
        let mut intents = vec![
            json!({"do": "add-note", "cells": [cell], "digit": digit}),
            json!({"do": "add-corner", "cells": [cell], "digit": digit}),
            json!({"do": "colour", "cells": [cell], "digit": digit}),
            json!({"do": "act", "action": "undo"}),
            json!({"do": "act", "action": "redo"}),
        ];

        // The real page never sends these in vain. They could make a step that nobody can see.
        let marks = Marks::on_grid(&page.screen);
        if !marks.has_digit(*cell, digit) {
            intents.push(json!({"do": "place", "cell": cell, "digit": digit}));
        }
        if !marks.is_bare(*cell) {
            intents.push(json!({"do": "erase", "cells": [cell]}));
        }

        let mut frame = page.frame_for(intents.choose(&mut self.rng).unwrap().clone());

        // A stale move is one that was made on an old screen, as it is by a page that was offline.
        if self.rng.random_bool(STALE_CHANCE)
            && let Some(old) = self.old_frames.choose(&mut self.rng)
        {
            frame["seen"] = old["seen"].clone();
        }

        frame
    }
}
