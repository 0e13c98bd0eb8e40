//! What the tests of several layers share.

use jiff::Timestamp;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use strum::IntoEnumIterator;

use crate::game::{Action, Edit, Game, Move};
use crate::generate::bank::{self, BankId};
use crate::puzzle::{Cell, Digit, DigitSet, Grid, Level, Puzzle, Variant};
use crate::solve::{Budget, unique_solution};

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn banked(id: &str) -> Puzzle {
    BankId::parse(id).unwrap().puzzle().unwrap()
}

pub fn solution(puzzle: &Puzzle) -> Grid {
    unique_solution(puzzle, Budget::DEFAULT).unwrap()
}

pub fn game(puzzle: Puzzle) -> Game {
    let solution = solution(&puzzle);
    Game::new(puzzle, solution)
}

pub fn cell(name: &str) -> Cell {
    Cell::parse(name).unwrap()
}

pub fn digits(text: &str) -> DigitSet {
    DigitSet::parse(text).unwrap()
}

pub fn second(count: i64) -> Timestamp {
    Timestamp::from_second(1_800_000_000 + count).unwrap()
}

pub fn shelves() -> impl Iterator<Item = (Variant, Level)> {
    Variant::iter().flat_map(|variant| variant.levels().map(move |level| (variant, level)))
}

pub fn any_banked() -> impl Strategy<Value = Puzzle> {
    let ids: Vec<_> = shelves()
        .flat_map(|(variant, level)| bank::ids(variant, level))
        .collect();
    select(ids).prop_map(|id| id.puzzle().unwrap())
}

/// Anything but resigning, which would end most games early.
pub fn any_action() -> impl Strategy<Value = Action> {
    use Action::*;
    let digit = || select(crate::puzzle::Digit::all().collect::<Vec<_>>());
    let set = || (1..512_u16).prop_map(DigitSet::from_bits);
    let edit = prop_oneof![
        digit().prop_map(Edit::Place),
        Just(Edit::Erase),
        set().prop_map(Edit::AddNotes),
        set().prop_map(Edit::RemoveNotes),
    ];
    let step = (select(Cell::all().collect::<Vec<_>>()), edit)
        .prop_map(|(cell, edit)| Move { cell, edit });
    let keys = vec![
        Next,
        Back,
        CycleNotes,
        Erase,
        Undo,
        Undo,
        Redo,
        Clear,
        AutoNotes,
        Check,
        ToggleMistakes,
        ShowHint,
        ApplyHint,
        HintToNextDigit,
        Pause,
        Resume,
        Resume,
        Resume,
        Resume,
    ];
    prop_oneof![
        4 => select(keys),
        1 => digit().prop_map(Pad),
        2 => digit().prop_map(Action::Digit),
        1 => (digit(), digit()).prop_map(|(a, b)| ToggleSet(DigitSet::only(a).with(b))),
        1 => prop::collection::vec(step, 1..4).prop_map(Enter),
    ]
}

/// One of `samples` with a few stretches cut out or swapped for other text.
pub fn mangled(samples: Vec<String>) -> impl Strategy<Value = String> {
    let splice = (
        any::<prop::sample::Index>(),
        0..4_usize,
        "[0-9.:,+=rc \n%é４-]{0,3}|\\PC{0,2}",
    );
    (select(samples), prop::collection::vec(splice, 0..4)).prop_map(|(sample, splices)| {
        let mut symbols: Vec<char> = sample.chars().collect();
        for (at, cut, text) in splices {
            let start = at.index(symbols.len() + 1);
            symbols.splice(start..symbols.len().min(start + cut), text.chars());
        }
        symbols.into_iter().collect()
    })
}

pub fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}
