//! Every interaction gets one answer, whatever becomes of its work.

use std::cell::Cell;
use std::future::ready;
use std::sync::Arc;
use std::time::Duration;

use serde_json::json;
use serenity::all::{Http, HttpBuilder, InteractionId, User};
use tempfile::TempDir;
use tokio::net::TcpListener;

use crate::app::{self, App};
use crate::bot::admission::Admission;
use crate::bot::downloads::Downloader;
use crate::bot::incoming::{Deferral, Incoming, Placement};
use crate::bot::messages::{Answer, Reply};
use crate::bot::pictures::PictureDesk;
use crate::bot::rest::{RestError, with_retries, with_retries_if_throttled};
use crate::bot::state::DiscordSide;
use crate::bot::{Bot, BotError, refusals, responder};
use crate::model::PlayerId;
use crate::runtime::{Clock, Lane, METRICS, Trouble};
use crate::sandbox::users::Act;
use crate::sandbox::{self, ChatLocation, Sandbox};
use crate::store::Store;
use crate::testing::second;

/// Discord's number for a callback that defers with a placeholder.
const DEFERRED: u64 = 5;

/// A bot with no gateway, whose answers go to a sandbox.
struct Bench {
    bot: Arc<Bot>,
    sandbox: Sandbox,
    _folder: TempDir,
}

/// What the sandbox saw of an answer.
struct Seen {
    callback: u64,
    message: sandbox::Message,
}

impl Bench {
    async fn new() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());

        let sandbox = Sandbox::new(url.clone());
        sandbox.world().commands = vec![json!({"name": "help"})];
        tokio::spawn(axum::serve(listener, sandbox.discord()).into_future());

        let folder = TempDir::new().unwrap();
        let store = Store::open_as_bot(&folder.path().join("nonet.db"), second(0)).unwrap();

        let discord = DiscordSide {
            links: Default::default(),
            application: 1.into(),
            user: 1.into(),
            channels: connect(&url),
            pictures: PictureDesk::new(Downloader::new(Some(&url)).unwrap()),
            grid_doors: Default::default(),
            answers: connect(&url),
        };
        let bot = Bot::new(App::new(store).unwrap().into(), discord, Clock::default());

        Self {
            bot,
            sandbox,
            _folder: folder,
        }
    }

    /// Sends a command, and has the bot answer it with the outcome of `work`.
    async fn answer(&self, work: impl Future<Output = Result<Answer, BotError>>) -> Seen {
        let user = sandbox::User {
            id: 1,
            name: "p1".into(),
            is_admin: false,
        };
        let command = Act::Command {
            name: "help".into(),
            options: Default::default(),
            focused: None,
        };
        let place = ChatLocation::in_server(1, 2);
        let (event, sent) = self.sandbox.world().send(&user, place, &command).unwrap();
        let event: serde_json::Value = serde_json::from_str(&event).unwrap();

        let incoming = Incoming {
            channel: crate::model::ChannelId(200),
            languages: Default::default(),
            id: InteractionId::new(1),
            token: event["token"].as_str().unwrap(),
            command: "help",
            user: &User::default(),
            member: None,
            server: None,
            source: None,
            placement: Placement::NewMessage,
            deferral: Deferral::IfSlow,
        };
        responder::respond(&self.bot, incoming, work).await;

        let outcome = sent.outcome().await.unwrap();
        Seen {
            callback: outcome.callback.unwrap(),
            message: outcome.message.unwrap(),
        }
    }

    fn shows_placeholder(&self) -> bool {
        self.sandbox
            .world()
            .messages
            .values()
            .any(|message| message.is_loading)
    }
}

fn connect(url: &str) -> Http {
    let transport = reqwest::Client::builder().no_proxy().build().unwrap();

    HttpBuilder::new("")
        .proxy(url)
        .ratelimiter_disabled(true)
        .client(transport)
        .application_id(1.into())
        .build()
}

fn fine() -> Answer {
    Reply::public("Fine").into()
}

/// Unwinds as a panic does, without printing one.
fn panicking(_: &App) -> app::Result<Answer> {
    std::panic::resume_unwind(Box::new("a secret"))
}

#[tokio::test]
async fn a_panic_costs_one_interaction_which_still_gets_an_answer() {
    let bench = Bench::new().await;

    // There are more panics than threads, so a thread that each one cost would show.
    for lane in [Lane::Quick, Lane::Slow].repeat(40) {
        let work = bench.bot.work_for(PlayerId(1), lane, panicking);
        let content = bench.answer(work).await.message.content;

        assert!(content.starts_with("Something went wrong"));
        assert!(!content.contains("secret"));
    }

    let work = bench.bot.work_for(PlayerId(1), Lane::Quick, |_| Ok(fine()));
    assert_eq!(bench.answer(work).await.message.content, "Fine");
}

#[tokio::test]
async fn past_capacity_the_answer_is_busy_and_the_work_is_not_done() {
    let bench = Bench::new().await;
    tokio::spawn(refusals::send(Arc::clone(&bench.bot)));
    let mut all_slots: Vec<_> = std::iter::from_fn(|| bench.bot.admission.slot()).collect();

    let refused = bench.answer(async { panic!("the work was done") }).await;
    assert!(refused.message.content.contains("busy"));
    assert!(METRICS.total_of(Trouble::Busy) > 0);

    all_slots.pop();
    let served = bench.answer(ready(Ok(fine()))).await;
    assert_eq!(served.message.content, "Fine");
}

#[tokio::test]
async fn slow_work_is_deferred_and_a_public_answer_is_still_public() {
    let bench = Bench::new().await;
    let outlasting_the_deferral = async {
        while !bench.shows_placeholder() {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        Ok(fine())
    };

    let seen = bench.answer(outlasting_the_deferral).await;

    assert_eq!(seen.callback, DEFERRED);
    assert_eq!(seen.message.content, "Fine");
    assert_eq!(seen.message.only_for, None);
    assert!(!bench.shows_placeholder());
}

#[tokio::test]
async fn a_player_has_one_picture_in_hand_at_a_time() {
    let bench = Bench::new().await;
    let desk = &bench.bot.discord.pictures;

    let first = desk.place_for(PlayerId(1)).unwrap();
    assert!(desk.place_for(PlayerId(1)).is_err());
    assert!(desk.place_for(PlayerId(2)).is_ok());

    drop(first);
    assert!(desk.place_for(PlayerId(1)).is_ok());
}

#[test]
fn a_second_delivery_cannot_answer_while_the_first_is_in_hand() {
    let admission = Admission::default();
    let id = InteractionId::new(1);

    let first = admission.claim(id).unwrap();
    assert!(admission.claim(id).is_none());

    drop(first);
    assert!(admission.claim(id).is_some());
}

#[tokio::test(start_paused = true)]
async fn a_call_that_may_have_taken_effect_is_repeated_only_where_that_is_safe() {
    let calls = Cell::new(0);
    let unanswered = || {
        calls.update(|count| count + 1);
        ready(Err::<(), _>(serenity::Error::Other("timed out")))
    };

    assert_eq!(
        with_retries_if_throttled(unanswered).await,
        Err(RestError::NoAnswer)
    );
    assert_eq!(calls.take(), 1);

    assert_eq!(with_retries(unanswered).await, Err(RestError::NoAnswer));
    assert_eq!(calls.take(), 3);
}
