//! `generate` makes new puzzles. A seed gives the same ones on any number of threads.

use anyhow::{Result, ensure};
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::batch::{Printer, Threads};
use super::values::PuzzleKind;
use crate::generate::{self, Symmetry, practice};
use crate::logic::Technique;
use crate::puzzle::Variant;

#[derive(clap::Args)]
pub struct Generate {
    #[command(flatten)]
    kind: PuzzleKind,

    /// In place of a level: dig an ungraded classic to this many clues, or as near as it gets
    #[arg(long, value_name = "N", conflicts_with = "level")]
    #[arg(value_parser = clap::value_parser!(u8).range(..=81))]
    clues: Option<u8>,

    /// In place of a level: make puzzles that need each technique in turn, each after the
    /// technique's id
    #[arg(long, conflicts_with_all = ["variant", "level", "clues"])]
    practice: bool,

    /// Lay the clues or the cages out so that they look the same upside down
    #[arg(long, conflicts_with = "practice")]
    symmetric: bool,

    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u32,

    /// Makes the output repeatable, within one version of Nonet
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[command(flatten)]
    threads: Threads,
}

impl Generate {
    pub fn run(&self) -> Result<()> {
        let (variant, level) = self.kind.checked()?;

        // Killer is the default, so `--clues` overrides it unless it was asked for by name.
        let asked_for_killer = self.kind.variant.is_some_and(Variant::has_cages);
        ensure!(
            self.clues.is_none() || !asked_for_killer,
            "--clues is for classic puzzles; a Killer has no clues"
        );

        let seed = self.seed.unwrap_or_else(rand::random);
        let total = self.total();
        let printer = Printer::with_bar(&self.threads, total)?;

        printer.print_range(total, |index| {
            let rng = &mut rng_for(seed, index);

            if let Some(clues) = self.clues {
                generate::dig_to(variant.layout(), clues.into(), self.symmetry(), rng).to_string()
            } else if self.practice {
                self.practice_line(index, rng)
            } else {
                generate::generate(variant, level, self.symmetry(), rng).to_string()
            }
        })
    }

    fn symmetry(&self) -> Symmetry {
        if self.symmetric {
            Symmetry::HalfTurn
        } else {
            Symmetry::None
        }
    }

    /// How many lines are printed. For practice, `--count` applies to each technique.
    fn total(&self) -> u64 {
        let rounds = if self.practice {
            Technique::ALL.len()
        } else {
            1
        };

        u64::from(self.count) * rounds as u64
    }

    fn practice_line(&self, index: u64, rng: &mut StdRng) -> String {
        let round = index / u64::from(self.count);
        let technique = Technique::ALL[round as usize];
        let puzzle = practice::generate_for(technique, rng);

        format!("{} {puzzle}", technique.id())
    }
}

/// Each puzzle has its own stream of random numbers, so the output does not depend on the threads.
fn rng_for(seed: u64, index: u64) -> StdRng {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    key[8..16].copy_from_slice(&index.to_le_bytes());

    StdRng::from_seed(key)
}
