//! One thing that is drawn on a canvas, and how it becomes pixels.

use std::hash::{BuildHasher, Hash};
use std::sync::{Arc, LazyLock};

use foldhash::quality::RandomState;
use image::GrayImage;

use super::colours::Colours;
use super::encoder::FILTER_COLUMNS;
use super::masks::Mask;
use crate::render::colour::Colour;
use crate::render::geometry::Rect;

pub struct Mark {
    pub area: Rect,
    pub colour: Colour,
    /// How much of each pixel of `area` it covers. With no mask, it covers them all.
    pub mask: Option<Arc<Mask>>,
    /// A hash of all the above, by which the same mark is known in another picture.
    pub fingerprint: u64,
}

impl Mark {
    /// Draws the part of it that lies in `window`, which is the area of the picture that `image`
    /// shows. `index` is that of its colour.
    pub fn draw(&self, image: &mut GrayImage, window: Rect, index: u8, colours: &Colours) {
        let Some(visible) = self.area.overlap(window) else {
            return;
        };

        let row_length = image.width() as usize;
        let left = (FILTER_COLUMNS + visible.left - window.left) as usize;
        let width = visible.width() as usize;

        let rows = image
            .chunks_exact_mut(row_length)
            .skip((visible.top - window.top) as usize)
            .take(visible.height() as usize)
            .map(|row| &mut row[left..left + width]);

        let Some(mask) = &self.mask else {
            return rows.for_each(|row| row.fill(index));
        };

        let hidden_columns = (visible.left - self.area.left) as usize;
        let rows_of_mask = mask
            .coverage
            .chunks_exact(self.area.width() as usize)
            .skip((visible.top - self.area.top) as usize);

        // imageproc cannot blend these pixels, since a blend of two indices is a third colour.
        let blends = colours.blends_with(index);
        for (row, coverages) in rows.zip(rows_of_mask) {
            for (pixel, &coverage) in row.iter_mut().zip(&coverages[hidden_columns..]) {
                *pixel = blends[usize::from(*pixel)][usize::from(coverage)];
            }
        }
    }
}

/// Things with the same fingerprint are the same, but for a chance of about 1 in 2⁶⁴.
///
/// The hash has a random key, and no fingerprint ever leaves the process.
pub fn fingerprint(thing: impl Hash) -> u64 {
    static KEY: LazyLock<RandomState> = LazyLock::new(RandomState::default);

    KEY.hash_one(thing)
}
