//! Sharing out the workers, and noticing a part that has stalled.

use std::future::pending;
use std::panic::resume_unwind;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use tokio::runtime::{Builder, Handle};
use tokio::sync::oneshot;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout};

use super::supervisor::until_stuck;
use super::{Lane, Pulse, Tasks, WorkError, Workers};
use crate::model::PlayerId;

const GREEDY: PlayerId = PlayerId(1);
const OTHER: PlayerId = PlayerId(2);

/// Starts a job for the greedy player that runs until the returned sender is dropped.
async fn hold_a_thread(workers: &Arc<Workers>, lane: Lane) -> mpsc::Sender<()> {
    let (release, released) = mpsc::channel::<()>();
    let (started, has_started) = oneshot::channel();

    let workers = Arc::clone(workers);
    let job = move || {
        started.send(()).unwrap();
        released.recv()
    };
    tokio::spawn(async move { workers.run_for(GREEDY, lane, job).await });

    has_started.await.unwrap();
    release
}

#[tokio::test]
async fn a_player_has_one_slow_job_at_a_time_and_holds_up_nobody() {
    let workers = Arc::new(Workers::default());
    let _held = hold_a_thread(&workers, Lane::Slow).await;

    let second = workers.run_for(GREEDY, Lane::Slow, || ()).await;
    assert_eq!(second, Err(WorkError::StillWorking));

    assert_eq!(workers.run_for(GREEDY, Lane::Quick, || 1).await, Ok(1));
    assert_eq!(workers.run_for(OTHER, Lane::Slow, || 2).await, Ok(2));
}

#[tokio::test]
async fn a_flood_of_taps_from_one_player_takes_one_thread_and_a_short_queue() {
    let workers = Arc::new(Workers::default());
    let held = hold_a_thread(&workers, Lane::Quick).await;

    let mut flood = JoinSet::new();
    for _ in 0..100 {
        let workers = Arc::clone(&workers);
        flood.spawn(async move { workers.run_for(GREEDY, Lane::Quick, || ()).await });
    }

    // Eleven fit in the queue behind the job that is running.
    for _ in 0..89 {
        let outcome = flood.join_next().await.unwrap().unwrap();
        assert_eq!(outcome, Err(WorkError::StillWorking));
    }
    assert_eq!(workers.run_for(OTHER, Lane::Quick, || 2).await, Ok(2));

    drop(held);
    assert_eq!(flood.join_all().await, [Ok(()); 11]);
}

#[tokio::test]
async fn a_panic_frees_its_thread_and_its_players_place() {
    let workers = Workers::default();

    for lane in [Lane::Quick, Lane::Slow].repeat(40) {
        let panicking = || resume_unwind(Box::new(()));
        let outcome: Result<(), _> = workers.run_for(GREEDY, lane, panicking).await;
        assert_eq!(outcome, Err(WorkError::Panicked));
    }
}

#[tokio::test(start_paused = true)]
async fn a_pulse_that_stops_is_unhealthy_within_a_minute_and_dead_within_two() {
    let pulse = Pulse::default();
    sleep(Duration::from_secs(600)).await;
    assert!(pulse.is_healthy(), "it has not started yet");

    pulse.beat();
    let last_beat = Instant::now();
    sleep(Duration::from_secs(45)).await;
    assert!(pulse.is_healthy());
    sleep(Duration::from_secs(15)).await;
    assert!(!pulse.is_healthy());

    let error = pulse.watch("the publisher").await;
    assert!(
        error
            .to_string()
            .starts_with("the publisher has shown no sign of life")
    );
    assert!(last_beat.elapsed() < Duration::from_secs(120));
}

#[tokio::test]
async fn a_task_that_panics_is_named() {
    let mut tasks = Tasks::default();
    tasks.spawn(&Handle::current(), "the gateway", pending());
    tasks.spawn(&Handle::current(), "the publisher", async {
        resume_unwind(Box::new("a secret"))
    });

    let failure = tasks.first_failure().await.to_string();
    assert_eq!(failure, "the publisher was lost to a bug in Nonet");
}

#[test]
fn a_thread_that_never_yields_is_noticed() {
    let pool = Builder::new_multi_thread()
        .worker_threads(1)
        .build()
        .unwrap();
    let main = Builder::new_current_thread()
        .enable_time()
        .start_paused(true)
        .build()
        .unwrap();

    let (release, released) = mpsc::channel::<()>();
    let (started, has_started) = mpsc::channel();
    pool.spawn(async move {
        started.send(()).unwrap();
        released.recv()
    });
    has_started.recv().unwrap();

    let watching = async { timeout(Duration::from_secs(15), until_stuck(pool.metrics())).await };
    assert!(main.block_on(watching).is_ok());
    drop(release);
}
