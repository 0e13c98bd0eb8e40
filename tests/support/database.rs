//! The bot's database, as its operator and other programs reach it.

use std::process::Command;

use rusqlite::Connection;

use super::discord::Discord;
use super::program::{Finished, NONET};
use super::puzzles::solve;
use super::waiting::until;

impl Discord {
    /// Runs an operator's command on the bot's database.
    pub fn operate(&self, arguments: &[&str]) -> Finished {
        let output = Command::new(NONET)
            .args(arguments)
            .env("NONET_DB", self.database())
            .output();

        output.unwrap().into()
    }

    /// The solution to the Killer daily of a date, such as `2026-12-21`.
    pub fn daily_solution(&self, date: &str) -> String {
        let puzzle = self.operate(&["daily", "--date", date]).stdout;

        solve(&puzzle)
    }

    pub fn open_database(&self) -> Connection {
        Connection::open(self.database()).unwrap()
    }

    /// Keeps the bot from writing, as another program might, until the connection is dropped.
    pub fn lock_database(&self) -> Connection {
        let connection = self.open_database();
        connection.execute_batch("BEGIN IMMEDIATE").unwrap();

        connection
    }

    /// Counts rows in the bot's database. `rows` is a table, with or without a `WHERE`.
    pub fn count_rows(&self, rows: &str) -> u32 {
        let sql = format!("SELECT count(*) FROM {rows}");

        self.open_database()
            .query_row(&sql, [], |row| row.get(0))
            .unwrap()
    }
}

impl Discord {
    /// Waits until the bot has stored a reading of its present clock.
    pub async fn until_clock_is_read(&self) {
        let now = self.sandbox.world().now().as_millisecond();
        let reading = format!("host WHERE abs(clock_at - {now}) < 60000");

        until("the clock is read", || self.count_rows(&reading) == 1).await;
    }
}
