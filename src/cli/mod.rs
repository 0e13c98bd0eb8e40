//! Arguments, configuration and wiring.

mod batch;
mod find;
mod generating;
mod solving;
mod values;

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Classic and Killer Sudoku for Discord. With no command, runs the bot.
#[derive(Parser)]
#[command(name = "nonet", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print each puzzle's solution, or `none`, `multiple` or `unknown`
    Solve(solving::Solve),
    /// Print each puzzle's level, score and hardest technique
    Grade(solving::Analyse),
    /// Solve each puzzle step by step, as a person would
    Explain(solving::Analyse),
    /// List a technique's steps in each position
    Find(find::Find),
    /// Make new puzzles, one on a line
    Generate(generating::Generate),
}

/// Does what the process's arguments ask, and returns its exit status.
pub fn run() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Solve(solve) => solve.run(),
        Command::Grade(analyse) => analyse.grade(),
        Command::Explain(analyse) => analyse.explain(),
        Command::Find(find) => find.run(),
        Command::Generate(generate) => generate.run(),
    };
    match outcome {
        Err(error) if !is_closed_pipe(&error) => {
            eprintln!("nonet: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
