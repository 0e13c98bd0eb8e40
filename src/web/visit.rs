//! One signed-in page: the game that it is on, and the use case behind each of its frames.
//!
//! Moves are made one at a time, in order, and each is acknowledged once it is on disk. An error
//! that may pass ends the socket with the move unacknowledged, so the page sends it again.

use std::future::pending;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::sync::watch::Receiver;
use tokio::time::Instant;

use super::error::WebError;
use super::protocol::{Frame, Wish};
use super::screens;
use super::shared::Web;
use super::watchers::Watch;
use crate::app::{self, App, AppError, Attention, Request, Session, Tap};
use crate::game::Outcome;
use crate::runtime::Lane;
use crate::view::{GameId, MoveId, PlayerId, Screen};

/// How often an open page starts its session's week afresh.
const RENEWAL_GAP: Duration = Duration::from_secs(3600);

pub struct Visit<'a> {
    web: &'a Web,
    session: Session,
    renewed_at: Instant,
    /// The game that the page shows, and the revision that it has of that.
    shown: Option<(Watch<'a>, u32)>,
    erasures: Receiver<()>,
}

impl<'a> Visit<'a> {
    pub async fn begin(web: &'a Web, secret: String) -> Result<Self, WebError> {
        let erasures = web.watchers.erasures();
        let now = web.clock.now();
        let session = web
            .work_for_stranger(move |app| app.resume_session(&secret, now))
            .await?;

        Ok(Self {
            web,
            session,
            renewed_at: Instant::now(),
            shown: None,
            erasures,
        })
    }

    pub fn player(&self) -> PlayerId {
        self.session.visitor.player
    }

    /// The first frame: who the player is, and `game` or else their current one.
    pub async fn welcome(&mut self, game: Option<GameId>) -> Result<Value, WebError> {
        let screen = self.look_for(game).await?;

        let mut frame = self.show(screen.as_ref());
        frame["name"] = json!(self.session.visitor.name);
        Ok(frame)
    }

    pub async fn answer(&mut self, frame: Frame) -> Result<Option<Value>, WebError> {
        match frame {
            Frame::Hello { .. } => Err(WebError::Malformed),
            Frame::Move {
                stream,
                number,
                game,
                intent,
            } => {
                let wish = intent.read(game).ok_or(WebError::Malformed)?;

                let mut answer = self.make_move(MoveId { stream, number }, wish).await?;
                answer["done"] = json!({"stream": stream, "number": number});
                Ok(Some(answer))
            }
            Frame::Visibility { hidden } => self.attend(hidden).await.map(|()| None),
            Frame::Games => {
                let games = self.run(None, Lane::Quick, App::games_in_play).await;
                unless_refused(games.map(|games| screens::games(&games))).map(Some)
            }
            Frame::Ping => {
                self.renew_if_due().await?;
                Ok(Some(json!({"type": "pong"})))
            }
        }
    }

    /// Waits until the game may have changed elsewhere, or the session may have ended.
    pub async fn until_stirred(&mut self) {
        let game_changed = async {
            match &mut self.shown {
                Some((watch, revision)) => watch.until_past(*revision).await,
                None => pending().await,
            }
        };

        tokio::select! {
            () = game_changed => {}
            _ = self.erasures.changed() => {}
        }
    }

    /// The game as it now stands, unless the page has that already.
    pub async fn catch_up(&mut self) -> Result<Option<Value>, WebError> {
        let Some((game, revision)) = self.shown.as_ref().map(|(watch, it)| (watch.game, *it))
        else {
            // There is nothing to bring up to date, but the session may have ended.
            return self.look(None).await.map(|_| None);
        };

        let screen = self.look_for(Some(game)).await?;
        let key = screen.as_ref().and_then(Screen::key);
        let is_shown = key.is_some_and(|key| (key.game, key.revision) == (game, revision));

        Ok((!is_shown).then(|| self.show(screen.as_ref())))
    }

