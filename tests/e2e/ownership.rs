//! A game answers only to its owner, whoever can see its message and whatever id they send.

use serde_json::json;

use crate::support::{Discord, Player, Seen, assert_contains, blank_grid};

const OWNER: u64 = 2;
const STRANGER: u64 = 3;

#[tokio::test]
async fn a_public_board_is_watched_and_not_touched() {
    let discord = Discord::with_bot().await;
    let options = json!({"public": true, "id": "K1-0001"});
    let board = discord.player(OWNER).run_with("play", options).await;
    assert_eq!(board.only_for, None);
    assert_contains(&board.content, "K1-0001");

    let refusal = discord.player(STRANGER).tap_on(&board, "digit:1").await;

    assert_eq!(refusal.only_for, Some(STRANGER));
    assert_contains(&refusal.content, "someone else's");
    assert_eq!(discord.message(board.id).grid(), board.grid());
}

#[tokio::test]
async fn a_public_finish_card_deals_nothing_to_a_bystander() {
    let discord = Discord::with_bot().await;
    let mut owner = discord.player(OWNER);
    let options = json!({"public": true, "variant": "Classic"});
    owner.run_with("play", options).await;
    let card = owner.finish_classic().await;

    let refusal = discord.player(STRANGER).tap_on(&card, "another").await;

    assert_contains(&refusal.content, "someone else's");
}

#[tokio::test]
async fn a_forged_or_outdated_id_gets_a_private_answer_and_changes_nothing() {
    let discord = Discord::with_bot().await;
    let mut owner = discord.player_with_board(OWNER).await;
    let mut forger = discord.player_with_board(STRANGER).await;

    // A board's button reads `format:game:revision:verb`. Game 1 is the owner's.
    let cases = [
        ("1:1:0:digit:5", "someone else's"),
        ("1:999:0:digit:5", "no longer kept"),
        ("1:18446744073709551615:0:undo", "no longer kept"),
        ("1:2:0:digit:0", "does not know"),
        ("2:2:0:digit:5", "does not know"),
        ("", "does not know"),
        ("1:killer:extreme:public:deal", "no Extreme Killer"),
        ("1:daily:killer:2147483647:start", "Daily #62"),
        ("1:race:1:open", "race is over"),
        ("1:import:0:2:0:confirm", "no longer waiting"),
    ];

    for (id, cause) in cases {
        let board = forger.run("play").await;

        let answer = forger.act(Player::press(&board, id.into())).await;

        assert_eq!(answer.only_for, Some(STRANGER), "{id}");
        assert_contains(&answer.content, cause);
    }

    let board = owner.run("play").await;
    assert_eq!(board.grid(), blank_grid());
}
