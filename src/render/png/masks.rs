//! The shapes that have soft edges, each rasterised once and then kept.

use std::f32::consts::TAU;
use std::sync::{Arc, LazyLock};

use foldhash::HashMap;
use image::{GrayImage, Luma, imageops};
use imageproc::drawing::{draw_filled_circle_mut, draw_polygon_mut};
use parking_lot::RwLock;

use crate::render::font::Font;
use crate::render::geometry::{Point, Vector};

/// The coverage of a pixel that a shape fills. Four levels, from 0 to this, look smooth at any
/// size that Discord shows, and keep a theme within 256 colours.
pub const OPAQUE: u8 = 3;

/// imageproc's shapes have hard edges, so they are drawn this many times too large and then shrunk.
const OVERSAMPLING: i32 = 8;

const INSIDE: Luma<u8> = Luma([u8::MAX]);
const OUTSIDE: Luma<u8> = Luma([0]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// Its origin is the left end of the baseline.
    Glyph(Font, char),
    /// A quarter of a disc, less a smaller one of radius `hole`. Its origin is the disc's centre.
    Arc {
        corner: Corner,
        radius: i32,
        hole: i32,
    },
    /// The falling diagonal of a rectangle. Its origin is the top left.
    Strike {
        width: i32,
        height: i32,
        thickness: i32,
    },
    /// It has five points, and its origin is its centre.
    Star { radius: i32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Corner {
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

/// How much of each pixel a shape covers, from 0 to [`OPAQUE`].
#[derive(Default)]
pub struct Mask {
    pub coverage: GrayImage,
    /// Where the top left of `coverage` lies from the shape's origin.
    pub offset: Point,
}

impl Shape {
    pub fn mask(self) -> Arc<Mask> {
        // Nonet's pictures have a few hundred shapes in all, so nothing is ever evicted.
        static CACHE: LazyLock<RwLock<HashMap<Shape, Arc<Mask>>>> = LazyLock::new(RwLock::default);

        if let Some(mask) = CACHE.read().get(&self) {
            return Arc::clone(mask);
        }

        let mask = Arc::new(self.rasterise());
        CACHE.write().insert(self, Arc::clone(&mask));
        mask
    }

    fn rasterise(self) -> Mask {
        match self {
            Self::Glyph(font, symbol) => glyph(font, symbol),
            Self::Arc {
                corner,
                radius,
                hole,
            } => arc(corner, radius, hole),
            Self::Strike {
                width,
                height,
                thickness,
            } => strike(width, height, thickness),
            Self::Star { radius } => star(radius),
        }
    }
}

/// A line with round ends, whose origin is the picture's. Lines seldom recur, so none is kept.
pub fn line(start: Vector, end: Vector, width: f32) -> Mask {
    // A pixel is half covered if its middle is on the line's edge.
    let reach = width / 2.0 + 0.5;

    let left = (start.x.min(end.x) - reach).floor();
    let top = (start.y.min(end.y) - reach).floor();
    let right = (start.x.max(end.x) + reach).ceil();
    let bottom = (start.y.max(end.y) + reach).ceil();

    let cover = |x, y| {
        let middle = Vector {
            x: left + x as f32 + 0.5,
            y: top + y as f32 + 0.5,
        };

        level(reach - middle.distance_from_line(start, end))
    };

    Mask {
        coverage: GrayImage::from_fn((right - left) as u32, (bottom - top) as u32, cover),
        offset: (left as i32, top as i32),
    }
}

fn glyph(font: Font, symbol: char) -> Mask {
    let Some(outline) = font.outline(symbol) else {
        return Mask::default();
    };

    let bounds = outline.px_bounds();
    let mut coverage = GrayImage::new(bounds.width() as u32, bounds.height() as u32);
    outline.draw(|x, y, covered| coverage.put_pixel(x, y, level(covered)));

    Mask {
        coverage,
        offset: (bounds.min.x as i32, bounds.min.y as i32),
    }
}

fn arc(corner: Corner, radius: i32, hole: i32) -> Mask {
    // With the centre at the top left, what fits in the image is the bottom right quarter.
    let mut coverage = oversampled(radius, radius, |large| {
        draw_filled_circle_mut(large, (0, 0), radius * OVERSAMPLING - 1, INSIDE);
        if hole > 0 {
            draw_filled_circle_mut(large, (0, 0), hole * OVERSAMPLING - 1, OUTSIDE);
        }
    });
    let mut offset = (0, 0);

    if matches!(corner, Corner::TopLeft | Corner::BottomLeft) {
        imageops::flip_horizontal_in_place(&mut coverage);
        offset.0 = -radius;
    }
    if matches!(corner, Corner::TopLeft | Corner::TopRight) {
        imageops::flip_vertical_in_place(&mut coverage);
        offset.1 = -radius;
    }

    Mask { coverage, offset }
}

fn strike(width: i32, height: i32, thickness: i32) -> Mask {
    // A slanting band is wider from side to side than it is thick.
    let diagonal = (width as f32).hypot(height as f32);
    let breadth = (thickness * OVERSAMPLING) as f32 * diagonal / height as f32;
    let half = (breadth / 2.0).round() as i32;

    let right = width * OVERSAMPLING;
    let bottom = height * OVERSAMPLING;
    let band = [
        (-half, 0),
        (half, 0),
        (right + half, bottom),
        (right - half, bottom),
    ];
    let band = band.map(|(x, y)| imageproc::point::Point::new(x, y));

    Mask {
        coverage: oversampled(width, height, |large| {
            draw_polygon_mut(large, &band, INSIDE)
        }),
        offset: (0, 0),
    }
}

fn star(radius: i32) -> Mask {
    const CORNERS: u8 = 10;
    const DEPTH_OF_NOTCHES: f32 = 0.5;

    let outer = (radius * OVERSAMPLING) as f32;
    let corner = |index: u8| {
        let reach = if index.is_multiple_of(2) {
            outer
        } else {
            outer * DEPTH_OF_NOTCHES
        };
        let (sine, cosine) = (TAU * f32::from(index) / f32::from(CORNERS)).sin_cos();

        imageproc::point::Point::new(
            (outer + reach * sine) as i32,
            (outer - reach * cosine) as i32,
        )
    };
    let outline: Vec<_> = (0..CORNERS).map(corner).collect();

    Mask {
        coverage: oversampled(2 * radius, 2 * radius, |large| {
            draw_polygon_mut(large, &outline, INSIDE)
        }),
        offset: (-radius, -radius),
    }
}

/// Has `draw` fill a larger image, and returns how much of each real pixel that covers.
fn oversampled(width: i32, height: i32, draw: impl FnOnce(&mut GrayImage)) -> GrayImage {
    let mut large = GrayImage::new(
        (width * OVERSAMPLING) as u32,
        (height * OVERSAMPLING) as u32,
    );
    draw(&mut large);

    let mut coverage = imageops::thumbnail(&large, width as u32, height as u32);
    for pixel in coverage.pixels_mut() {
        *pixel = level(f32::from(pixel[0]) / f32::from(u8::MAX));
    }

    coverage
}

/// Rounds a share from 0 to 1 to one of the levels.
fn level(share: f32) -> Luma<u8> {
    Luma([(share.clamp(0.0, 1.0) * f32::from(OPAQUE)).round() as u8])
}
