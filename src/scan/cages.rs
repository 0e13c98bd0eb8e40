//! Tells a Killer by the dashed lines that run just inside the sides of its cells.

use std::ops::{Range, RangeInclusive};

use itertools::{Itertools, iproduct};

use super::glyph::{CellInk, PITCH};

/// In a Killer, more than half of all sides have a cage's line. No classic comes near this share.
const KILLER_SHARE: f32 = 0.15;

/// How many pixels inside a cell a cage's line may run.
const DEPTHS: RangeInclusive<u32> = 2..=9;

/// The middle of a side, clear of the corners and their sums, is looked at in pieces of this length.
const MIDDLE: Range<u32> = 14..PITCH - 10;
const PIECE: usize = 8;

/// A cage's line is thin: this many pixels further in, there is only paper.
const CLEARANCE: u32 = 3;

const FAINTEST_LINE: f32 = 12.0;

pub fn has_cages(cells: &[CellInk]) -> bool {
    let sides = iproduct!(cells, 0..4);
    let dashed = sides.filter(|&(ink, side)| is_dashed(ink, side));

    dashed.count() as f32 > KILLER_SHARE * (4 * cells.len()) as f32
}

fn is_dashed(ink: &CellInk, side: u8) -> bool {
    let ink_at = |depth: u32, along: u32| match side {
        0 => ink.at(along, depth),
        1 => ink.at(along, PITCH - 1 - depth),
        2 => ink.at(depth, along),
        _ => ink.at(PITCH - 1 - depth, along),
    };

    let total_at = |depth| MIDDLE.map(|along| ink_at(depth, along)).sum::<f32>();

    DEPTHS.into_iter().any(|depth| {
        // The blurred edge of the grid's own line only fades inwards.
        let stands_apart = (0..depth).any(|outer| total_at(outer) < 0.7 * total_at(depth));
        let stands_out = |along| ink_at(depth, along) - ink_at(depth + CLEARANCE, along);

        stands_apart && has_dashes(&MIDDLE.map(stands_out).collect_vec())
    })
}

/// Whether the ink comes and goes all along the line.
fn has_dashes(line: &[f32]) -> bool {
    let strongest = |part: &[f32]| part.iter().copied().fold(0.0, f32::max);
    let bar = 0.6 * strongest(line);

    let is_everywhere = (line.chunks(PIECE)).all(|piece| strongest(piece) > bar.max(FAINTEST_LINE));
    let changes = line.iter().map(|&ink| ink > bar).dedup().count() - 1;

    is_everywhere && changes >= 4
}
