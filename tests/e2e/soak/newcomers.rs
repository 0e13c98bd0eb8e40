//! Servers that add the bot, set it up and play while it is being killed.
//!
//! As people would, they try again whatever got no answer. Nothing may come of that twice.

use serde_json::json;

use crate::support::sandbox::{ChatLocation, Message};
use crate::support::{Discord, PUZZLERS, Player, Seen, assert_contains, until};

const FIRST_SERVER: u64 = 5000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    Invite,
    SetUp,
    Reward,
    WinAndShare,
    Done,
}

/// A server, whose one channel and one member have the same id as it has. That member is its admin.
pub struct Newcomer {
    id: u64,
    next: Step,
}

impl Newcomer {
    pub fn number(number: usize) -> Self {
        Self {
            id: FIRST_SERVER + number as u64,
            next: Step::Invite,
        }
    }

    /// Goes on from the step that the last kill cut short.
    pub async fn go_on(&mut self, discord: &Discord) {
        while !self.is_done() {
            self.next = self.take_step(discord).await;
        }
    }

    pub fn is_done(&self) -> bool {
        self.next == Step::Done
    }

    async fn take_step(&self, discord: &Discord) -> Step {
        let place = ChatLocation::in_server(self.id, self.id);
        let mut admin = discord.player_in(place, self.id);
        admin.user.is_admin = true;

        match self.next {
            Step::Invite => {
                discord.sandbox.world().invite_bot(self.id, self.id);

                let row = format!("servers WHERE server = {}", self.id);
                until("the server is known", || discord.count_rows(&row) == 1).await;
                Step::SetUp
            }
            Step::SetUp => {
                admin.run("admin setup").await;
                Step::Reward
            }
            Step::Reward => {
                let options = json!({"role": PUZZLERS, "streak": 1});
                let answer = admin.run_with("admin reward", options).await;

                assert_contains(&answer.content, "Members have");
                Step::WinAndShare
            }
            Step::WinAndShare | Step::Done => {
                win_and_share(admin).await;
                Step::Done
            }
        }
    }

    /// Waits for what the bot owes the server, and asserts that nothing has come twice.
    ///
    /// A welcome or a Share that a kill cuts off is not sent again, so either may be missing.
    pub async fn assert_all_came_once(&self, discord: &Discord) {
        let post = format!("posts WHERE server = {} AND message NOT NULL", self.id);
        let role = format!(
            "role_holders WHERE server = {} AND holding = 'given'",
            self.id
        );

        for rows in [post, role] {
            until(&rows, || discord.count_rows(&rows) == 1).await;
        }

        let is_post = |it: &Message| it.nonce.is_some() && !is_welcome(it);
        let giving = format!("PUT /guilds/{}/", self.id);

        assert_eq!(self.count(discord, is_post), 1);
        assert_eq!(discord.network.calls(&giving).len(), 1);
        assert!(self.welcomes(discord) <= 1);
        assert!(self.shares(discord) <= 1);
    }

    pub fn welcomes(&self, discord: &Discord) -> usize {
        self.count(discord, is_welcome)
    }

    pub fn shares(&self, discord: &Discord) -> usize {
        self.count(discord, is_share)
    }

    /// Counts public messages in the server's channel.
    fn count(&self, discord: &Discord, is_wanted: impl Fn(&Message) -> bool) -> usize {
        let world = discord.sandbox.world();
        let here = world.messages.values().filter(|it| it.channel == self.id);

        here.filter(|it| it.only_for.is_none() && is_wanted(it))
            .count()
    }
}

fn is_welcome(message: &Message) -> bool {
    message.content.contains("Hello!")
}

fn is_share(message: &Message) -> bool {
    message.content.contains(" solved **")
}

async fn win_and_share(mut player: Player) {
    let mut answer = player.run_with("daily", json!({"variant": "Mini"})).await;

    if answer.button("start").is_some() {
        answer = player.tap_on(&answer, "start").await;
    }
    if answer.button("share").is_none() {
        answer = player.finish_classic().await;
    }

    let share = Player::press(&answer, answer.button("share").unwrap());
    for tap in [player.send(&share), player.send(&share)] {
        tap.outcome().await.unwrap();
    }
}
