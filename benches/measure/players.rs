//! The crowd whose taps make the load.

use std::ops::Range;

use serde_json::json;
use tokio::task::JoinSet;

use crate::support::sandbox::ChatLocation;
use crate::support::{Discord, Player, Seen};

const SERVERS: u64 = 100;

/// This many deals keep the bot at work, and are too few for it to turn one away.
const DEALS_AT_ONCE: usize = 8;

/// Spreads players over a hundred servers, each on a Medium Killer full of notes.
pub async fn seat_players(discord: &Discord, ids: Range<u64>) -> Vec<Player> {
    let mut players = Vec::new();
    let mut deals = JoinSet::new();

    for id in ids {
        let server = 1 + id % SERVERS;
        let player = discord.player_in(ChatLocation::in_server(server, server), id);
        deals.spawn(deal_with_notes(player));

        if deals.len() == DEALS_AT_ONCE {
            players.push(deals.join_next().await.unwrap().unwrap());
        }
    }

    players.extend(deals.join_all().await);
    players
}

async fn deal_with_notes(mut player: Player) -> Player {
    let options = json!({"variant": "Killer", "level": "Medium"});
    let board = player.run_with("play", options).await;

    // The key that fills in notes is behind More. Making up its id keeps the keypad in view.
    let auto_notes = board.button("more").unwrap().replace("more", "auto");
    player.act(Player::press(&board, auto_notes)).await;

    player
}
