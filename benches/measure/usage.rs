//! What the bot's process has used so far. This reads `/proc`, and so needs Linux.

use std::fs;

use crate::support::Discord;

/// Linux reports processor time in hundredths of a second.
const MS_A_TICK: f64 = 10.0;

/// Where `utime` and `stime` are among the fields of `/proc/PID/stat`, counted from 0.
const USER_TICKS: usize = 13;
const KERNEL_TICKS: usize = 14;

pub fn cpu_ms(discord: &Discord) -> f64 {
    let stat = read_proc(discord, "stat");
    let fields: Vec<_> = stat.split(' ').collect();

    let user: f64 = fields[USER_TICKS].parse().unwrap();
    let kernel: f64 = fields[KERNEL_TICKS].parse().unwrap();

    (user + kernel) * MS_A_TICK
}

/// The most memory that the bot has had resident at one time.
pub fn peak_mb(discord: &Discord) -> u64 {
    let status = read_proc(discord, "status");

    // The line reads such as `VmHWM:   31204 kB`.
    let line = status.lines().find(|line| line.starts_with("VmHWM:"));
    let number = line.unwrap().split_whitespace().nth(1);
    let kilobytes: u64 = number.unwrap().parse().unwrap();

    kilobytes / 1024
}

fn read_proc(discord: &Discord, file: &str) -> String {
    fs::read_to_string(format!("/proc/{}/{file}", discord.pid())).unwrap()
}
