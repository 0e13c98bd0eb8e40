//! Makes classics by digging: taking clues out of a solved grid in a random order.
//!
//! A clue stays if the puzzle would have a second solution without it, so every puzzle made here
//! has exactly one.

use itertools::Itertools;
use rand::Rng;
use rand::seq::SliceRandom;

use super::Symmetry;
use super::solved_grid::random_solved_grid;
use super::swaps::swappable_sets;
use crate::logic::{Ladder, Path, Technique, grade};
use crate::puzzle::{Candidate, CellSet, Grid, Layout, Level, Puzzle};
use crate::solve;

/// Digs one puzzle, and returns it if it has the level's number of clues and its difficulty.
pub(super) fn attempt(
    layout: Layout,
    level: Level,
    symmetry: Symmetry,
    rng: &mut impl Rng,
) -> Option<Puzzle> {
    let clues = clue_count(layout, level);
    let solution = random_solved_grid(layout, rng);

    // Few Minis of twelve clues are Hard, and five times as many of those with none to spare. So
    // it is quicker to dig all the way, and then to put some clues back.
    let is_rare = (layout, level) == (Layout::Mini, Level::Hard);
    let depth = if is_rare { 0 } else { clues };

    let groups = digging_order(layout, symmetry, rng);
    let mut givens = dig(solution, depth, &groups);

    let is_fit = |givens: Grid| {
        givens.filled().len() <= clues && is_at_level(&Puzzle::classic(givens), level)
    };
    if !is_fit(givens) {
        return None;
    }

    for &cells in groups.iter().rev() {
        let restored = solution.entries().filter(|it| cells.contains(it.cell));
        let more = Grid::with_entries(layout, givens.entries().chain(restored));

        if more != givens && is_fit(more) {
            givens = more;
        }
    }

    (givens.filled().len() == clues).then(|| Puzzle::classic(givens))
}

/// Digs an ungraded classic with one solution, until only `clues` clues are left.
///
/// More are left if none of them can be spared, so asking for 0 gives a minimal puzzle.
pub fn dig_to(layout: Layout, clues: usize, symmetry: Symmetry, rng: &mut impl Rng) -> Puzzle {
    let solution = random_solved_grid(layout, rng);
    let groups = digging_order(layout, symmetry, rng);

    Puzzle::classic(dig(solution, clues, &groups))
}

/// Each cell together with its image, in a random order.
fn digging_order(layout: Layout, symmetry: Symmetry, rng: &mut impl Rng) -> Vec<CellSet> {
    let with_image = |cell| symmetry.image(layout, CellSet::only(cell)).with(cell);

    let mut groups = layout.cells().iter().map(with_image).unique().collect_vec();
    groups.shuffle(rng);

    groups
}

/// Takes out each group of cells that can be spared, as long as that leaves enough `clues`.
fn dig(solution: Grid, clues: usize, groups: &[CellSet]) -> Grid {
    let swaps = swappable_sets(&solution);
    let mut givens = solution;
    let mut filled = solution.filled();

    for &cells in groups {
        let left = filled - cells;
        let may_be_spare = left.len() >= clues && swaps.iter().all(|set| set.intersects(left));

        if may_be_spare && let Some(fewer) = without_if_spare(&givens, cells) {
            givens = fewer;
            filled = left;
        }
    }

    givens
}

/// The givens without those in `cells`, unless that would allow a second solution.
fn without_if_spare(givens: &Grid, cells: CellSet) -> Option<Grid> {
    let mut fewer = *givens;
    for cell in cells.iter() {
        fewer[cell] = None;
    }

    let mut dug = cells
        .iter()
        .filter_map(|cell| Some(Candidate::new(cell, givens[cell]?)));

    // While many clues are left, most are singles, and need no search.
    let is_any_needed =
        dug.any(|clue| !is_single(&fewer, clue) && solve::has_solution_without(&fewer, clue));

    (!is_any_needed).then_some(fewer)
}

/// Whether the givens leave a cell just that digit, or leave the digit just that cell of a house.
fn is_single(givens: &Grid, Candidate { cell, digit }: Candidate) -> bool {
    let layout = givens.layout();

    if givens.digits_in(layout.peers(cell)).len() + 1 == layout.size() {
        return true;
    }

    let mut places = givens.blanks();
    for given in givens.entries().filter(|given| given.digit == digit) {
        places -= layout.peers(given.cell);
    }

    let houses = layout.houses_of(cell);

    houses.iter().any(|it| (it.cells() & places).len() == 1)
}

/// From Hard upwards, the levels differ only in the techniques that they need.
const fn clue_count(layout: Layout, level: Level) -> usize {
    let [easy, medium, hard] = match layout {
        Layout::Full => [40, 32, 26],
        Layout::Mini => [18, 14, 12],
    };

    match level {
        Level::Easy => easy,
        Level::Medium => medium,
        Level::Hard | Level::Expert | Level::Extreme => hard,
    }
}

/// Whether the techniques up to `level` finish the puzzle, and some step earns it that level.
fn is_at_level(puzzle: &Puzzle, level: Level) -> bool {
    // Without a chain, an Extreme would be no harder than an Expert.
    if level == Level::Extreme {
        let grade = grade(puzzle);
        return grade.solved && grade.hardest >= Some(Technique::XChain);
    }

    let mut path = Path::on(Ladder::grading(), puzzle, level);

    let mut has_earned_level = false;
    for (rung, _step) in &mut path {
        has_earned_level |= rung.level == level;
    }

    has_earned_level && path.is_finished()
}
