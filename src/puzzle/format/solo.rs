//! The game ids of Solo, from Simon Tatham's Portable Puzzle Collection.
//!
//! ```text
//! classic   3x3:a7b8b4_9…
//! Killer    3x3k:zzzc,b_aa_a__…,20b10_15…     the givens, the walls and the sums
//! ```

use itertools::{Itertools, iproduct};

use super::error::FormatError;
use super::{Damage, ForeignRule};
use crate::puzzle::{Cage, Cell, CellSet, Digit, Grid, Puzzle};

const DAMAGED: FormatError = FormatError::Damaged(Damage::SoloId);

pub fn read(id: &str) -> Result<Puzzle, FormatError> {
    let (kind, description) = id.split_once(':').ok_or(DAMAGED)?;

    match kind.strip_prefix("3x3") {
        _ if kind.contains('j') => return Err(FormatError::UnknownRule(ForeignRule::Jigsaw)),
        None => return Err(FormatError::UnknownRule(ForeignRule::OtherSize)),
        Some(options) if options.contains('x') => {
            return Err(FormatError::UnknownRule(ForeignRule::Diagonals));
        }
        Some(_) => {}
    }

    let (givens, cages) = match description.split(',').collect_vec()[..] {
        [givens] if !kind.contains('k') => (givens, Vec::new()),
        [givens, walls, sums] => (givens, read_cages(walls, sums).ok_or(DAMAGED)?),
        _ => return Err(DAMAGED),
    };

    Ok(Puzzle::killer(cages, read_givens(givens).ok_or(DAMAGED)?)?)
}

fn read_givens(text: &str) -> Option<Grid> {
    let numbers = read_numbers(text)?;

    let mut givens = Grid::EMPTY;
    for cell in Cell::all().filter(|&cell| numbers[cell] != 0) {
        givens[cell] = Some(Digit::new(numbers[cell])?);
    }

    Some(givens)
}

/// Reads a number for each cell. The letters `a` to `z` skip 1 to 26 cells, which get a 0.
fn read_numbers(text: &str) -> Option<[u8; 81]> {
    let mut numbers = Vec::new();

    for (is_number, run) in &text.bytes().chunk_by(u8::is_ascii_digit) {
        if is_number {
            numbers.push(run.map(char::from).collect::<String>().parse().ok()?);
        } else {
            numbers.extend(run.flat_map(|symbol| vec![0; length_of(symbol)]));
        }
    }

    numbers.try_into().ok()
}

/// How many cells, or open gaps, a letter stands for. An underscore stands for none.
fn length_of(symbol: u8) -> usize {
    usize::from(symbol.saturating_sub(b'a' - 1))
}

fn read_cages(walls: &str, sums: &str) -> Option<Vec<Cage>> {
    let sums = read_numbers(sums)?;
    let mut patches = Cell::all().map(CellSet::only).collect_vec();

    for pair in open_gaps(walls)? {
        let joined: CellSet = patches
            .extract_if(.., |patch| patch.intersects(pair))
            .collect();
        patches.push(joined);
    }

    let with_sum = |cells: CellSet| {
        let printed = cells.iter().map(|cell| sums[cell]).filter(|&sum| sum != 0);
        Some(Cage {
            cells,
            sum: printed.exactly_one().ok()?,
        })
    };
    patches.into_iter().map(with_sum).collect()
}

/// The pairs of neighbours that have no wall between them.
fn open_gaps(walls: &str) -> Option<Vec<CellSet>> {
    // Each symbol is some open gaps and then a wall, but for `z`, which is 25 open gaps alone.
    let mut is_open = Vec::new();
    for symbol in walls.bytes() {
        is_open.extend(vec![true; length_of(symbol).min(25)]);
        is_open.extend((symbol != b'z').then_some(false));
    }

    // The gaps run along each row and then down each column, and one more wall closes the list.
    let across = iproduct!(0..9, 0..8).map(|(row, column)| [(row, column), (row, column + 1)]);
    let down = iproduct!(0..9, 0..8).map(|(column, row)| [(row, column), (row + 1, column)]);
    let gaps = across.chain(down).collect_vec();
    if is_open.len() != gaps.len() + 1 {
        return None;
    }

    let open = gaps
        .into_iter()
        .zip(is_open)
        .filter(|&(_, is_open)| is_open);
    open.map(|(pair, _)| {
        pair.into_iter()
            .map(|(row, column)| Cell::at(row, column))
            .collect()
    })
    .collect()
}
