//! The real binary against the sandbox, for the end-to-end tests and the benchmarks.

mod faults;
mod player;
#[path = "../../src/sandbox/mod.rs"]
pub mod sandbox;

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};

use axum::serve::ListenerExt;
use jiff::{SignedDuration, Timestamp};
use serde_json::json;
use tempfile::TempDir;

pub use faults::{Fault, Network};
pub use player::{Player, Seen};
use sandbox::{Message, Place, Sandbox, User};

pub const NONET: &str = env!("CARGO_BIN_EXE_nonet");
pub const HERE: Place = Place::in_server(100, 200);

pub struct Discord {
    pub sandbox: Sandbox,
    pub network: Network,
    /// Set for the bot, on top of what points it at the sandbox.
    pub env: Vec<(&'static str, String)>,
    pub folder: TempDir,
    bot: Option<Child>,
}

impl Discord {
    /// With no bot yet. It is noon on the day of daily #62, an Easy one.
    pub async fn new() -> Self {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (sandbox, network) = (
            Sandbox::new(format!("http://{}", listener.local_addr().unwrap())),
            Network::default(),
        );
        let listener = listener.tap_io(|stream| stream.set_nodelay(true).unwrap());
        tokio::spawn(axum::serve(listener, network.in_front_of(sandbox.discord())).into_future());
        // The system's own temporary folder may be in memory, where a commit costs nothing.
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let discord = Self {
            sandbox,
            network,
            env: Vec::new(),
            folder,
            bot: None,
        };
        discord.set_clock("2026-12-21 12:00");
        discord.sandbox.world().servers.extend(HERE.server);
        discord
    }

    pub async fn with_bot() -> Self {
        let mut discord = Self::new().await;
        discord.restart().await;
        discord
    }

    /// In UTC. A bot learns of it when it starts.
    pub fn set_clock(&self, time: &str) {
        let shift = format!("{time}Z")
            .parse::<Timestamp>()
            .unwrap()
            .duration_since(Timestamp::now());
        self.sandbox.world().shift = SignedDuration::from_secs(shift.as_secs() + 1);
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join("nonet.db")
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap_or_default()
    }

    /// Starts a bot, and does not wait for it.
    pub fn spawn(&self) -> Child {
        // With SIGXFSZ ignored, a limit on file size acts as a full disk.
        let mut command = Command::new("sh");
        command.args(["-c", "trap '' XFSZ; exec \"$0\"", NONET]);
        let log = File::options()
            .create(true)
            .append(true)
            .open(self.folder.path().join("log"))
            .unwrap();
        let world = self.sandbox.world();
        command
            .env_clear()
            .env("NONET_DISCORD_URL", &world.url)
            .env("DISCORD_TOKEN", &world.bot_token);
        command
            .env("NONET_DB", self.database())
            .env("NONET_CLOCK_SHIFT", world.shift.as_secs().to_string());
        command
            .envs(self.env.clone())
            .stdout(log.try_clone().unwrap())
            .stderr(log)
            .spawn()
            .unwrap()
    }

    pub async fn restart(&mut self) {
        self.kill();
        let identifies = self.sandbox.world().gateway.identifies;
        self.bot = Some(self.spawn());
        until("the bot connects", || {
            self.sandbox.world().gateway.identifies > identifies
        })
        .await;
    }

    pub async fn travel_to(&mut self, time: &str) {
        self.kill();
        self.set_clock(time);
        self.restart().await;
    }

    pub fn kill(&mut self) {
        if let Some(mut bot) = self.bot.take() {
            bot.kill().and(bot.wait()).unwrap();
        }
    }

    /// Sends SIGTERM, and returns the exit status.
    pub async fn terminate(&mut self) -> Option<i32> {
        self.signal("TERM");
        exit_status(self.bot.take().unwrap()).await
    }

    /// Waits for the bot to end by itself, and returns its exit status.
    pub async fn wait_for_exit(&mut self) -> Option<i32> {
        exit_status(self.bot.take().unwrap()).await
    }

    /// Takes the bot out of a server, as that server's admin would.
    pub fn remove_bot_from(&self, server: u64) {
        let mut world = self.sandbox.world();
        world.servers.remove(&server);
        world
            .gateway
            .dispatch("GUILD_DELETE", &json!({"id": server.to_string()}));
    }

