//! What a server's admins can do. The caller checks that they are admins.

use jiff::{SignedDuration, Timestamp};
use strum::IntoEnumIterator;

use super::posts::{restart_schedule, sent_post};
use super::turn::Turn;
use super::{App, AppError, Request, Result};
use crate::calendar::{Day, Zone, zone_search};
use crate::puzzle::Variant;
use crate::store::{self, ChannelId, Db, PlayerId, Server, ServerId};

/// How long an admin has to correct a zone that has moved the date on, before its post goes out.
const TIME_TO_CORRECT_ZONE: SignedDuration = SignedDuration::from_hours(1);

/// The options of `/admin setup`. What is left out keeps its value.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub channel: Option<ChannelId>,
    pub zone: Option<String>,
    pub hour: Option<u8>,
}

/// What came of naming a player in `/admin void`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voiding {
    Voided,
    Restored,
    /// They are on none of the day's tables of times, so nothing has changed.
    NoTime,
}

impl App {
    /// Turns posts on. A server with no channel yet gets `here`.
    pub fn set_up(&self, request: &Request, setup: &Setup, here: ChannelId) -> Result<()> {
        let server = request.require_server()?;
        let zone = setup.zone.as_deref().map(find_zone).transpose()?;

        Turn::run(self, request, |turn| {
            turn.commit(|db| {
                let old = db.server(server)?;
                let new = Server {
                    id: server,
                    channel: setup.channel.or(old.channel).or(Some(here)),
                    zone: zone.unwrap_or_else(|| old.zone.clone()),
                    hour: setup.hour.unwrap_or(old.hour),
                    next_post_at: Some(request.now),
                    gone_at: None,
                };

                restart_schedule(db, new, request.now)?;
                hold_back_second_post(db, &old, request.now)
            })
        })
    }

    pub fn post_schedule(&self, server: ServerId) -> Result<Server> {
        self.read(|db| db.server(server))
    }

    pub fn stop_posts(&self, request: &Request) -> Result<()> {
        let server = request.require_server()?;

        Turn::run(self, request, |turn| {
            turn.commit(|db| {
                let mut settings = db.server(server)?;
                settings.next_post_at = None;
                db.save_server(&settings)
            })
        })
    }

    /// Takes a player off today's times, or puts them back.
    pub fn toggle_void(&self, request: &Request, player: PlayerId) -> Result<(Day, Voiding)> {
        let server = request.require_server()?;

        Turn::run(self, request, |turn| {
            let day = turn.today()?;
            let voiding = turn.commit(|db| toggle_void(db, server, day, player, request.now))?;
            Ok((day, voiding))
        })
    }
}

fn find_zone(typed: &str) -> Result<Zone> {
    zone_search::find(typed).ok_or_else(|| AppError::NoSuchZone(typed.into()))
}

/// If a new zone is already a day on from the post that is out, its own post waits a while.
///
/// Otherwise a slip in the zone would send tomorrow's number before it could be corrected.
fn hold_back_second_post(db: &Db, old: &Server, now: Timestamp) -> store::Result<()> {
    let mut new = db.server(old.id)?;
    let old_today = old.zone.day(now);

    if new.zone.day(now) > old_today && sent_post(db, old.id, old_today)?.is_some() {
        new.next_post_at = new.next_post_at.max(Some(now + TIME_TO_CORRECT_ZONE));
        db.save_server(&new)?;
    }

    Ok(())
}

fn toggle_void(
    db: &Db,
    server: ServerId,
    day: Day,
    player: PlayerId,
    now: Timestamp,
) -> store::Result<Voiding> {
    let voiding = if db.is_void(server, day, player)? {
        db.delete_void(server, day, player)?;
        Voiding::Restored
    } else if has_time(db, server, day, player, now)? {
        db.add_void(server, day, player)?;
        Voiding::Voided
    } else {
        return Ok(Voiding::NoTime);
    };

    db.outdate_posts(server, day, now)?;
    Ok(voiding)
}

fn has_time(
    db: &Db,
    server: ServerId,
    day: Day,
    player: PlayerId,
    now: Timestamp,
) -> store::Result<bool> {
    for variant in Variant::iter() {
        let times = db.daily_times(server, variant, day, now)?;
        if times.iter().any(|score| score.player == player) {
            return Ok(true);
        }
    }

    Ok(false)
}
