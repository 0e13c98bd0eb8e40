//! Running the `nonet` program on the command line.

use std::io::Write;
use std::process::{Child, Command, Output, Stdio};
use std::thread;

use tempfile::TempDir;

use super::assertions::assert_contains;
use super::waiting::until;

pub const NONET: &str = env!("CARGO_BIN_EXE_nonet");

/// How a command ended, and what it printed.
pub struct Finished {
    /// The exit status, unless a signal ended it.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Finished {
    #[track_caller]
    pub fn assert_success(&self) {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
    }

    /// Asserts that the command ended with an error of Nonet's own that mentions `cause`.
    #[track_caller]
    pub fn assert_failure(&self, cause: &str) {
        assert_eq!(self.status, Some(1), "{}", self.stderr);
        assert_contains(&self.stderr, cause);
    }
}

impl From<Output> for Finished {
    fn from(output: Output) -> Self {
        Self {
            status: output.status.code(),
            stdout: String::from_utf8_lossy(&output.stdout).into(),
            stderr: String::from_utf8_lossy(&output.stderr).into(),
        }
    }
}

/// Runs `nonet` with arguments that are separated by spaces, and returns what it prints.
///
/// It must succeed.
#[track_caller]
pub fn nonet(arguments: &str, input: &str) -> String {
    let mut command = Command::new(NONET);
    command.args(arguments.split(' '));

    let finished = Finished::from(run_with_input(&mut command, input));
    finished.assert_success();

    finished.stdout.trim_end().into()
}

/// Runs a line of shell in an empty folder, with `$0` as the program.
pub fn shell(line: &str, input: &str) -> Finished {
    let folder = TempDir::new().unwrap();

    let mut command = Command::new("sh");
    command
        .args(["-c", line, NONET])
        .env_remove("NONET_DB")
        .current_dir(&folder);

    run_with_input(&mut command, input).into()
}

pub fn run_with_input(command: &mut Command, input: &str) -> Output {
    let mut process = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();

    // Another thread writes, or both pipes could fill and each side wait for the other. The write
    // may fail, since the program may stop reading part-way.
    let mut stdin = process.stdin.take().unwrap();
    let input = input.to_owned();
    thread::spawn(move || stdin.write_all(input.as_bytes()));

    process.wait_with_output().unwrap()
}

/// Waits for a process to end, without holding up the sandbox, which runs on the same thread.
pub async fn exit_status(mut process: Child) -> Option<i32> {
    let has_ended = || process.try_wait().unwrap().is_some();
    until("the process ends", has_ended).await;

    process.wait().unwrap().code()
}
