//! The game ids of Solo, from Simon Tatham's Portable Puzzle Collection.
//!
//! ```text
//! classic   3x3:a7b8b4_9…
//! Mini      2x3:b3a1_2…
//! Killer    3x3k:zzzc,b_aa_a__…,20b10_15…     the givens, the walls and the sums
//! ```

use std::collections::HashMap;

use itertools::Itertools;

use super::error::FormatError;
use super::{Damage, ForeignRule};
use crate::puzzle::{Cage, Cell, CellSet, Grid, Layout, Puzzle};

const DAMAGED: FormatError = FormatError::Damaged(Damage::SoloId);

pub fn read(id: &str) -> Result<Puzzle, FormatError> {
    let (kind, description) = id.split_once(':').ok_or(DAMAGED)?;

    let layout = read_kind(kind).map_err(FormatError::UnknownRule)?;

    let (givens, cages) = match description.split(',').collect_vec()[..] {
        [givens] if !kind.contains('k') => (givens, Vec::new()),
        [givens, walls, sums] => (givens, read_cages(layout, walls, sums).ok_or(DAMAGED)?),
        _ => return Err(DAMAGED),
    };

    let givens = read_givens(layout, givens).ok_or(DAMAGED)?;

    Ok(Puzzle::killer(cages, givens)?)
}

/// Reads the start of an id, which has the shape of a box and then letters for the options.
fn read_kind(kind: &str) -> Result<Layout, ForeignRule> {
    if kind.contains('j') {
        return Err(ForeignRule::Jigsaw);
    }

    let (shape, options) = kind.split_at_checked(3).unwrap_or_default();
    let layout = match shape {
        _ if options.starts_with(|symbol: char| symbol.is_ascii_digit()) => {
            return Err(ForeignRule::OtherSize);
        }
        "3x3" => Layout::Full,
        "2x3" => Layout::Mini,
        "3x2" => return Err(ForeignRule::UprightBoxes),
        _ => return Err(ForeignRule::OtherSize),
    };

    if options.contains('x') {
        return Err(ForeignRule::Diagonals);
    }

    Ok(layout)
}

fn read_givens(layout: Layout, text: &str) -> Option<Grid> {
    let mut givens = Grid::empty(layout);
    for (cell, number) in read_numbers(layout, text)? {
        givens[cell] = Some(layout.digit(number)?);
    }

    Some(givens)
}

/// Reads the cells that have numbers. The letters `a` to `z` skip 1 to 26 cells.
fn read_numbers(layout: Layout, text: &str) -> Option<HashMap<Cell, u8>> {
    let mut numbers = Vec::new();

    for (is_number, run) in &text.bytes().chunk_by(u8::is_ascii_digit) {
        if is_number {
            numbers.push(run.map(char::from).collect::<String>().parse().ok()?);
        } else {
            numbers.extend(run.flat_map(|symbol| vec![0; length_of(symbol)]));
        }
    }

    let is_whole = numbers.len() == layout.cell_count();
    let numbered = layout
        .cells_with(numbers)
        .filter(|&(_, number)| number != 0);

    is_whole.then(|| numbered.collect())
}

/// How many cells, or open gaps, a letter stands for. An underscore stands for none.
fn length_of(symbol: u8) -> usize {
    usize::from(symbol.saturating_sub(b'a' - 1))
}

fn read_cages(layout: Layout, walls: &str, sums: &str) -> Option<Vec<Cage>> {
    let sums = read_numbers(layout, sums)?;
    let mut patches = layout.cells().iter().map(CellSet::only).collect_vec();

    for pair in open_gaps(layout, walls)? {
        let joined: CellSet = patches
            .extract_if(.., |patch| patch.intersects(pair))
            .collect();
        patches.push(joined);
    }

    let with_sum = |cells: CellSet| {
        let printed = cells.iter().filter_map(|cell| sums.get(&cell).copied());
        Some(Cage {
            cells,
            sum: printed.exactly_one().ok()?,
        })
    };
    patches.into_iter().map(with_sum).collect()
}

/// The pairs of neighbours that have no wall between them.
fn open_gaps(layout: Layout, walls: &str) -> Option<Vec<CellSet>> {
    // Each symbol is some open gaps and then a wall, but for `z`, which is 25 open gaps alone.
    let mut is_open = Vec::new();
    for symbol in walls.bytes() {
        is_open.extend(vec![true; length_of(symbol).min(25)]);
        is_open.extend((symbol != b'z').then_some(false));
    }

    // The gaps run along each row and then down each column, and one more wall closes the list.
    let neighbours = layout.lines().flat_map(|line| line.cell_list().windows(2));
    let gaps = neighbours
        .map(|pair| pair.iter().copied().collect::<CellSet>())
        .collect_vec();
    if is_open.len() != gaps.len() + 1 {
        return None;
    }

    let open = gaps
        .into_iter()
        .zip(is_open)
        .filter(|&(_, is_open)| is_open);
    Some(open.map(|(pair, _)| pair).collect())
}
