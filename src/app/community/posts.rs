//! When a server's daily post is due, and the records that have it go out just once.

use jiff::{SignedDuration, Timestamp};

use super::post_contents;
use crate::app::{App, Result};
use crate::calendar::Day;
use crate::model::{ChannelId, MessageId, Post, PostFailure, PostId, PostPart, Server, ServerId};
use crate::store::{self, Db};
use crate::view::DailyPost;

/// How long an attempt has before the post falls due again. It grows while attempts keep failing.
const SOONEST_RETRY: SignedDuration = SignedDuration::from_secs(20);
const LATEST_RETRY: SignedDuration = SignedDuration::from_mins(10);

/// What is known to have come of an attempt. After any other ending, it is simply made again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Sent(MessageId),
    /// The channel is gone, or closed to the bot.
    ChannelLost,
}

impl App {
    pub fn servers_due_a_post(&self, now: Timestamp) -> Result<Vec<ServerId>> {
        self.read(|db| db.servers_due_a_post(now))
    }

    /// Records an attempt, if the post is due and nobody else is making one.
    pub fn begin_post(&self, server: ServerId, now: Timestamp) -> Result<Option<DailyPost>> {
        let record = self.write(|db| claim_post(db, server, now))?;

        record.map(|record| self.compose(record, now)).transpose()
    }

    /// Records what came of an attempt, and schedules the next post.
    pub fn finish_post(&self, post: &Post, delivery: Delivery, now: Timestamp) -> Result<()> {
        self.write(|db| {
            match delivery {
                Delivery::Sent(message) => db.mark_post_written(post, message, now)?,
                Delivery::ChannelLost => db.delete_post(post.id)?,
            }

            // An admin may have chosen another channel while this attempt was under way.
            let mut server = db.server(post.server)?;
            if delivery == Delivery::ChannelLost && server.channel == Some(post.channel) {
                server.next_post_at = None;
                return db.save_server(&server);
            }

            reschedule(db, server, now)
        })
    }

    /// Records what has gone wrong with a post. One that went out has tried its extras afresh.
    pub fn note_post_failures(&self, server: ServerId, failures: &[PostFailure]) -> Result<()> {
        self.write(|db| {
            if failures
                .iter()
                .all(|failure| failure.part != PostPart::Message)
            {
                db.clear_failures_of_extras(server)?;
            }
            failures
                .iter()
                .try_for_each(|failure| db.add_post_failure(server, failure))
        })
    }

    /// Today's post in a server, if it has gone out.
    pub fn todays_post(&self, server: ServerId, now: Timestamp) -> Result<Option<DailyPost>> {
        let record = self.read(|db| {
            let today = db.server(server)?.zone.day(now);
            sent_post(db, server, today)
        })?;

        record.map(|record| self.compose(record, now)).transpose()
    }

    /// Forgets a post whose message has been lost, so that it is due again.
    pub fn forget_post(&self, post: &Post, now: Timestamp) -> Result<()> {
        self.write(|db| {
            db.delete_post(post.id)?;
            reschedule(db, db.server(post.server)?, now)
        })
    }

    pub fn posts_due_an_edit(&self, now: Timestamp) -> Result<Vec<PostId>> {
        self.read(|db| db.posts_due_an_edit(now))
    }

    /// Unless [`Self::finish_post_edit`] follows, the edit falls due again in a minute.
    pub fn begin_post_edit(&self, id: PostId, now: Timestamp) -> Result<Option<DailyPost>> {
        let record = self.write(|db| {
            db.postpone_post_edit(id, now)?;
            db.post(id)
        })?;

        record.map(|record| self.compose(record, now)).transpose()
    }

    pub fn finish_post_edit(&self, post: &Post, message: MessageId, now: Timestamp) -> Result<()> {
        self.write(|db| db.mark_post_written(post, message, now))
    }

    fn compose(&self, record: Post, now: Timestamp) -> Result<DailyPost> {
        self.read(|db| post_contents::compose(db, record, now))
    }
}

/// Works out a server's next post afresh, after its zone or the host's clock may have changed.
///
/// A post for a day that has not begun there went out too early, and so does not count.
pub fn restart_schedule(db: &Db, server: Server, now: Timestamp) -> store::Result<()> {
    // If it is this clock that is wrong, the record keeps the real day's post from going out twice.
    if db.clock(now)?.is_trusted() {
        db.delete_posts_after(server.id, server.zone.day(now))?;
    }
    reschedule(db, server, now)
}

/// Sets the time of the next post, unless posts are off.
fn reschedule(db: &Db, mut server: Server, now: Timestamp) -> store::Result<()> {
    if server.next_post_at.is_none() {
        return Ok(());
    }

    let day = first_day_without_post(db, &server, now)?;
    server.next_post_at = Some(server.zone.moment(day, server.hour));
    db.save_server(&server)
}

fn first_day_without_post(db: &Db, server: &Server, now: Timestamp) -> store::Result<Day> {
    let mut day = server.zone.day(now);
    while sent_post(db, server.id, day)?.is_some() {
        day = day.next();
    }

    Ok(day)
}

pub fn sent_post(db: &Db, server: ServerId, day: Day) -> store::Result<Option<Post>> {
    let post = db.post_of_day(server, day)?;
    Ok(post.filter(|post| post.message.is_some()))
}

/// Records an attempt at the post that is due, and puts off the next attempt until it has had time.
fn claim_post(db: &Db, id: ServerId, now: Timestamp) -> store::Result<Option<Post>> {
    let mut server = db.server(id)?;
    let is_due = server.gone_at.is_none() && server.next_post_at.is_some_and(|at| at <= now);
    let Some(channel) = server.channel.filter(|_| is_due) else {
        return Ok(None);
    };

    // After downtime, the time that was set may be that of a day gone by.
    let day = first_day_without_post(db, &server, now)?;
    if server.zone.moment(day, server.hour) > now {
        reschedule(db, server, now)?;
        return Ok(None);
    }

    let post = attempt(db, id, day, channel, now)?;
    let failing_for = now.duration_since(post.written_at);
    server.next_post_at = Some(now + (failing_for / 4).clamp(SOONEST_RETRY, LATEST_RETRY));
    db.save_server(&server)?;

    Ok(Some(post))
}

/// A second attempt keeps the record of the first, which tells how long ago Discord may have taken
/// it.
fn attempt(
    db: &Db,
    server: ServerId,
    day: Day,
    channel: ChannelId,
    now: Timestamp,
) -> store::Result<Post> {
    match db.post_of_day(server, day)? {
        Some(earlier) if earlier.channel == channel => Ok(earlier),
        _ => db.add_post(server, day, channel, now),
    }
}
