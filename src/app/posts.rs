//! When a server's daily post is due, what it says, and the bookkeeping that has it go out exactly once.

use jiff::{SignedDuration, Timestamp};

use super::rankings::Table;
use super::{App, ChannelId, MessageId, Ranking, ServerId, Standing, daily};
use crate::calendar::Day;
use crate::puzzle::Variant;
use crate::render::{Picture, Theme};
use crate::store::{self, Db, Post, Server};

/// How long an attempt has before the post falls due again. It grows while attempts keep failing.
const SOONEST_RETRY: SignedDuration = SignedDuration::from_secs(20);
const LATEST_RETRY: SignedDuration = SignedDuration::from_mins(10);
const NAMES_SHOWN: usize = 3;

#[derive(Clone, Debug)]
pub struct DailyPost {
    pub record: Post,
    pub sections: Vec<PostSection>,
}

#[derive(Clone, Debug)]
pub struct PostSection {
    pub variant: Variant,
    pub yesterday: Vec<Standing>,
    pub streaks: Vec<Standing>,
    pub today: Vec<Standing>,
    pub finishers: u32,
}

/// What is known to have come of an attempt. After any other ending, it is simply made again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Sent(MessageId),
    /// The channel is gone, or closed to the bot.
    Barred,
}

impl DailyPost {
    pub fn banner(&self) -> Picture {
        let day = self.record.day;
        daily::banner(
            day,
            &format!("{} Killer and Classic", day.level()),
            Theme::Light,
        )
    }
}

impl App {
    pub fn servers_due_a_post(&self, now: Timestamp) -> store::Result<Vec<ServerId>> {
        self.store.read(|db| db.servers_due_a_post(now))
    }

    /// Records an attempt, if the post is due and nobody else is making one.
    pub fn begin_post(&self, server: ServerId, now: Timestamp) -> store::Result<Option<DailyPost>> {
        let record = self.store.write(|db| {
            let mut settings = db.server(server)?;
            let is_due = settings.next_post_at.is_some_and(|at| at <= now);
            let Some(channel) = settings.channel.filter(|_| is_due) else {
                return Ok(None);
            };
            // After downtime, the time that was set may be that of a day gone by.
            let (day, due_at) = next_post(db, &settings, now)?;
            let post = (due_at <= now)
                .then(|| attempt(db, server, day, channel, now))
                .transpose()?;
            let retry_at = |post: Post| {
                now + (now.duration_since(post.written_at) / 4).clamp(SOONEST_RETRY, LATEST_RETRY)
            };
            settings.next_post_at = Some(post.map_or(due_at, retry_at));
            db.save_server(&settings).map(|()| post)
        })?;
        record.map(|record| self.compose(record, now)).transpose()
    }

    pub fn finish_post(
        &self,
        post: &Post,
        delivery: Delivery,
        now: Timestamp,
    ) -> store::Result<()> {
        self.store.write(|db| {
            let mut settings = db.server(post.server)?;
            match delivery {
                Delivery::Sent(message) => db.mark_post_written(post, message, now)?,
                Delivery::Barred => db.delete_unsent_post(post.server)?,
            }
            // Posts may have been turned off meanwhile, or the bot removed.
            if settings.next_post_at.is_none() {
                return Ok(());
            }
            let is_stopped = delivery == Delivery::Barred && settings.channel == Some(post.channel);
            settings.next_post_at = if is_stopped {
                None
            } else {
                Some(next_post(db, &settings, now)?.1)
            };
            db.save_server(&settings)
        })
    }

    pub fn servers_due_an_edit(&self, now: Timestamp) -> store::Result<Vec<ServerId>> {
        self.store.read(|db| db.servers_due_an_edit(now))
    }

    /// Unless [`Self::finish_post_edit`] follows, the edit falls due again in a minute.
    pub fn begin_post_edit(
        &self,
        server: ServerId,
        now: Timestamp,
    ) -> store::Result<Option<DailyPost>> {
        let record = self.store.write(|db| {
            db.postpone_post_edit(server, now)
                .and_then(|()| db.post(server))
        })?;
        record.map(|record| self.compose(record, now)).transpose()
    }

    pub fn finish_post_edit(
        &self,
        post: &Post,
        message: MessageId,
        now: Timestamp,
    ) -> store::Result<()> {
        self.store
            .write(|db| db.mark_post_written(post, message, now))
    }

    fn compose(&self, record: Post, now: Timestamp) -> store::Result<DailyPost> {
        let Post { server, day, .. } = record;
        let section = |db: &Db, variant| {
            let top = |ranking, day| {
                Table::read(db, server, ranking, variant, day, now)?.top(db, NAMES_SHOWN)
            };
            Ok(PostSection {
                variant,
                yesterday: top(Ranking::Today, day.previous())?,
                streaks: top(Ranking::Streak, day)?,
                today: top(Ranking::Today, day)?,
                finishers: db.daily_finishers(server, variant, day, now)?,
            })
        };
        let sections = self.store.read(|db| {
            Variant::ALL
                .into_iter()
                .map(|variant| section(db, variant))
                .collect()
        })?;
        Ok(DailyPost { record, sections })
    }
}

/// The first day that has had no post, and when that post is due.
pub fn next_post(db: &Db, server: &Server, now: Timestamp) -> store::Result<(Day, Timestamp)> {
    let today = server.zone.day(now);
    let last_sent = db.post(server.id)?.filter(|post| post.message.is_some());
    let day = last_sent.map_or(today, |post| post.day.next().max(today));
    Ok((day, server.zone.moment(day, server.hour)))
}

/// A second attempt keeps the time of the first, which tells how long ago Discord may have taken the post.
fn attempt(
    db: &Db,
    server: ServerId,
    day: Day,
    channel: ChannelId,
    now: Timestamp,
) -> store::Result<Post> {
    if let Some(earlier) = db
        .post(server)?
        .filter(|post| (post.day, post.channel) == (day, channel))
    {
        return Ok(earlier);
    }
    let post = Post {
        server,
        day,
        channel,
        message: None,
        written_at: now,
        changes: 0,
    };
    db.add_post(&post).map(|()| post)
}
