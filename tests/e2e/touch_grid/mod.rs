//! The touch grid's server, over the wire. `tests/browser` has the tests of the page itself.

mod doors;
mod following;
mod guards;
mod playing;
mod strangers;

use serde_json::{Value, json};

use crate::support::{Discord, Page, Player};

const ANN: u64 = 2;
const BOB: u64 = 3;

/// A player on a blank Killer, and their page.
async fn seat(discord: &Discord, id: u64) -> (Player, Page) {
    let mut player = discord.player_with_board(id).await;
    let page = discord.page_of(&mut player).await;

    (player, page)
}

fn placing(cell: usize, digit: u8) -> Value {
    json!({"do": "place", "cell": cell, "digit": digit})
}

/// The words of a frame that turns a move down.
#[track_caller]
fn refusal(frame: &Value) -> &str {
    assert_eq!(frame["type"], "refused");

    frame["message"].as_str().unwrap()
}