    pub async fn until_logged(&self, text: &str) {
        until(&format!("the log says {text:?}"), || {
            self.log().contains(text)
        })
        .await;
    }

    pub async fn until_posts(&self, count: usize) {
        until(&format!("{count} posts are out"), || {
            self.daily_posts().len() >= count
        })
        .await;
    }

    pub fn signal(&self, name: &str) {
        Command::new("sh")
            .args(["-c", &format!("kill -{name} {}", self.pid())])
            .status()
            .unwrap();
    }

    pub fn pid(&self) -> u32 {
        self.bot.as_ref().unwrap().id()
    }

    pub fn player(&self, id: u64) -> Player {
        self.player_in(HERE, id)
    }

    /// Player 1 is an admin everywhere.
    pub fn player_in(&self, place: Place, id: u64) -> Player {
        if let (Some(server), Some(_)) = (place.server, place.bot_permissions) {
            self.sandbox.world().add_bot_to(server);
        }

        Player::new(
            &self.sandbox,
            User {
                id,
                name: format!("p{id}"),
                is_admin: id == 1,
            },
            place,
        )
    }

    /// Each server posts to the channel with its own id.
    pub async fn set_up_posts(&self, servers: impl Iterator<Item = u64>, hour: u8) {
        for server in servers {
            self.player_in(Place::in_server(server, server), 1)
                .run_with("admin setup", json!({"hour": hour}))
                .await;
        }
    }

    /// Runs an operator's command on the bot's database.
    pub fn operate(&self, arguments: &[&str]) -> Output {
        Command::new(NONET)
            .args(arguments)
            .env("NONET_DB", self.database())
            .output()
            .unwrap()
    }

    pub fn daily_posts(&self) -> Vec<Message> {
        self.sandbox
            .world()
            .messages
            .values()
            .filter(|message| message.nonce.is_some())
            .cloned()
            .collect()
    }

    /// Counts rows in the bot's database. `rows` is a table, with or without a `WHERE`.
    pub fn count_rows(&self, rows: &str) -> u32 {
        let database = rusqlite::Connection::open(self.database()).unwrap();
        let sql = format!("SELECT count(*) FROM {rows}");

        database.query_row(&sql, [], |row| row.get(0)).unwrap()
    }
}

/// Whatever a test was about, the bot must also have kept these rules.
impl Drop for Discord {
    fn drop(&mut self) {
        self.kill();
        let (log, world) = (self.log(), self.sandbox.world());
        if std::thread::panicking() {
            return eprintln!("The bot's log:\n{log}\nViolations: {:?}", world.violations);
        }
        assert_eq!(world.violations, [""; 0]);
        assert!(!world.messages.values().any(|message| message.may_ping));
        assert!(!log.contains("panicked"), "{log}");
        let leaked = |word: &str| word == world.bot_token || world.interactions.contains_key(word);
        assert!(
            !log.split(|symbol: char| !symbol.is_alphanumeric())
                .any(leaked),
            "a token was logged"
        );
    }
}

/// The limit is only there so that a failure ends.
pub async fn until(event: &str, mut has_happened: impl FnMut() -> bool) {
    let began = Instant::now();
    while !has_happened() {
        assert!(
            began.elapsed() < Duration::from_secs(150),
            "still waiting until {event}"
        );
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
}

pub async fn exit_status(mut process: Child) -> Option<i32> {
    until("the process ends", || process.try_wait().unwrap().is_some()).await;
    process.wait().unwrap().code()
}

pub fn run_with_input(command: &mut Command, input: impl Into<Vec<u8>>) -> Output {
    let mut process = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, input) = (process.stdin.take().unwrap(), input.into());
    // The program may stop reading part-way.
    std::thread::spawn(move || stdin.write_all(&input));
    process.wait_with_output().unwrap()
}

/// What a command prints; it must succeed.
pub fn nonet(arguments: &str, input: &str) -> String {
    let output = run_with_input(Command::new(NONET).args(arguments.split(' ')), input);
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap().trim_end().into()
}
