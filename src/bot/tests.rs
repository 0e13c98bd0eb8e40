use std::future::ready;
use std::time::Duration;

use itertools::Itertools;
use proptest::prelude::*;
use serde_json::json;
use serenity::all::{ConnectionStage, HttpBuilder, InteractionId, ShardId, User};

use super::custom_id::Control;
use super::incoming::{Deferral, Incoming, Placement};
use super::messages::{Answer, Reply};
use super::shards::{Memory, Remedy, Report, Shards};
use super::*;
use crate::sandbox::users::Act;
use crate::sandbox::{self, Place, Sandbox};
use crate::store::Store;
use crate::testing::{mangled, second, seeded};

/// An id of each kind that a release has written. This list only grows.
const RELEASED_IDS: &str = include_str!("../../tests/releases/custom-ids.txt");

#[test]
fn released_button_ids_keep_their_meanings() {
    let meanings = RELEASED_IDS.lines().map(|id| {
        let control = Control::parse(id).unwrap_or_else(|| panic!("{id} no longer reads"));
        assert_eq!(control.to_string(), id);
        format!("{id} {control:?}")
    });
    insta::assert_snapshot!(meanings.format("\n").to_string());
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn a_forged_id_is_unknown_or_means_something_that_can_be_written(id in mangled(RELEASED_IDS.lines().map_into().collect())) {
        let control = Control::parse(&id);
        prop_assert_eq!(control.as_ref().and_then(|control| Control::parse(&control.to_string())), control);
    }
}

#[test]
fn registered_commands() {
    let mut commands = json!(commands::registrations(
        &serde_json::from_value(json!({"id": "1"})).unwrap()
    ));
    tidy(&mut commands);
    insta::assert_snapshot!(
        commands
            .as_array()
            .unwrap()
            .iter()
            .join("\n")
            .replace("{\"auto", "\n    {\"auto")
    );
}

/// Leaves out what is empty.
fn tidy(json: &mut serde_json::Value) {
    json.as_array_mut().into_iter().flatten().for_each(tidy);
    if let Some(fields) = json.as_object_mut() {
        fields.retain(|_, value| ![json!(null), json!([]), json!({})].contains(value));
        fields.values_mut().for_each(tidy);
    }
}

#[test]
fn a_crash_loop_never_uses_up_the_days_identifies() {
    const DAY_MS: u64 = 86_400_000;
    for shards in [1, 16] {
        let (mut remaining, mut elapsed_ms) = (1000_u64, 0);
        loop {
            let limit = json!({"total": 1000, "remaining": remaining, "reset_after": DAY_MS - elapsed_ms, "max_concurrency": 1});
            let delay =
                startup::delay_before_identifying(&serde_json::from_value(limit).unwrap(), shards);
            elapsed_ms += 100 + delay.as_millis() as u64;
            if elapsed_ms >= DAY_MS {
                break;
            }
            remaining -= u64::from(shards);
        }
        assert!(
            (100..200).contains(&remaining),
            "{remaining} left with {shards} shards"
        );
    }
}

/// A bot with no gateway, whose answers go to a sandbox.
struct Bench {
    bot: Arc<Bot>,
    sandbox: Sandbox,
    _folder: tempfile::TempDir,
}

impl Bench {
    async fn new() -> Self {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let (sandbox, folder) = (Sandbox::new(url.clone()), tempfile::TempDir::new().unwrap());
        sandbox.world().commands = vec![json!({"name": "help"})];
        tokio::spawn(axum::serve(listener, sandbox.discord()).into_future());
        let transport = reqwest::Client::builder().no_proxy().build().unwrap();
        let http = HttpBuilder::new("")
            .proxy(url)
            .ratelimiter_disabled(true)
            .client(transport)
            .application_id(1.into());
        let http = Arc::new(http.build());
        let app = App::new(Store::open_as_bot(&folder.path().join("nonet.db"), second(0)).unwrap());
        Self {
            bot: Bot::new(
                app.into(),
                Arc::clone(&http),
                http,
                1.into(),
                1.into(),
                Clock::default(),
            ),
            sandbox,
            _folder: folder,
        }
    }

    /// The callback's type, and the first message.
    async fn answer(
        &self,
        work: impl Future<Output = Result<Answer, Failure>>,
    ) -> (u64, sandbox::Message) {
        let user = sandbox::User {
            id: 1,
            name: "p1".into(),
            is_admin: false,
        };
        let act = Act::Command {
            name: "help".into(),
            options: Default::default(),
            focused: None,
        };
        let (event, sent) = self
            .sandbox
            .world()
            .send(&user, Place::in_server(1, 2), &act)
            .unwrap();
        let (id, token, user) = (
            InteractionId::new(1),
            event["token"].as_str().unwrap(),
            &User::default(),
        );
        self.bot
            .respond(
                &Incoming {
                    id,
                    token,
                    user,
                    member: None,
                    server: None,
                    source: None,
                    placement: Placement::NewMessage,
                    deferral: Deferral::IfSlow,
                },
                work,
            )
            .await;
        let outcome = sent.outcome().await.unwrap();
        (outcome.callback.unwrap(), outcome.message.unwrap())
    }
}

