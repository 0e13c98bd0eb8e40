//! How strongly a flattened picture shows a straight line, at each place and along each axis.

use std::ops::Range;

use image::{Rgb, RgbImage};

/// A line is followed in stretches of this many pixels.
const STRETCH: usize = 8;

/// A change of colour by this much counts as half a line. Faint lines must count beside bold ones.
const HALF_STRENGTH: f32 = 8.0;

/// The lines that cross one axis. Those across the x axis are the upright ones.
pub struct Ridges {
    /// For each stretch along the lines, the strength from 0 to 1 at each pixel across them.
    stretches: Vec<Vec<f32>>,
}

impl Ridges {
    /// The lines across the x axis of a square picture, and those across its y axis.
    pub fn of(flat: &RgbImage) -> [Self; 2] {
        let side = flat.width() as usize;
        let pixel = |x: usize, y: usize| flat[(x as u32, y as u32)];

        [
            Self::measure(side, pixel),
            Self::measure(side, |across, along| pixel(along, across)),
        ]
    }

    fn measure(side: usize, pixel: impl Fn(usize, usize) -> Rgb<u8>) -> Self {
        let changes: Vec<Vec<f32>> = (0..side / STRETCH)
            .map(|stretch| {
                let along = stretch * STRETCH..(stretch + 1) * STRETCH;
                let colour = |across| mean_colour(along.clone().map(|along| pixel(across, along)));

                colour_changes(&(0..side).map(colour).collect::<Vec<_>>())
            })
            .collect();

        // A digit's strokes are short. A line goes on for five stretches, which is a whole cell.
        let steps = [f32::min, f32::min, f32::max, f32::max];
        let lasting = steps
            .iter()
            .fold(changes, |stretches, step| along_lines(&stretches, step));

        Self { stretches: lasting }
    }

    /// The mean strength at each pixel of `across`, over the pixels of `along`.
    pub fn profile(&self, across: Range<usize>, along: Range<usize>) -> Vec<f32> {
        let stretches = &self.stretches[along.start.div_ceil(STRETCH)..along.end / STRETCH];
        let total = |pixel: usize| stretches.iter().map(|stretch| stretch[pixel]).sum::<f32>();

        across
            .map(|pixel| total(pixel) / stretches.len() as f32)
            .collect()
    }
}

fn mean_colour(pixels: impl Iterator<Item = Rgb<u8>>) -> [f32; 3] {
    let mut total = [0_u16; 3];
    for Rgb(channels) in pixels {
        total = [0, 1, 2].map(|channel| total[channel] + u16::from(channels[channel]));
    }

    total.map(|sum| f32::from(sum) / STRETCH as f32)
}

/// How sharply the colour changes at each place or right beside it, which joins a line's two edges.
fn colour_changes(colours: &[[f32; 3]]) -> Vec<f32> {
    let change_at = |place| {
        let (before, after) = beside(colours, place);
        let change = (0..3)
            .map(|channel| (after[channel] - before[channel]).abs())
            .fold(0.0, f32::max);

        change / (change + HALF_STRENGTH)
    };
    let changes: Vec<f32> = (0..colours.len()).map(change_at).collect();

    let widened = |place| {
        let (before, after) = beside(&changes, place);
        changes[place].max(*before).max(*after)
    };

    (0..colours.len()).map(widened).collect()
}

/// Combines each strength with those of the stretches before and after it.
fn along_lines(stretches: &[Vec<f32>], combine: impl Fn(f32, f32) -> f32) -> Vec<Vec<f32>> {
    let combined = |(index, stretch): (usize, &Vec<f32>)| {
        let (before, after) = beside(stretches, index);

        itertools::izip!(before, stretch, after)
            .map(|(&before, &here, &after)| combine(combine(before, here), after))
            .collect()
    };

    stretches.iter().enumerate().map(combined).collect()
}

/// The neighbours of an item. At an end, the item stands in for the one that is missing.
fn beside<T>(items: &[T], index: usize) -> (&T, &T) {
    let last = items.len() - 1;

    (&items[index.saturating_sub(1)], &items[last.min(index + 1)])
}
