//! A sandbox with a folder of its own, and the bot's process that runs against it.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Child, Command};

use axum::serve::ListenerExt;
use jiff::{SignedDuration, Timestamp};
use tempfile::TempDir;
use tokio::net::TcpListener;

use super::assertions::assert_lacks;
use super::network::Network;
use super::program::{NONET, exit_status};
use super::sandbox::{ChatLocation, Sandbox};
use super::waiting::until;

/// Where players act unless a test says otherwise. The bot is in this server from the start.
pub const HERE: ChatLocation = ChatLocation::in_server(100, 200);

/// Every test starts at noon on the day of daily #62, an Easy one.
const START_TIME: &str = "2026-12-21 12:00";

/// All that one test runs in. Dropping it kills the bot, and checks that it kept the rules.
pub struct Discord {
    pub sandbox: Sandbox,
    pub network: Network,
    /// Variables that are set for the bot, on top of those that point it at the sandbox.
    pub env: Vec<(&'static str, String)>,
    /// This holds the bot's database and its log.
    pub folder: TempDir,
    bot: Option<Child>,
}

impl Discord {
    /// Serves a sandbox on loopback, with no bot yet.
    pub async fn new() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let sandbox = Sandbox::new(format!("http://{}", listener.local_addr().unwrap()));
        sandbox.world().servers.extend(HERE.server);

        let network = Network::default();
        let routes = network.in_front_of(sandbox.discord());

        // Small writes must not be held back, or the benchmarks would measure that.
        let listener = listener.tap_io(|stream| stream.set_nodelay(true).unwrap());
        tokio::spawn(axum::serve(listener, routes).into_future());

        // The system's own temporary folder may be in memory, where a commit costs nothing.
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();

        let discord = Self {
            sandbox,
            network,
            env: Vec::new(),
            folder,
            bot: None,
        };
        discord.set_clock(START_TIME);

        discord
    }

    /// Serves a sandbox, and waits until a bot has connected to it.
    pub async fn with_bot() -> Self {
        let mut discord = Self::new().await;
        discord.restart().await;

        discord
    }

    /// Sets the time, in UTC. A bot learns of it only when it starts.
    pub fn set_clock(&self, time: &str) {
        let time: Timestamp = format!("{time}Z").parse().unwrap();
        let shift = time.duration_since(Timestamp::now());

        // The bot takes whole seconds, and its clock must not fall short of `time`.
        self.sandbox.world().shift = SignedDuration::from_secs(shift.as_secs() + 1);
    }

    /// Kills the bot, and starts another at a new time.
    pub async fn travel_to(&mut self, time: &str) {
        self.kill();
        self.set_clock(time);
        self.restart().await;
    }

    /// Kills the bot if there is one, starts another, and waits until that has connected.
    pub async fn restart(&mut self) {
        self.kill();

        let before = self.identifies();
        self.bot = Some(self.spawn());

        until("the bot connects", || self.identifies() > before).await;
    }

    /// Starts a bot, and leaves it to the caller to wait for it and to end it.
    pub fn spawn(&self) -> Child {
        let mut options = File::options();
        let log = options
            .create(true)
            .append(true)
            .open(self.log_path())
            .unwrap();
        let world = self.sandbox.world();

        // With SIGXFSZ ignored, a limit on file size acts as a full disk.
        Command::new("sh")
            .args(["-c", "trap '' XFSZ; exec \"$0\"", NONET])
            .env_clear()
            .env("NONET_DISCORD_URL", &world.url)
            .env("DISCORD_TOKEN", &world.bot_token)
            .env("NONET_DB", self.database())
            .env("NONET_CLOCK_SHIFT", world.shift.as_secs().to_string())
            .envs(self.env.clone())
            .stdout(log.try_clone().unwrap())
            .stderr(log)
            .spawn()
            .unwrap()
    }

    /// Ends the bot, if there is one, with no chance to tidy up.
    pub fn kill(&mut self) {
        if let Some(mut bot) = self.bot.take() {
            bot.kill().unwrap();
            bot.wait().unwrap();
        }
    }

    /// Sends SIGTERM, and returns the exit status.
    pub async fn terminate(&mut self) -> Option<i32> {
        self.signal("TERM");
        self.wait_for_exit().await
    }

    /// Waits for the bot to end by itself, and returns its exit status.
    pub async fn wait_for_exit(&mut self) -> Option<i32> {
        exit_status(self.bot.take().unwrap()).await
    }

    /// Sends the bot a signal, such as `STOP`.
    pub fn signal(&self, name: &str) {
        let line = format!("kill -{name} {}", self.pid());

        Command::new("sh").args(["-c", &line]).status().unwrap();
    }

    /// Caps a resource of the running bot's. `limit` is an option of `prlimit`, such as `--cpu=60`.
    #[cfg(target_os = "linux")]
    pub fn limit_bot(&self, limit: &str) {
        let pid = self.pid().to_string();
        let status = Command::new("prlimit")
            .args(["--pid", &pid, limit])
            .status();

        assert!(status.unwrap().success());
    }

    pub fn pid(&self) -> u32 {
        self.bot.as_ref().unwrap().id()
    }

    /// How many gateway sessions have been started, by all the bots so far.
    pub fn identifies(&self) -> u32 {
        self.sandbox.world().gateway.identifies
    }

    /// Closes the bot's connection to the gateway, with one of the `close_code`s.
    pub fn hang_up(&self, code: u16) {
        for session in &mut self.sandbox.world().gateway.sessions {
            session.hang_up(code);
        }
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join("nonet.db")
    }

    pub fn log_path(&self) -> PathBuf {
        self.folder.path().join("log")
    }

    /// What all the bots so far have printed.
    pub fn log(&self) -> String {
        fs::read_to_string(self.log_path()).unwrap_or_default()
    }

    pub async fn until_logged(&self, text: &str) {
        let event = format!("the log says {text:?}");

        until(&event, || self.log().contains(text)).await;
    }

    /// Whatever a test was about, the bot must also have kept these rules.
    fn assert_good_conduct(&self) {
        let log = self.log();
        let world = self.sandbox.world();

        assert_eq!(world.violations, Vec::<String>::new());
        assert_lacks(&log, "panicked");

        let may_ping = world.messages.values().any(|message| message.may_ping);
        assert!(!may_ping, "a message left mentions on");

        let mut words = log.split(|symbol: char| !symbol.is_alphanumeric());
        let is_token =
            |word: &str| word == world.bot_token || world.interactions.contains_key(word);
        assert!(!words.any(is_token), "a token was logged");
    }
}

impl Drop for Discord {
    fn drop(&mut self) {
        self.kill();

        // A second panic would abort all the tests, so one that has failed only gets the evidence.
        if std::thread::panicking() {
            eprintln!("The bot's log:\n{}", self.log());
            eprintln!("Violations: {:?}", self.sandbox.world().violations);
        } else {
            self.assert_good_conduct();
        }
    }
}