fn fine() -> Result<Answer, Failure> {
    Ok(Reply::public("Fine").into())
}

#[tokio::test]
async fn a_panic_costs_one_interaction_which_still_gets_an_answer() {
    let bench = Bench::new().await;
    for lane in [Lane::Quick, Lane::Slow].repeat(40) {
        let panicking = |_: &App| -> Result<Answer, Failure> {
            std::panic::resume_unwind(Box::new("a secret"))
        };
        let (_, message) = bench
            .answer(bench.bot.work_for(PlayerId(1), lane, panicking))
            .await;
        assert!(
            message.content.starts_with("Something went wrong")
                && !message.content.contains("secret")
        );
    }
    assert_eq!(
        bench
            .answer(bench.bot.work_for(PlayerId(1), Lane::Quick, |_| fine()))
            .await
            .1
            .content,
        "Fine"
    );
}

#[tokio::test]
async fn past_capacity_the_answer_is_busy_and_the_work_is_not_done() {
    let bench = Bench::new().await;
    let mut seats = std::iter::from_fn(|| bench.bot.admission.slot()).collect_vec();
    assert!(
        bench
            .answer(async { panic!("the work was done") })
            .await
            .1
            .content
            .contains("busy")
    );
    assert_eq!(bench.bot.workers.take_turned_away(), 1);
    seats.pop();
    assert_eq!(bench.answer(ready(fine())).await.1.content, "Fine");
}

#[tokio::test]
async fn slow_work_is_deferred_and_a_public_answer_is_still_public() {
    let bench = Bench::new().await;
    let is_deferred = || {
        bench
            .sandbox
            .world()
            .messages
            .values()
            .any(|message| message.is_loading)
    };
    let slow = async {
        while !is_deferred() {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        fine()
    };
    let (callback, message) = bench.answer(slow).await;
    assert_eq!(
        (callback, message.content.as_str(), message.only_for),
        (5, "Fine", None)
    );
    assert!(!is_deferred());
}

#[tokio::test]
async fn a_second_delivery_cannot_answer_while_the_first_is_in_hand() {
    let (workers, id) = (admission::Admission::default(), InteractionId::new(1));
    let first = workers.claim(id);
    assert!(first.is_some() && workers.claim(id).is_none());
    drop(first);
    assert!(workers.claim(id).is_some());
}

#[tokio::test]
async fn a_call_that_may_have_taken_effect_is_repeated_only_where_that_is_safe() {
    let calls = std::cell::Cell::new(0);
    let unanswered = || {
        calls.update(|count| count + 1);
        ready(Err::<(), _>(serenity::Error::Other("timed out")))
    };
    assert_eq!(
        (
            rest::with_retries_if_throttled(unanswered).await,
            calls.take()
        ),
        (Err(rest::RestError::NoAnswer), 1)
    );
    assert_eq!(
        (rest::with_retries(unanswered).await, calls.take()),
        (Err(rest::RestError::NoAnswer), 3)
    );
}

/// Reports the same thing of shard 0 each second, and returns each remedy with when it was called for.
async fn remedies(
    shards: &Shards,
    memory: &mut Memory,
    report: Option<Report>,
    seconds: u32,
) -> Vec<(u32, Remedy)> {
    let mut remedies = Vec::new();

    for second in 0..seconds {
        remedies.extend(
            shards
                .examine(ShardId(0), report, memory)
                .map(|remedy| (second, remedy)),
        );
        tokio::time::sleep(Duration::from_secs(1)).await;
    }

    remedies
}

fn connected(latency_ms: u64) -> Option<Report> {
    Some(Report {
        stage: ConnectionStage::Connected,
        latency: Some(Duration::from_millis(latency_ms)),
    })
}

#[tokio::test(start_paused = true)]
async fn a_shard_that_claims_to_be_connected_is_believed_only_while_heartbeats_come() {
    let shards = Shards::new(1);
    let memory = &mut Memory::default();

    for latency_ms in 1..10 {
        assert_eq!(
            remedies(&shards, memory, connected(latency_ms), 45).await,
            []
        );
        assert!(shards.are_all_up());
    }

    let called_for = remedies(&shards, memory, connected(10), 111).await;
    assert_eq!(called_for, [(60, Remedy::Restart), (110, Remedy::GiveUp)]);
    assert!(!shards.are_all_up());
}

#[tokio::test(start_paused = true)]
async fn a_shard_that_never_starts_is_not_started_twice_but_is_given_up_on() {
    let called_for = remedies(&Shards::new(1), &mut Memory::default(), None, 111).await;

    assert_eq!(called_for, [(110, Remedy::GiveUp)]);
}
