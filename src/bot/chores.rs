//! The timers that keep the database tidy.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;

use super::Bot;
use crate::app::App;

const TIDYING_GAP: Duration = Duration::from_secs(10 * 60);

/// Scrubbing holds up every write, so a run of deletions shares one scrub in this long.
const SCRUBBING_GAP: Duration = Duration::from_secs(2);

/// Tidies at once, and then every ten minutes.
pub async fn tidy_regularly(bot: Arc<Bot>) -> ! {
    loop {
        let now = bot.clock.now();
        if let Err(failure) = bot.in_background(move |app| app.tidy(now)).await {
            failure.log();
        }
        bot.last_boards.forget_expired();

        sleep(TIDYING_GAP).await;

        if let count @ 1.. = bot.workers.take_turned_away() {
            tracing::warn!("too busy for {count} requests in the last ten minutes");
        }
    }
}

/// Overwrites what is left of a player's data as soon as they have deleted it.
pub async fn scrub_after_deletions(bot: Arc<Bot>) -> ! {
    loop {
        bot.deletions.notified().await;

        // A reader, such as a backup that is being made, keeps the log from being emptied.
        let mut wait = SCRUBBING_GAP;
        while let Err(failure) = bot.in_background(App::scrub).await {
            failure.log();
            sleep(wait).await;
            wait = (wait * 2).min(Duration::from_secs(60));
        }

        sleep(SCRUBBING_GAP).await;
    }
}
