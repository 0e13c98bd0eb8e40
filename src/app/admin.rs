//! What a server's admins can do. The caller checks that they are admins.

use super::posts::next_post;
use super::{App, ChannelId, PlayerId, Problem, Request, Result, ServerId};
use crate::calendar::{Day, Zone};
use crate::store::{self, Server};

/// What is left out keeps its value.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub channel: Option<ChannelId>,
    pub zone: Option<String>,
    pub hour: Option<u8>,
}

impl App {
    /// Turns posts on. A server with no channel yet gets `here`.
    pub fn set_up(&self, request: &Request, setup: &Setup, here: ChannelId) -> Result<()> {
        let server = request.server()?;
        let zone = setup
            .zone
            .as_ref()
            .map(|name| Zone::find(name).ok_or_else(|| Problem::NoSuchZone(name.clone())));
        let zone = zone.transpose()?;
        self.turn(request, |turn| {
            turn.commit(|db| {
                let mut settings = db.server(server)?;
                settings.channel = setup.channel.or(settings.channel).or(Some(here));
                settings.zone = zone.unwrap_or(settings.zone);
                settings.hour = setup.hour.unwrap_or(settings.hour);
                settings.next_post_at = Some(next_post(db, &settings, request.now)?.1);
                Ok(db.save_server(&settings)?)
            })
        })
    }

    pub fn post_schedule(&self, server: ServerId) -> store::Result<Server> {
        self.store.read(|db| db.server(server))
    }

    pub fn stop_posts(&self, request: &Request) -> Result<()> {
        let server = request.server()?;
        self.turn(request, |turn| {
            turn.commit(|db| {
                Ok(db.save_server(&Server {
                    next_post_at: None,
                    ..db.server(server)?
                })?)
            })
        })
    }

    /// Takes a player off today's times or puts them back. Returns the day, and whether they are now off.
    pub fn toggle_void(&self, request: &Request, player: PlayerId) -> Result<(Day, bool)> {
        let server = request.server()?;
        self.turn(request, |turn| {
            let day = turn.today()?;
            turn.commit(|db| {
                db.outdate_post(server, request.now)?;
                Ok((day, db.toggle_void(server, day, player)?))
            })
        })
    }

    pub fn configured_servers(&self) -> store::Result<Vec<ServerId>> {
        self.store.read(|db| db.configured_servers())
    }

    /// For when the bot has been removed from a server.
    pub fn forget_server(&self, server: ServerId) -> store::Result<()> {
        self.store.write(|db| db.delete_server(server))
    }
}
