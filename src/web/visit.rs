//! One signed-in page: the game that it is on, and the use case behind each of its frames.
//!
//! Moves are made one at a time, in order, and each is acknowledged once it is on disk. An error
//! that may pass ends the socket with the move unacknowledged, so the page sends it again.

use std::future::pending;
use std::time::Duration;

use tokio::sync::watch::Receiver;
use tokio::time::Instant;

use super::error::WebError;
use super::frames::{GameInPlay, MoveIdJson, ServerFrame, Teammate};
use super::protocol::{GridRequest, PageFrame};
use super::screens::{self, ScreenJson};
use super::selections::SharedSelection;
use super::shared::Web;
use super::watchers::Watch;
use crate::app::{self, App, AppError, PageVisibility, Request, Session, Tap};
use crate::game::Outcome;
use crate::model::{GameId, Language, MoveId, PlayerId, Slot};
use crate::puzzle::Cell;
use crate::runtime::{Lane, ShareOutcome};
use crate::text::{Phrase, say};
use crate::view::{BoardKey, Screen, SharedResult, Title};

/// How often an open page starts its session's week afresh.
const RENEWAL_GAP: Duration = Duration::from_secs(3600);

pub struct Visit<'a> {
    web: &'a Web,
    session: Session,
    language: Language,
    renewed_at: Instant,
    shown: Option<OpenGame<'a>>,
    alarms: Receiver<()>,
}

/// The game that the page shows.
struct OpenGame<'a> {
    key: BoardKey,
    watch: Watch<'a>,
    /// Set for a co-op board.
    place: Option<SharedSelection<'a>>,
}

/// What has happened elsewhere.
pub enum Update {
    /// The game may have changed, or the session may have ended.
    Game,
    /// The others at a co-op board have changed their selections.
    Teammates(Vec<Teammate>),
}

impl<'a> Visit<'a> {
    pub async fn begin(web: &'a Web, language: Language, secret: String) -> Result<Self, WebError> {
        let alarms = web.watchers.alarms();
        let now = web.clock.now();
        let session = web
            .work_for_stranger(move |app| app.resume_session(&secret, now))
            .await?;

        Ok(Self {
            web,
            session,
            language,
            renewed_at: Instant::now(),
            shown: None,
            alarms,
        })
    }

    pub fn player(&self) -> PlayerId {
        self.session.visitor.player
    }

    /// The first frame: who the player is, and `game` or else their current one.
    pub async fn welcome(&mut self, game: Option<GameId>) -> Result<ServerFrame, WebError> {
        let screen = self.look_for(game).await?;

        Ok(ServerFrame::Screen {
            screen: self.show(screen.as_ref()),
            done: None,
            name: Some(self.session.visitor.name.clone()),
        })
    }

    pub async fn answer(&mut self, frame: PageFrame) -> Result<Option<ServerFrame>, WebError> {
        match frame {
            PageFrame::Hello { .. } => Err(WebError::Malformed),
            PageFrame::Move {
                stream,
                number,
                game,
                seen,
                intent,
            } => {
                let shown = game.map(|game| BoardKey {
                    game: GameId(game),
                    revision: seen,
                });
                let asked = intent.read(shown).ok_or(WebError::Malformed)?;

                self.make_move(MoveId { stream, number }, asked)
                    .await
                    .map(Some)
            }
            PageFrame::Visibility { hidden } => self.set_page_visibility(hidden).await,
            PageFrame::Select { cells } => {
                let cells: Option<_> = cells.into_iter().map(Cell::new).collect();
                if let Some(place) = self.shown.as_ref().and_then(|shown| shown.place.as_ref()) {
                    place.select(cells.ok_or(WebError::Malformed)?);
                }
                Ok(None)
            }
            PageFrame::Games => {
                let games = self.run(None, Lane::Quick, App::games_in_play).await;
                let frame = games.map(|games| self.list(&games));

                self.unless_refused(frame, None).map(Some)
            }
            PageFrame::Ping => {
                self.renew_if_due().await?;
                Ok(Some(ServerFrame::Pong))
            }
        }
    }

    pub async fn next_update(&mut self) -> Update {
        let Some(OpenGame { key, watch, place }) = &mut self.shown else {
            let _ = self.alarms.changed().await;
            return Update::Game;
        };
        let teammates_moved = async {
            match place {
                Some(place) => place.next_teammates().await,
                None => pending().await,
            }
        };

        tokio::select! {
            () = watch.until_past(key.revision) => Update::Game,
            _ = self.alarms.changed() => Update::Game,
            teammates = teammates_moved => Update::Teammates(teammates),
        }
    }

    /// The game as it now stands, unless the page has that already.
    pub async fn catch_up(&mut self) -> Result<Option<ServerFrame>, WebError> {
        let Some(key) = self.shown.as_ref().map(|shown| shown.key) else {
            // There is nothing to bring up to date, but the session may have ended.
            return self.look(None).await.map(|_| None);
        };

        let screen = self.look_for(Some(key.game)).await?;
        let is_news = screen.as_ref().and_then(Screen::key) != Some(key);

        Ok(is_news.then(|| ServerFrame::Screen {
            screen: self.show(screen.as_ref()),
            done: None,
            name: None,
        }))
    }

