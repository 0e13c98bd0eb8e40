//! Most behaviour is tested here, where a test can set the time.

mod casual;
mod daily;
mod finishing;
mod keeping;
mod posts;
mod races;
mod rankings;
mod sharing;
mod wrong_clock;

use std::cell::Cell;

use jiff::SignedDuration;
use tempfile::TempDir;

use super::*;
use crate::game::{Action, Outcome};
use crate::store::SavedGame;

const SERVER: ServerId = ServerId(100);
const CHANNEL: ChannelId = ChannelId(200);
const KILLER: Variant = Variant::Killer;

struct World {
    app: App,
    now: Cell<Timestamp>,
    last_id: Cell<u64>,
    folder: TempDir,
}

#[derive(Clone, Copy)]
struct Someone<'w> {
    world: &'w World,
    id: u64,
    server: Option<ServerId>,
}

impl World {
    /// Times are in UTC, such as `2026-12-21 12:00`: that is daily #62, an Easy one.
    fn at(time: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let app =
            App::new(Store::open_beside_bot(&folder.path().join("nonet.db"), utc(time)).unwrap());
        Self {
            app,
            now: Cell::new(utc(time)),
            last_id: Cell::new(0),
            folder,
        }
    }

    fn new() -> Self {
        Self::at("2026-12-21 12:00")
    }

    fn go_to(&self, time: &str) {
        self.now.set(utc(time));
    }

    fn wait(&self, seconds: i64) {
        self.now
            .set(self.now.get() + SignedDuration::from_secs(seconds));
    }

    fn restart(&mut self) {
        self.app = App::new(
            Store::open_beside_bot(&self.folder.path().join("nonet.db"), self.now.get()).unwrap(),
        );
    }

    fn player(&self, id: u64) -> Someone<'_> {
        Someone {
            world: self,
            id,
            server: Some(SERVER),
        }
    }

    fn sql(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.folder.path().join("nonet.db")).unwrap()
    }

    fn tidy(&self) {
        self.app.tidy(self.now.get()).unwrap();
    }

    fn count_rows(&self, table: &str) -> u32 {
        let sql = format!("SELECT count(*) FROM {table}");
        self.sql().query_row(&sql, [], |row| row.get(0)).unwrap()
    }
}

fn utc(time: &str) -> Timestamp {
    format!("{time}Z").parse().unwrap()
}

impl Someone<'_> {
    fn in_server(self, id: u64) -> Self {
        Self {
            server: Some(ServerId(id)),
            ..self
        }
    }

    fn request(self) -> Request {
        self.world.last_id.update(|id| id + 1);
        let (id, now) = (
            InteractionId(self.world.last_id.get()),
            self.world.now.get(),
        );
        Request {
            id,
            player: PlayerId(self.id),
            name: format!("p{}", self.id),
            server: self.server,
            now,
        }
    }

    fn does<T>(self, use_case: impl FnOnce(&App, &Request) -> Result<T>) -> Result<T> {
        use_case(&self.world.app, &self.request())
    }

    fn game(self) -> SavedGame {
        self.does(|app, request| app.unlisted_turn(request, |turn| turn.current_game()))
            .unwrap()
    }

    fn play(self, level: Level) -> Screen {
        let options = PlayOptions {
            variant: Some(KILLER),
            level: Some(level),
            ..PlayOptions::default()
        };
        self.does(|app, request| app.play(request, &options))
            .unwrap()
    }

    fn open(self, opening: Opening, leaving: Option<BoardKey>) -> Result<Screen> {
        self.does(|app, request| app.open(request, &opening, leaving))
    }

    fn place(self, moves: &str) -> Result<Screen> {
        self.does(|app, request| app.place(request, None, moves))
    }

    fn tap(self, tap: Tap) -> Screen {
        let key = BoardKey::of(&self.game());
        self.does(|app, request| app.tap(request, key, &tap))
            .unwrap()
    }

    fn daily(self) -> Screen {
        self.does(|app, request| app.daily(request, KILLER))
            .unwrap()
    }

    fn start_daily(self) -> Screen {
        self.open(Opening::Daily(KILLER, self.daily().cover().day), None)
            .unwrap()
    }

    /// Makes a note, thinks for that long, and types in the solution.
    fn solve_in(self, seconds: i64) -> Finish {
        let game = self.game().game;
        self.place(&format!(
            "{}+1",
            game.state().board.digits().blanks().first().unwrap()
        ))
        .unwrap();
        self.world.wait(seconds);
        self.place(&game.solution().to_string()).unwrap().finish()
    }

    fn win_daily_in(self, seconds: i64) -> Finish {
        self.start_daily();
        self.solve_in(seconds)
    }

    fn set_up(self, zone: &str, hour: u8) {
        let setup = Setup {
            channel: None,
            zone: Some(zone.into()),
            hour: Some(hour),
        };
        self.does(|app, request| app.set_up(request, &setup, CHANNEL))
            .unwrap();
    }

    /// The line of the stats card that starts with `label`, from there on.
    fn stat(self, label: &str) -> String {
        let card = self
            .does(|app, request| app.stats(request, request.player, KILLER))
            .unwrap();
        card.alt_text
            .lines()
            .find_map(|line| line.strip_prefix(label)?.strip_prefix(": "))
            .unwrap()
            .into()
    }

    fn streak(self) -> u32 {
        self.stat("Daily streak").parse().unwrap()
    }
}

impl Screen {
    fn board(self) -> BoardView {
        if let Self::Board(board) = self {
            *board
        } else {
            panic!("no board is shown")
        }
    }

    fn finish(self) -> Finish {
        if let Self::Finish(finish, _) = self {
            *finish
        } else {
            panic!("no finish card is shown")
        }
    }

    fn cover(self) -> DailyCover {
        if let Self::Cover(cover) = self {
            cover
        } else {
            panic!("no cover is shown")
        }
    }

    fn question(self) -> Option<Question> {
        if let Panel::Question(question) = self.board().panel {
            Some(question)
        } else {
            None
        }
    }
}
