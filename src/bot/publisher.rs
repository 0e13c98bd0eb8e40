//! What the bot sends by itself: daily posts, their edits, and the edits of race lobbies.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::sync::Arc;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use serenity::all::{self as discord, Builder, MessagePagination, Nonce, Permissions};
use tokio::sync::Mutex;
use tokio::task::JoinSet;
use tokio::time::{Interval, MissedTickBehavior};

use super::messages::{self, Reply};
use super::rest::{RestError, briefly};
use super::{Bot, Failure, Lane};
use crate::app::{App, ChannelId, DailyPost, Delivery, MessageId, RaceId, ServerId, StoreError};

pub const NEEDED_TO_POST: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::ATTACH_FILES);
/// Discord drops a repeat of a post with the same nonce for "a few minutes".
const NONCE_LIFE: SignedDuration = SignedDuration::from_mins(2);

/// Holds these calls to 35 a second, of the 50 that Discord allows. Answers to interactions do not count.
pub struct Pace(Mutex<Interval>);

impl Default for Pace {
    fn default() -> Self {
        let mut interval = tokio::time::interval(Duration::from_secs(1) / 35);
        interval.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Self(Mutex::new(interval))
    }
}

impl Pace {
    async fn wait(&self) {
        self.0.lock().await.tick().await;
    }
}

/// What came of a daily post that was due.
pub type PostOutcome = Result<(), RestError>;

/// The three kinds take turns at the pace, so a thousand posts hold up no lobby.
pub async fn run(bot: Arc<Bot>) {
    tokio::join!(
        keep_doing(&bot, App::servers_due_a_post, |bot, server| async move {
            bot.post(server).await.map(drop)
        }),
        keep_doing(&bot, App::servers_due_an_edit, |bot, server| async move {
            bot.edit_post(server).await
        }),
        keep_doing(&bot, App::lobbies_due_an_edit, |bot, race| async move {
            bot.edit_lobby(race).await
        }),
    );
}

async fn keep_doing<Id: Copy + Eq + Hash + Send + 'static, Job>(
    bot: &Arc<Bot>,
    due: fn(&App, Timestamp) -> Result<Vec<Id>, StoreError>,
    job: fn(Arc<Bot>, Id) -> Job,
) where
    Job: Future<Output = Result<(), Failure>> + Send + 'static,
{
    // No round waits for the jobs of the last, so one slow channel holds up no other.
    let (mut jobs, mut under_way) = (JoinSet::new(), HashMap::new());
    loop {
        let mut failure = None;
        while let Some(ended) = jobs.try_join_next_with_id() {
            let (task, outcome) = ended.unwrap_or_else(|panic| (panic.id(), Err(Failure::Bug)));
            under_way.remove(&task);
            failure = outcome.err().or(failure);
        }
        let (now, busy) = (
            bot.clock.now(),
            under_way.values().copied().collect::<HashSet<Id>>(),
        );
        let due = bot.work(Lane::Background, move |app| due(app, now)).await;
        failure = due.as_ref().err().cloned().or(failure);
        for id in due
            .unwrap_or_default()
            .into_iter()
            .filter(|id| !busy.contains(id))
        {
            bot.pace.wait().await;
            under_way.insert(jobs.spawn(job(Arc::clone(bot), id)).id(), id);
        }
        // One line a round, and slower rounds, keep a full disk from flooding the log.
        let rest = if failure.inspect(Failure::log).is_some() {
            10
        } else {
            1
        };
        tokio::time::sleep(Duration::from_secs(rest)).await;
    }
}