    async fn make_move(&mut self, id: MoveId, wish: Wish) -> Result<Value, WebError> {
        let (lane, game) = match wish {
            Wish::Tap(game, Tap::Review | Tap::ReviewAt(_)) => (Lane::Slow, Some(game)),
            Wish::Tap(game, _) => (Lane::Quick, Some(game)),
            _ => (Lane::Quick, None),
        };

        let outcome = self.run(Some(id), lane, move |app, request| match wish {
            Wish::Tap(game, tap) => app.touch(request, game, &tap),
            Wish::Daily(variant) => app.daily(request, variant),
            Wish::Open(opening, leaving) => app.open(request, &opening, leaving),
        });

        let screen = match outcome.await {
            // It was made before, and only its acknowledgement was lost.
            Err(WebError::App(AppError::Repeated)) => self.look_for(game).await,
            outcome => outcome.map(Some),
        };
        unless_refused(screen.map(|screen| self.show(screen.as_ref())))
    }

    async fn attend(&self, is_hidden: bool) -> Result<(), WebError> {
        let Some(game) = self.shown.as_ref().map(|(watch, _)| watch.game) else {
            return Ok(());
        };
        let attention = if is_hidden {
            Attention::Away
        } else {
            Attention::Here
        };

        let attending = move |app: &App, request: &Request| app.attend(request, game, attention);
        match self.run(None, Lane::Quick, attending).await {
            Err(error) if !error.is_only_a_refusal() => Err(error),
            _ => Ok(()),
        }
    }

    async fn renew_if_due(&mut self) -> Result<(), WebError> {
        if self.renewed_at.elapsed() < RENEWAL_GAP {
            return Ok(());
        }
        self.renewed_at = Instant::now();

        let session = self.session.clone();
        self.run(None, Lane::Quick, move |app, request| {
            app.keep_session(&session, request.now)
        })
        .await
    }

    /// Looks at `game`. If that was left for another, or cannot be had, it looks at the current one.
    async fn look_for(&self, game: Option<GameId>) -> Result<Option<Screen>, WebError> {
        let was_left = |screen: &Screen| matches!(screen, Screen::Finish(it) if it.outcome == Outcome::Abandoned && !it.is_out_of_time);

        match self.look(game).await? {
            screen if game.is_some() && screen.as_ref().is_none_or(was_left) => {
                self.look(None).await
            }
            screen => Ok(screen),
        }
    }

    async fn look(&self, game: Option<GameId>) -> Result<Option<Screen>, WebError> {
        let looking = move |app: &App, request: &Request| app.look(request, game);

        match self.run(None, Lane::Quick, looking).await {
            Err(error) if error.is_only_a_refusal() => Ok(None),
            outcome => outcome.map(Some),
        }
    }

    /// Notes that the page is about to show `screen`, and returns the frame for it.
    fn show(&mut self, screen: Option<&Screen>) -> Value {
        let watch = self.shown.take().map(|(watch, _)| watch);

        self.shown = screen.and_then(Screen::key).map(|key| {
            let kept = watch.filter(|watch| watch.game == key.game);
            (
                kept.unwrap_or_else(|| self.web.watchers.watch(key.game)),
                key.revision,
            )
        });

        let mut frame = json!({"type": "screen"});
        frame["screen"] = screens::screen(screen);
        frame
    }

    async fn run<T: Send + 'static>(
        &self,
        id: Option<MoveId>,
        lane: Lane,
        job: impl FnOnce(&App, &Request) -> app::Result<T> + Send + 'static,
    ) -> Result<T, WebError> {
        let request = self.session.request(id, self.web.clock.now());

        self.web
            .work_for(request.player, lane, move |app| job(app, &request))
            .await
    }
}

/// Turns an error after which the socket can go on into the frame that tells of it.
fn unless_refused(outcome: Result<Value, WebError>) -> Result<Value, WebError> {
    match outcome {
        Err(error) if error.is_only_a_refusal() => {
            error.log();
            Ok(json!({"type": "refused", "message": error.words()}))
        }
        outcome => outcome,
    }
}
