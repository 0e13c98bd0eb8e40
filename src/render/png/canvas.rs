//! A surface of pixels.

use image::{GenericImage, GrayImage, Luma};
use imageproc::drawing::draw_filled_rect_mut;

use super::colours::Colours;
use super::encoder::{FILTER_COLUMNS, encode};
use super::masks::{self, Corner, Mask, Shape};
use crate::render::colour::Colour;
use crate::render::font::Font;
use crate::render::geometry::{Point, Rect, Vector};
use crate::render::surface::Surface;

/// A rectangle that is at least this wide is filled faster by copying its first row downwards.
const WORTH_COPYING: i32 = 16;

pub struct Canvas {
    area: Rect,
    /// Each pixel is an index into `colours`.
    image: GrayImage,
    colours: Colours,
}

impl Canvas {
    pub fn new(width: i32, height: i32, background: Colour) -> Self {
        // A new image is all zeros, so the first colour in the palette is its background.
        let mut colours = Colours::default();
        colours.index_of(background);

        Self {
            area: Rect::new(0, 0, width, height),
            image: GrayImage::new((FILTER_COLUMNS + width) as u32, height as u32),
            colours,
        }
    }

    pub fn into_png(self) -> Vec<u8> {
        encode(&self.image, self.colours.palette()).expect("memory takes any write")
    }

    fn stamp(&mut self, shape: Shape, origin: Point, colour: Colour) {
        self.blend(&shape.mask(), origin, colour);
    }

    /// imageproc cannot do this, since a blend of two indices is a third colour.
    fn blend(&mut self, mask: &Mask, (x, y): Point, colour: Colour) {
        let (width, height) = mask.coverage.dimensions();
        let whole = Rect::new(
            x + mask.offset.0,
            y + mask.offset.1,
            width as i32,
            height as i32,
        );
        let Some(visible) = whole.overlap(self.area) else {
            return;
        };

        let mut ink = self.colours.ink(colour);
        let image_width = self.image.width() as i32;
        let pixels: &mut [u8] = &mut self.image;
        let length = visible.width() as usize;

        for y in visible.top..visible.bottom {
            let in_image = y * image_width + FILTER_COLUMNS + visible.left;
            let in_mask = (y - whole.top) * whole.width() + (visible.left - whole.left);

            let row = &mut pixels[in_image as usize..][..length];
            let coverages = &mask.coverage.as_raw()[in_mask as usize..][..length];
            for (pixel, &coverage) in row.iter_mut().zip(coverages) {
                *pixel = ink.over(*pixel, coverage);
            }
        }
    }

    /// Rounds off `rect` with four arcs, each `width` thick.
    fn corners(&mut self, rect: Rect, radius: i32, width: i32, colour: Colour) {
        let Rect {
            left,
            top,
            right,
            bottom,
        } = rect.grown(-radius);
        let centres = [
            (Corner::TopLeft, (left, top)),
            (Corner::TopRight, (right, top)),
            (Corner::BottomLeft, (left, bottom)),
            (Corner::BottomRight, (right, bottom)),
        ];

        let hole = radius - width;
        for (corner, centre) in centres {
            self.stamp(
                Shape::Arc {
                    corner,
                    radius,
                    hole,
                },
                centre,
                colour,
            );
        }
    }
}

impl Surface for Canvas {
    fn fill(&mut self, rect: Rect, colour: Colour) {
        let Some(rect) = rect.overlap(self.area) else {
            return;
        };

        // imageproc sets one pixel at a time, which is slow for the million pixels of a board.
        let height = rect.height() as u32;
        let mut rows_filled = if rect.width() < WORTH_COPYING {
            height
        } else {
            1
        };

        let left = FILTER_COLUMNS + rect.left;
        let width = rect.width() as u32;
        let drawn = imageproc::rect::Rect::at(left, rect.top).of_size(width, rows_filled);
        draw_filled_rect_mut(
            &mut self.image,
            drawn,
            Luma([self.colours.index_of(colour)]),
        );

        while rows_filled < height {
            let filled = image::math::Rect {
                x: left as u32,
                y: rect.top as u32,
                width,
                height: rows_filled.min(height - rows_filled),
            };
            self.image
                .copy_within(filled, filled.x, filled.y + rows_filled);
            rows_filled += filled.height;
        }
    }

    fn fill_rounded(&mut self, rect: Rect, radius: i32, colour: Colour) {
        let centres = rect.grown(-radius);

        self.fill(rect.with_rows(centres.top, centres.bottom), colour);
        self.fill(rect.with_columns(centres.left, centres.right), colour);
        self.corners(rect, radius, radius, colour);
    }

    fn frame(&mut self, rect: Rect, radius: i32, width: i32, colour: Colour) {
        let centres = rect.grown(-radius);
        let inside = rect.grown(-width);

        self.fill(centres.with_rows(rect.top, inside.top), colour);
        self.fill(centres.with_rows(inside.bottom, rect.bottom), colour);
        self.fill(centres.with_columns(rect.left, inside.left), colour);
        self.fill(centres.with_columns(inside.right, rect.right), colour);
        self.corners(rect, radius, width, colour);
    }

    fn strike(&mut self, rect: Rect, thickness: i32, colour: Colour) {
        let shape = Shape::Strike {
            width: rect.width(),
            height: rect.height(),
            thickness,
        };
        self.stamp(shape, (rect.left, rect.top), colour);
    }

    fn line(&mut self, start: Vector, end: Vector, width: f32, colour: Colour) {
        self.blend(&masks::line(start, end, width), (0, 0), colour);
    }

    fn text(&mut self, text: &str, (left, baseline): Point, font: Font, colour: Colour) {
        let mut pen = left as f32;

        for symbol in text.chars() {
            self.stamp(
                Shape::Glyph(font, symbol),
                (pen.round() as i32, baseline),
                colour,
            );
            pen += font.advance(symbol);
        }
    }
}
