//! Setting up a server's daily post. The caller checks that the request is an admin's.

use std::cmp::Ordering;

use jiff::{SignedDuration, Timestamp};

use super::posts::{restart_schedule, sent_post};
use crate::app::turn::Turn;
use crate::app::{App, AppError, Request, Result};
use crate::calendar::{Day, Zone, zone_search};
use crate::model::{Audience, ChannelId, LanguageChoice, RoleId, Server, ServerId};
use crate::store::{self, Db};

/// How long an admin has to correct a zone that has moved the date on, before its post goes out.
const TIME_TO_CORRECT_ZONE: SignedDuration = SignedDuration::from_hours(1);

/// The options of `/admin setup`. What is left out keeps its value.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub channel: Option<ChannelId>,
    pub zone: Option<String>,
    pub hour: Option<u8>,
    pub role: Option<RoleChange>,
    pub has_threads: Option<bool>,
    pub language: Option<LanguageChoice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoleChange {
    Ping(RoleId),
    Off,
}

impl App {
    /// Turns posts on. A server with no channel yet gets `here`.
    pub fn set_up(&self, request: &Request, setup: &Setup, here: ChannelId) -> Result<()> {
        let server = request.require_server()?;
        let zone = setup.zone.as_deref().map(find_zone).transpose()?;

        Turn::run(self, request, |turn| {
            if let Some(choice) = setup.language {
                self.choose_language(Audience::Server(server), choice)?;
            }

            turn.commit(|db| {
                if setup.language.is_some() {
                    db.outdate_posts(server, Day::FIRST, request.now)?;
                }

                let old = db.server(server)?;
                let role = match setup.role {
                    Some(RoleChange::Ping(role)) => Some(role),
                    Some(RoleChange::Off) => None,
                    None => old.role,
                };
                let new = Server {
                    id: server,
                    channel: setup.channel.or(old.channel).or(Some(here)),
                    zone: zone.unwrap_or_else(|| old.zone.clone()),
                    hour: setup.hour.unwrap_or(old.hour),
                    role,
                    has_threads: setup.has_threads.unwrap_or(old.has_threads),
                    next_post_at: Some(request.now),
                    gone_at: None,
                };

                // A new zone can end a streak here, or bring one back.
                db.outdate_rewards(server, request.now)?;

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

    let not_before = match new.zone.day(now).cmp(&old_today) {
        Ordering::Greater => sent_post(db, old.id, old_today)?.map(|_| now + TIME_TO_CORRECT_ZONE),
        Ordering::Equal => end_of_hold(db, old, now)?,
        Ordering::Less => None,
    };

    new.next_post_at = new.next_post_at.max(not_before);
    db.save_server(&new)
}

/// A post is being held back if it is past its hour, and yet has not been tried.
fn end_of_hold(db: &Db, server: &Server, now: Timestamp) -> store::Result<Option<Timestamp>> {
    let today = server.zone.day(now);
    let is_past_its_hour = server.zone.moment(today, server.hour) <= now;
    let is_held = is_past_its_hour && db.post_of_day(server.id, today)?.is_none();

    // A later time than a hold can have was set under a wrong clock.
    let is_near = |&end: &Timestamp| end <= now + TIME_TO_CORRECT_ZONE;

    Ok(server.next_post_at.filter(|end| is_held && is_near(end)))
}