    async fn make_move(&mut self, id: MoveId, asked: GridRequest) -> Result<ServerFrame, WebError> {
        let (lane, game) = match asked {
            GridRequest::Tap(shown, Tap::Review | Tap::ReviewAt(_)) => {
                (Lane::Slow, Some(shown.game))
            }
            GridRequest::Tap(shown, _) => (Lane::Quick, Some(shown.game)),
            _ => (Lane::Quick, None),
        };

        let outcome = self.run(Some(id), lane, move |app, request| match asked {
            GridRequest::Tap(shown, tap) => app.touch(request, shown, &tap),
            GridRequest::Daily(variant) => app.daily(request, variant),
            GridRequest::Open(opening, leaving) => app.open(request, &opening, leaving),
        });

        let mut news = None;
        let screen = match outcome.await {
            Ok(Screen::Shared(result)) => {
                news = Some(self.share(result).await);
                self.look_for(game).await
            }
            // It was made before, and only its acknowledgement was lost.
            Err(WebError::App(AppError::Repeated)) => self.look_for(game).await,
            outcome => outcome.map(Some),
        };
        let done = Some(MoveIdJson {
            stream: id.stream,
            number: id.number,
        });
        let frame = screen.map(|screen| {
            let mut screen = self.show(screen.as_ref());
            screen.notice.extend(news);

            ServerFrame::Screen {
                screen,
                done,
                name: None,
            }
        });

        self.unless_refused(frame, done)
    }

    /// Has the bot post a result where the grid was opened, and says what came of that.
    async fn share(&self, result: SharedResult) -> String {
        let language = self.language;
        let outcome = match self.session.visitor.channel {
            Some(channel) => self.web.shares.post(result, channel, language).await,
            None => ShareOutcome::Refused,
        };

        match outcome {
            ShareOutcome::Posted => say!(language, "grid-shared"),
            ShareOutcome::Refused => say!(language, "grid-share-refused"),
            ShareOutcome::Unknown => say!(language, "grid-share-slow"),
        }
    }

    fn list(&self, games: &[(GameId, Title)]) -> ServerFrame {
        let entry = |(game, title): &(GameId, Title)| GameInPlay {
            game: game.0,
            title: title.in_words(self.language),
        };

        ServerFrame::Games {
            games: games.iter().map(entry).collect(),
        }
    }

    /// Returns the frame that says where the timer then stands.
    async fn set_page_visibility(&self, is_hidden: bool) -> Result<Option<ServerFrame>, WebError> {
        let Some(game) = self.shown.as_ref().map(|shown| shown.key.game) else {
            return Ok(None);
        };
        let visibility = if is_hidden {
            PageVisibility::Hidden
        } else {
            PageVisibility::Visible
        };

        let attending =
            move |app: &App, request: &Request| app.set_page_visibility(request, game, visibility);
        match self.run(None, Lane::Quick, attending).await {
            Ok(timer) => {
                let now = self.web.clock.now();

                Ok(Some(ServerFrame::Timer {
                    elapsed: timer.elapsed(now).as_millis() as u64,
                    runs_for: timer.runs_for(now).as_millis() as u64,
                }))
            }
            Err(error) if error.is_only_a_refusal() => Ok(None),
            Err(error) => Err(error),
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
        let screen = self.look(game).await?;
        let is_gone = match &screen {
            Some(Screen::Finish(it)) => it.outcome == Outcome::Abandoned && !it.is_out_of_time,
            other => other.is_none(),
        };

        if is_gone && game.is_some() {
            return self.look(None).await;
        }
        Ok(screen)
    }

    async fn look(&self, game: Option<GameId>) -> Result<Option<Screen>, WebError> {
        let looking = move |app: &App, request: &Request| app.look(request, game);

        match self.run(None, Lane::Quick, looking).await {
            Err(error) if error.is_only_a_refusal() => Ok(None),
            outcome => outcome.map(Some),
        }
    }

    /// Notes that the page is about to show `screen`, and returns it in the page's form.
    fn show(&mut self, screen: Option<&Screen>) -> Box<ScreenJson> {
        let is_coop = matches!(screen, Some(Screen::Board(view)) if view.slot == Slot::Coop);
        let enter = |game| {
            self.web
                .selections
                .enter(game, self.session.visitor.clone())
        };

        self.shown = match (self.shown.take(), screen.and_then(Screen::key)) {
            (Some(shown), Some(key)) if shown.key.game == key.game => {
                Some(OpenGame { key, ..shown })
            }
            (_, key) => key.map(|key| OpenGame {
                key,
                watch: self.web.watchers.watch(key.game),
                place: is_coop.then(|| enter(key.game)),
            }),
        };

        Box::new(screens::screen(self.language, screen))
    }

    async fn run<T: Send + 'static>(
        &self,
        id: Option<MoveId>,
        lane: Lane,
        job: impl FnOnce(&App, &Request) -> app::Result<T> + Send + 'static,
    ) -> Result<T, WebError> {
        let request = self
            .session
            .request(id, self.language, self.web.clock.now());

        self.web
            .work_for(request.player, lane, move |app| job(app, &request))
            .await
    }

    /// Turns an error after which the socket can go on into the frame that tells of it.
    fn unless_refused(
        &self,
        outcome: Result<ServerFrame, WebError>,
        done: Option<MoveIdJson>,
    ) -> Result<ServerFrame, WebError> {
        match outcome {
            Err(error) if error.is_only_a_refusal() => {
                error.log();

                let message = error.words(self.language);
                Ok(ServerFrame::Refused { message, done })
            }
            outcome => outcome,
        }
    }
}
