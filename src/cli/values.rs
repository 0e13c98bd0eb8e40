//! How the engine's types are spelt as arguments.

use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::logic::Technique;
use crate::puzzle::{Level, Variant};

pub fn variant() -> impl TypedValueParser<Value = Variant> {
    one_of(&Variant::ALL, Variant::id)
}

pub fn level() -> impl TypedValueParser<Value = Level> {
    one_of(&Level::ALL, Level::id)
}

pub fn technique() -> impl TypedValueParser<Value = Technique> {
    one_of(Technique::ALL, Technique::id)
}

pub fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    id: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let find = move |text: String| {
        all.iter()
            .copied()
            .find(|&value| id(value) == text)
            .ok_or("unknown value")
    };
    PossibleValuesParser::new(all.iter().copied().map(id)).try_map(find)
}

#[derive(clap::Args)]
pub struct Kind {
    /// [default: killer]
    #[arg(long, value_parser = variant())]
    pub variant: Option<Variant>,
    #[arg(long, default_value = "easy", value_parser = level())]
    level: Level,
}

impl Kind {
    pub fn checked(&self) -> Result<(Variant, Level)> {
        let (variant, level) = (self.variant.unwrap_or_default(), self.level);
        ensure!(
            level <= variant.top_level(),
            "there is no {level} {variant}; the top level is {}",
            variant.top_level()
        );
        Ok((variant, level))
    }
}
