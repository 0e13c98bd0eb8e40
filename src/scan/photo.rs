//! A picture in several sizes, from which any part can be lifted and laid flat.

use std::iter::successors;

use image::{Rgb, RgbImage, imageops};
use itertools::iproduct;
use nalgebra::Vector2;

/// A place or a distance. `x` runs to the right, and `y` down.
pub type Coords = Vector2<f32>;

/// A plain colour beyond the picture gives a frame to a grid that was cropped without one.
const OUTSIDE: Rgb<u8> = Rgb([128; 3]);

/// Where a pixel comes from is worked out only at the corners of tiles of this size.
const TILE: u32 = 8;

/// A warp that skips pixels would skip thin lines, so it draws on a copy of about the right size.
pub struct Photo {
    /// Each is half as wide as the one before.
    sizes: Vec<RgbImage>,
}

impl Photo {
    pub fn new(picture: RgbImage) -> Self {
        let halved = |larger: &RgbImage| {
            let width = larger.width() / 2;
            let height = larger.height() / 2;
            let even = imageops::crop_imm(larger, 0, 0, 2 * width, 2 * height);

            Some(imageops::thumbnail(&*even, width, height))
        };

        Self {
            sizes: successors(Some(picture), halved).take(3).collect(),
        }
    }

    pub fn whole(&self) -> &RgbImage {
        &self.sizes[0]
    }

    /// A square picture, each of whose pixels comes from the spot that `source` gives for it.
    pub fn lift(&self, side: u32, source: impl Fn(Coords) -> Coords) -> RgbImage {
        let middle = Coords::repeat(side as f32 / 2.0);
        let stride = (source(middle + Coords::x()) - source(middle)).norm();

        let halvings = (stride.log2().round() as usize).min(self.sizes.len() - 1);
        let shrinkage = (1 << halvings) as f32;

        let picture = &self.sizes[halvings];

        // A pixel's middle is half a pixel from the corner that its coordinates name.
        let source_of = |x: u32, y: u32| {
            let middle = Coords::new(x as f32, y as f32).add_scalar(0.5);
            (source(middle) / shrinkage).add_scalar(-0.5)
        };

        let mut flat = RgbImage::new(side, side);
        let starts = (0..side).step_by(TILE as usize);

        for (top, left) in iproduct!(starts.clone(), starts) {
            let origin = source_of(left, top);
            let right = (source_of(left + TILE, top) - origin) / TILE as f32;
            let down = (source_of(left, top + TILE) - origin) / TILE as f32;

            for y in top..side.min(top + TILE) {
                for x in left..side.min(left + TILE) {
                    let along = (x - left) as f32;
                    let below = (y - top) as f32;

                    let source_x = origin.x + along * right.x + below * down.x;
                    let source_y = origin.y + along * right.y + below * down.y;

                    flat[(x, y)] = colour_at(picture, source_x, source_y).unwrap_or(OUTSIDE);
                }
            }
        }

        flat
    }
}

/// Blends the four pixels around a place. In whole numbers this is several times quicker than
/// `imageproc`'s warp, which would take most of the time of a scan.
fn colour_at(picture: &RgbImage, x: f32, y: f32) -> Option<Rgb<u8>> {
    const STEPS: u32 = 256;

    let (width, height) = picture.dimensions();
    let is_inside = x >= 0.0 && y >= 0.0 && x < (width - 1) as f32 && y < (height - 1) as f32;
    if !is_inside {
        return None;
    }

    let x = (x * STEPS as f32) as u32;
    let y = (y * STEPS as f32) as u32;

    let pair_in = |row: u32| &picture.as_raw()[3 * (row * width + x / STEPS) as usize..][..6];
    let upper = pair_in(y / STEPS);
    let lower = pair_in(y / STEPS + 1);

    let mix = |first: u32, second: u32, share: u32| first * (STEPS - share) + second * share;
    let blend = |channel: usize| {
        let across = |pair: &[u8]| mix(pair[channel].into(), pair[channel + 3].into(), x % STEPS);

        (mix(across(upper), across(lower), y % STEPS) / (STEPS * STEPS)) as u8
    };

    Some(Rgb([blend(0), blend(1), blend(2)]))
}
