//! Cage outlines, and which tint each cage gets.

use itertools::Itertools;

use super::font::{Font, Weight};
use super::layout::{self, end, start};
use super::surface::Rect;
use crate::puzzle::{Cage, Cell, CellSet};

pub const SUM_FONT: Font = Font(Weight::Bold, 30);
const INSET: i32 = 6;
const STROKE: i32 = 3;
const GAP: i32 = 6;
const DASH_AND_GAP: i32 = 16;
const SUM_BASELINE: i32 = 28;

/// The left end of the baseline of the cage's sum.
pub fn sum_origin(cage: Cage) -> (i32, i32) {
    let head = layout::cell(cage.head());
    (head.left + INSET, head.top + SUM_BASELINE)
}

/// The corner of the cage's first cell that its sum takes up, and that the outline keeps clear of.
pub fn sum_area(cage: Cage) -> Rect {
    let head = layout::cell(cage.head());
    Rect::new(
        head.left,
        head.top,
        snap(SUM_FONT.width(&cage.sum.to_string()) + 2 * INSET),
        33,
    )
}

pub fn dashes(cage: Cage) -> Vec<Rect> {
    let holds = |row, column| Cell::at(row, column).is_some_and(|cell| cage.cells.contains(cell));
    let sum = sum_area(cage);
    let across = dashes_along_rows(&holds, sum);
    let down = dashes_along_rows(&|row, column| holds(column, row), sum.transposed());
    across
        .into_iter()
        .chain(down.into_iter().map(Rect::transposed))
        .collect()
}

/// Each straight run is dashed by itself, from a dash to a dash, so that every corner is solid.
fn dashes_along_rows(holds: &dyn Fn(usize, usize) -> bool, sum: Rect) -> Vec<Rect> {
    let mut dashes = Vec::new();
    for row in (0..9usize).filter(|&row| (0..9).any(|column| holds(row, column))) {
        for (beyond, top) in [
            (row.wrapping_sub(1), start(row) + INSET),
            (row + 1, end(row) - INSET - STROKE),
        ] {
            let is_edge = |column: &usize| holds(row, *column) && !holds(beyond, *column);
            for (_, run) in (0..9)
                .chunk_by(is_edge)
                .into_iter()
                .filter(|(is_edge, _)| *is_edge)
            {
                let Some((first, last)) = run.minmax().into_option() else {
                    continue;
                };
                // At an inner corner the run goes on, to meet the outline in the next cell.
                let before = first.wrapping_sub(1);
                let left = if holds(row, before) {
                    end(before) - INSET - STROKE
                } else {
                    start(first) + INSET
                };
                let right = if holds(row, last + 1) {
                    start(last + 1) + INSET + STROKE
                } else {
                    end(last) - INSET
                };
                let mut run = Rect {
                    left,
                    top,
                    right,
                    bottom: top + STROKE,
                };
                if run.overlap(sum).is_some() {
                    run.left = sum.right + STROKE;
                }
                dashes.extend(dash(run));
            }
        }
    }
    dashes
}

fn dash(run: Rect) -> impl Iterator<Item = Rect> {
    let length = run.width() + GAP;
    let count = ((length + DASH_AND_GAP / 2) / DASH_AND_GAP).max(1);
    let boundary = move |index| run.left + snap(length * index / count);
    (0..count).map(move |index| Rect {
        left: boundary(index),
        right: boundary(index + 1) - GAP,
        ..run
    })
}

/// The nearest multiple of 3.
const fn snap(length: i32) -> i32 {
    (length + 1) / 3 * 3
}

/// One of four tints for each cage, such that cages which share an edge differ.
pub fn tints(cages: &[Cage]) -> Vec<usize> {
    /// A colouring always exists, but a picture should not wait long for it.
    const MOST_RETREATS: usize = 20_000;
    let borders: Vec<CellSet> = cages.iter().map(|cage| cage.cells.neighbours()).collect();
    // Each cage starts from a different tint, which spreads all four evenly.
    let tint = |cage: usize, attempt: usize| (cage + attempt) % 4;
    let mut painted = [CellSet::EMPTY; 4];
    let (mut attempts, mut first_attempt, mut retreats) = (Vec::new(), 0, 0);
    while attempts.len() < cages.len() {
        let cage = attempts.len();
        let free = (first_attempt..4)
            .find(|&attempt| !painted[tint(cage, attempt)].intersects(borders[cage]));
        if let Some(attempt) = free.or((retreats == MOST_RETREATS || cage == 0).then_some(0)) {
            painted[tint(cage, attempt)] |= cages[cage].cells;
            attempts.push(attempt);
            first_attempt = 0;
        } else if let Some(attempt) = attempts.pop() {
            painted[tint(cage - 1, attempt)] -= cages[cage - 1].cells;
            first_attempt = attempt + 1;
            retreats += 1;
        }
    }
    attempts
        .into_iter()
        .enumerate()
        .map(|(cage, attempt)| tint(cage, attempt))
        .collect()
}
