//! What the tests of several layers share.

use jiff::Timestamp;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use strum::IntoEnumIterator;

use crate::game::{Action, Annotating, Board, Edit, Event, Game, Key, Move, MoveError};
use crate::generate::bank::{self, BankId};
use crate::puzzle::{Cage, Cell, CellSet, Digit, DigitSet, Grid, Layout, Level, Puzzle, Variant};
use crate::solve::{Budget, unique_solution};

/// Has a property test try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..Config::default()
    }
}

/// The puzzle with an id such as `K2-0042`.
pub fn banked(id: &str) -> Puzzle {
    BankId::parse(id).unwrap().puzzle().unwrap()
}

pub fn solution(puzzle: &Puzzle) -> Grid {
    unique_solution(puzzle, Budget::DEFAULT).unwrap()
}

pub fn game(puzzle: Puzzle) -> Game {
    let solution = solution(&puzzle);
    Game::new(Board::new(puzzle, solution))
}

pub fn cell(name: &str) -> Cell {
    Cell::parse(name).unwrap()
}

pub fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

pub fn digits(text: &str) -> DigitSet {
    DigitSet::parse(text).unwrap()
}

/// The moment that is `count` seconds after a fixed one in January 2027.
pub fn second(count: i64) -> Timestamp {
    Timestamp::from_second(1_800_000_000 + count).unwrap()
}

/// Each variant and level that the bank has puzzles of.
pub fn shelves() -> impl Iterator<Item = (Variant, Level)> {
    Variant::iter().flat_map(|variant| variant.levels().map(move |level| (variant, level)))
}

pub fn any_banked() -> impl Strategy<Value = Puzzle> {
    any_banked_where(|_| true)
}

pub fn any_banked_where(is_wanted: fn(Variant) -> bool) -> impl Strategy<Value = Puzzle> {
    let ids: Vec<BankId> = shelves()
        .filter(|&(variant, _)| is_wanted(variant))
        .flat_map(|(variant, level)| bank::ids(variant, level))
        .collect();

    select(ids).prop_map(|id| id.puzzle().unwrap())
}

/// A Killer of the bank that has lost some cages and some sums, and has the givens that it needs.
pub fn any_partial_killer() -> impl Strategy<Value = Puzzle> {
    let killers = any_banked_where(Variant::has_cages);

    (killers, prop::collection::vec(0..5_u8, 81)).prop_map(|(whole, fates)| partial(&whole, &fates))
}

/// A cage whose fate is 0 goes, and one whose fate is 1 loses its sum.
pub fn partial(whole: &Puzzle, fates: &[u8]) -> Puzzle {
    let kept =
        whole
            .cages()
            .iter()
            .zip(fates.iter().cycle())
            .filter_map(|(&cage, fate)| match fate {
                0 => None,
                1 => Some(Cage { sum: 0, ..cage }),
                _ => Some(cage),
            });
    let cages: Vec<Cage> = kept.collect();

    // Stepping by a number prime to that of the cells scatters the givens over the grid.
    const STRIDE: usize = 199;
    let answers: Vec<_> = solution(whole).entries().collect();
    let with_givens = |count| {
        let givens = (0..count).map(|index| answers[index * STRIDE % answers.len()]);
        let givens = Grid::with_entries(whole.layout(), givens);
        Puzzle::killer(cages.clone(), givens).unwrap()
    };

    let mut puzzles = (answers.len() / 18 * 3..=answers.len())
        .step_by(3)
        .map(with_givens);
    puzzles
        .find(|puzzle| unique_solution(puzzle, Budget::DEFAULT).is_ok())
        .unwrap()
}

/// One thing that a player does in a game.
#[derive(Clone, Debug)]
pub enum Input {
    Key(Key),
    Action(Action),
}

impl Input {
    pub fn play(&self, game: &mut Game, now: Timestamp) -> Result<Event, MoveError> {
        match self {
            Self::Key(key) => game.press(*key, now),
            Self::Action(action) => game.apply(action, now),
        }
    }
}

