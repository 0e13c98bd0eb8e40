//! The ink in one cell, and the mark in its middle that may be a digit.

use image::{GrayImage, Luma, RgbImage};
use imageproc::region_labelling::{Connectivity, connected_components};
use itertools::{Itertools, iproduct};

use super::photo::Coords;

/// The side of a cell, in pixels.
pub const PITCH: u32 = 56;

/// The grid's lines reach this far into a cell.
const BORDER: u32 = 4;

/// How far each pixel of a cell is from the cell's own paper, whatever the colours of the two.
pub struct CellInk(pub GrayImage);

#[derive(Clone, Copy)]
pub struct Glyph {
    pub middle: Coords,
    pub height: f32,
    /// Its strongest ink.
    pub peak: f32,
}

impl CellInk {
    /// Cuts a cell out of a flattened grid that has no margin.
    pub fn cut(flat: &RgbImage, row: u32, column: u32) -> Self {
        let pixel = |x, y| flat[(column * PITCH + x, row * PITCH + y)];

        let inside = 2 * BORDER..PITCH - 2 * BORDER;
        let paper = [0, 1, 2].map(|channel| {
            let places = iproduct!(inside.clone(), inside.clone());
            let mut values = places.map(|(x, y)| pixel(x, y)[channel]).collect_vec();

            let middle = values.len() / 2;
            *values.select_nth_unstable(middle).1
        });

        Self(GrayImage::from_fn(PITCH, PITCH, |x, y| {
            let gap = |channel: usize| f32::from(pixel(x, y)[channel].abs_diff(paper[channel]));
            let mean_square = (0..3).map(|channel| gap(channel).powi(2)).sum::<f32>() / 3.0;

            Luma([mean_square.sqrt() as u8])
        }))
    }

    pub fn at(&self, x: u32, y: u32) -> f32 {
        f32::from(self.0[(x, y)][0])
    }

    /// Whether its paper is of one even colour, as on a screen.
    pub fn is_flat(&self) -> bool {
        let clean = self.0.iter().filter(|&&ink| ink <= 2).count();

        2 * clean > self.0.len()
    }

    /// The tallest mark that stands in the middle of the cell and is of a size to be a digit.
    pub fn glyph(&self) -> Option<Glyph> {
        let centre = PITCH / 4..3 * PITCH / 4;
        let peak = iproduct!(centre.clone(), centre)
            .map(|(x, y)| self.at(x, y))
            .fold(0.0, f32::max);

        let side = PITCH - 2 * BORDER;
        let is_inked = |x, y| self.at(x + BORDER, y + BORDER) > 0.3 * peak;
        let mask = GrayImage::from_fn(side, side, |x, y| Luma([u8::from(is_inked(x, y))]));
        let labels = connected_components(&mask, Connectivity::Eight, Luma([0]));

        let marks = (labels.enumerate_pixels())
            .filter(|(_, _, label)| label[0] != 0)
            .map(|(x, y, label)| {
                (
                    label[0],
                    Coords::new((x + BORDER) as f32, (y + BORDER) as f32),
                )
            })
            .sorted_by_key(|(label, _)| *label)
            .chunk_by(|(label, _)| *label);

        (marks.into_iter())
            .filter_map(|(_, pixels)| as_glyph(pixels.map(|(_, spot)| spot), peak))
            .max_by(|a, b| a.height.total_cmp(&b.height))
    }
}

fn as_glyph(pixels: impl Iterator<Item = Coords>, peak: f32) -> Option<Glyph> {
    let (top_left, bottom_right) = pixels
        .map(|spot| (spot, spot.add_scalar(1.0)))
        .reduce(|(low, high), (start, end)| (low.inf(&start), high.sup(&end)))?;

    let middle = (top_left + bottom_right) / 2.0;
    let extent = bottom_right - top_left;

    let pitch = PITCH as f32;
    let is_centred = (middle / pitch).add_scalar(-0.5).amax() < 0.22;
    let has_size = extent.y > 0.14 * pitch && extent.max() < 0.85 * pitch;

    (is_centred && has_size).then_some(Glyph {
        middle,
        height: extent.y,
        peak,
    })
}