impl Bot {
    /// Sends the server's daily post, if it is due.
    pub(super) async fn post(&self, server: ServerId) -> Result<Option<PostOutcome>, Failure> {
        let now = self.clock.now();
        let prepare = move |app: &App| {
            let post = app.begin_post(server, now)?;
            Ok::<_, StoreError>(post.map(|post| {
                (
                    messages::daily_post(&post).with_picture("daily", post.banner()),
                    post,
                )
            }))
        };
        let Some((reply, post)) = self.work(Lane::Background, prepare).await? else {
            return Ok(None);
        };
        let sent = self.send_once(&post, &reply).await;
        let delivery = match sent {
            Ok(message) => Delivery::Sent(MessageId(message.get())),
            Err(error) if error.is_barred() => {
                tracing::warn!("daily posts to server {server} are stopped: {error}");
                Delivery::Barred
            }
            Err(error) => {
                tracing::warn!("the daily post to server {server} will be tried again: {error}");
                return Ok(Some(Err(error)));
            }
        };
        let now = self.clock.now();
        self.work(Lane::Background, move |app| {
            app.finish_post(&post.record, delivery, now)
        })
        .await?;
        Ok(Some(sent.map(drop)))
    }

    /// An earlier attempt may have got through. For a while the nonce covers that; then only the channel can tell.
    async fn send_once(
        &self,
        post: &DailyPost,
        reply: &Reply,
    ) -> Result<discord::MessageId, RestError> {
        let (record, channel) = (&post.record, channel_id(post.record.channel));
        if self.clock.now().duration_since(record.written_at) > NONCE_LIFE {
            let since = MessagePagination::After(first_message_id_at(
                record.written_at - SignedDuration::from_mins(1),
            ));
            let history =
                match briefly(self.http.get_messages(channel, Some(since), Some(100))).await {
                    Err(error) if error.retry_after().is_some() => return Err(error),
                    history => history.unwrap_or_default(),
                };
            let heading = messages::post_heading(record.day);
            if let Some(earlier) = history
                .iter()
                .find(|sent| sent.author.id == self.user && sent.content.starts_with(&heading))
            {
                return Ok(earlier.id);
            }
            self.pace.wait().await;
        }
        let nonce = Nonce::String(format!("{:x}-{}", channel.get(), record.day.0));
        let message = reply.as_post().nonce(nonce).enforce_nonce(true);
        Ok(briefly(message.execute(&self.http, (channel, None)))
            .await?
            .id)
    }

    async fn edit_post(&self, server: ServerId) -> Result<(), Failure> {
        let now = self.clock.now();
        let post = self
            .work(Lane::Background, move |app| {
                app.begin_post_edit(server, now)
            })
            .await?;
        let Some((message, post)) = post.and_then(|post| Some((post.record.message?, post))) else {
            return Ok(());
        };
        if self
            .edit(post.record.channel, message, &messages::daily_post(&post))
            .await
        {
            let now = self.clock.now();
            self.work(Lane::Background, move |app| {
                app.finish_post_edit(&post.record, message, now)
            })
            .await?;
        }
        Ok(())
    }

    async fn edit_lobby(&self, race: RaceId) -> Result<(), Failure> {
        let now = self.clock.now();
        if let Some(refresh) = self
            .work(Lane::Background, move |app| app.begin_lobby_edit(race, now))
            .await?
            && self
                .edit(
                    refresh.channel,
                    refresh.message,
                    &messages::lobby(&refresh.lobby),
                )
                .await
        {
            self.work(Lane::Background, move |app| app.finish_lobby_edit(&refresh))
                .await?;
        }
        Ok(())
    }

    /// Says whether the edit is over with: it was made, or trying again would not help.
    async fn edit(&self, channel: ChannelId, message: MessageId, reply: &Reply) -> bool {
        let place = (
            channel_id(channel),
            discord::MessageId::new(message.0.max(1)),
            None,
        );
        let Err(error) = briefly(reply.as_post_edit().execute(&self.http, place)).await else {
            return true;
        };
        tracing::warn!("could not edit message {message} in channel {channel}: {error}");
        error.retry_after().is_none()
    }
}

fn channel_id(channel: ChannelId) -> discord::ChannelId {
    discord::ChannelId::new(channel.0.max(1))
}

/// A Discord id starts with the milliseconds since 2015.
fn first_message_id_at(moment: Timestamp) -> discord::MessageId {
    const EPOCH_MS: i64 = 1_420_070_400_000;
    discord::MessageId::new((moment.as_millisecond() - EPOCH_MS).max(1).unsigned_abs() << 22)
}