pub fn any_input() -> impl Strategy<Value = Input> {
    prop_oneof![
        any_key().prop_map(Input::Key),
        any_action().prop_map(Input::Action)
    ]
}

fn any_key() -> impl Strategy<Value = Key> {
    let any_pair = (any_digit(), any_digit()).prop_map(|(a, b)| DigitSet::only(a).with(b));

    prop_oneof![
        1 => select(vec![Key::Next, Key::Back, Key::CycleNotes, Key::Erase]),
        1 => select(vec![Key::PencilIn, Key::ClearAround, Key::NextCage, Key::PreviousCage]),
        1 => any_digit().prop_map(Key::Pad),
        1 => any_digit().prop_map(Key::Cell),
        2 => any_digit().prop_map(Key::Digit),
        1 => any_pair.prop_map(Key::ToggleSet),
    ]
}

/// Anything but resigning, which would end most games early.
fn any_action() -> impl Strategy<Value = Action> {
    use Action::*;

    let others = vec![
        Undo,
        Undo,
        Redo,
        Clear,
        AutoNotes,
        RefillNotes,
        Check,
        ToggleMistakes,
        Nudge,
        ShowHint,
        SkipNotes,
        ApplyHint,
        HintToNextDigit,
        Pause,
    ];

    // Resume comes often, or games would spend most of their inputs paused.
    prop_oneof![
        3 => select(others),
        1 => Just(Resume),
        1 => (any_move(), 1..=9_u8, 0..4).prop_map(|(Move { cell, .. }, value, kind)| {
            let changes = [
                Annotating::AddCorner(digit(value)),
                Annotating::RemoveCorners(DigitSet::only(digit(value))),
                Annotating::Colour(Some(digit(value))),
                Annotating::Colour(None),
            ];

            Annotate(CellSet::only(cell), changes[kind as usize])
        }),
        1 => prop::collection::vec(any_move(), 1..4).prop_map(Enter),
    ]
}

fn any_move() -> impl Strategy<Value = Move> {
    let any_cell = select(Layout::Full.cells().iter().collect::<Vec<_>>());
    let any_notes = || (1..=Layout::Full.digits().bits()).prop_map(DigitSet::from_bits);
    let any_edit = prop_oneof![
        any_digit().prop_map(Edit::Place),
        Just(Edit::Erase),
        any_notes().prop_map(Edit::AddNotes),
        any_notes().prop_map(Edit::RemoveNotes),
        any_notes().prop_map(Edit::SetNotes),
        any_notes().prop_map(Edit::SweepNotes),
    ];

    (any_cell, any_edit).prop_map(|(cell, edit)| Move { cell, edit })
}

fn any_digit() -> impl Strategy<Value = Digit> {
    select(Layout::Full.digits().iter().collect::<Vec<_>>())
}

/// One of `samples`, with a few stretches cut out or swapped for other text.
pub fn mangled(samples: Vec<String>) -> impl Strategy<Value = String> {
    let any_text = "[0-9.:,+=rcb \n%é４-]{0,3}|\\PC{0,2}";
    let any_splice = (any::<Index>(), 0..4_usize, any_text);

    (select(samples), prop::collection::vec(any_splice, 0..4)).prop_map(|(sample, splices)| {
        let mut symbols: Vec<char> = sample.chars().collect();

        for (at, length_cut, text) in splices {
            let start = at.index(symbols.len() + 1);
            let end = symbols.len().min(start + length_cut);
            symbols.splice(start..end, text.chars());
        }

        symbols.into_iter().collect()
    })
}

/// A Killer, made by joining the cages of a banked one, that needs every kind of forcing chain.
pub fn killer_beyond_expert() -> Puzzle {
    let layout =
        "AAAAABBCCDDDAEEBCCFFDGGEHCCFIIGGHHJJFIKKKKHJJLIKMNNOOPLIIMMNNOPLQQMRRROPQQQMRSSOP";
    let sums = "29,12,27,23,18,10,17,26,36,19,32,17,23,21,21,28,22,15,9";

    format!("{layout}:{sums}").parse().unwrap()
}
