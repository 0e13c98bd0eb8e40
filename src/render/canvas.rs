//! A picture as one palette index for each pixel, which is a quarter of the bytes for the PNG encoder.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;

use super::font::{Font, OPAQUE, level};
use super::surface::{Colour, Rect, Surface};

/// For one ink: by the colour beneath and the coverage, the index of the blend.
type Blends = [[Option<u8>; OPAQUE as usize + 1]; 256];

pub struct Canvas {
    area: Rect,
    /// As PNG lays them out: each row follows a 0, which says that it is not filtered.
    rows: Vec<u8>,
    colours: Colours,
}

struct Colours {
    palette: Vec<Colour>,
    inks: Vec<(Colour, Blends)>,
}

impl Colours {
    /// The index of `colour`; once the palette is full, that of the nearest.
    fn index_of(&mut self, colour: Colour) -> u8 {
        let known = self.palette.iter().position(|&known| known == colour);
        if known.is_none() && self.palette.len() < 256 {
            self.palette.push(colour);
            return (self.palette.len() - 1) as u8;
        }
        let distance = |index: &usize| {
            (0..3)
                .map(|c| u32::from(self.palette[*index].0[c].abs_diff(colour.0[c])))
                .sum::<u32>()
        };
        known
            .or_else(|| (0..self.palette.len()).min_by_key(distance))
            .unwrap_or(0) as u8
    }

    fn ink(&mut self, colour: Colour) -> usize {
        self.inks
            .iter()
            .position(|(known, _)| *known == colour)
            .unwrap_or_else(|| {
                self.inks.push((colour, [[None; _]; _]));
                self.inks.len() - 1
            })
    }

    #[inline]
    fn blend(&mut self, ink: usize, beneath: u8, covered: u8) -> u8 {
        let known = self.inks[ink].1[usize::from(beneath)][usize::from(covered)];
        known.unwrap_or_else(|| self.mix(ink, beneath.into(), covered))
    }

    #[cold]
    fn mix(&mut self, ink: usize, beneath: usize, covered: u8) -> u8 {
        let (Colour(over), Colour(under)) = (self.inks[ink].0, self.palette[beneath]);
        let mix = |c: usize| {
            u16::from(over[c]) * u16::from(covered)
                + u16::from(under[c]) * u16::from(OPAQUE - covered)
        };
        let index = self.index_of(Colour(
            [0, 1, 2].map(|channel| (mix(channel) / u16::from(OPAQUE)) as u8),
        ));
        *self.inks[ink].1[beneath][usize::from(covered)].insert(index)
    }
}

impl Canvas {
    pub fn new(width: i32, height: i32, background: Colour) -> Self {
        let (area, rows) = (
            Rect::new(0, 0, width, height),
            vec![0; ((1 + width) * height) as usize],
        );
        Self {
            area,
            rows,
            colours: Colours {
                palette: vec![background],
                inks: Vec::new(),
            },
        }
    }

    pub fn into_png(self) -> Vec<u8> {
        self.encode().expect("memory takes any write")
    }

    /// Deflating all the rows in one call is much faster than the encoder's own way, a row at a time.
    fn encode(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut deflater = ZlibEncoder::new(
            Vec::with_capacity(self.rows.len() / 12),
            Compression::new(2),
        );
        deflater.write_all(&self.rows)?;
        let mut png = Vec::new();
        let mut encoder = png::Encoder::new(
            &mut png,
            self.area.width() as u32,
            self.area.height() as u32,
        );
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(
            self.colours
                .palette
                .iter()
                .flat_map(|colour| colour.0)
                .collect::<Vec<_>>(),
        );
        encoder
            .write_header()?
            .write_chunk(png::chunk::IDAT, &deflater.finish()?)?;
        Ok(png)
    }

    /// Blends `colour` into `rect`, by each pixel's `coverage`.
    fn paint(&mut self, rect: Rect, colour: Colour, coverage: impl Fn(i32, i32) -> u8) {
        let Some(rect) = rect.overlap(self.area) else {
            return;
        };
        let ink = self.colours.ink(colour);
        for (row, y) in pixels(&mut self.rows, self.area, rect).zip(rect.top..) {
            // No branch on the coverage: a blend with none is the colour beneath.
            for (pixel, x) in row.iter_mut().zip(rect.left..) {
                *pixel = self.colours.blend(ink, *pixel, coverage(x, y));
            }
        }
    }

    /// Paints the four corners of `rect`, between `inner` and `radius` from each corner's centre.
    fn corners(&mut self, rect: Rect, radius: i32, inner: Option<i32>, colour: Colour) {
        let centres = rect.grown(-radius);
        for (left, x0) in [(rect.left, centres.left), (centres.right, centres.right)] {
            for (top, y0) in [(rect.top, centres.top), (centres.bottom, centres.bottom)] {
                self.paint(Rect::new(left, top, radius, radius), colour, |x, y| {
                    let distance = ((x - x0) as f32 + 0.5).hypot((y - y0) as f32 + 0.5);
                    let past_inner = inner.map_or(1.0, |inner| distance - inner as f32 + 0.5);
                    level((radius as f32 - distance + 0.5).min(past_inner))
                });
            }
        }
    }
}

/// The rows of `rect`, which lies within `area`.
fn pixels(rows: &mut [u8], area: Rect, rect: Rect) -> impl Iterator<Item = &mut [u8]> {
    let stride = 1 + area.width() as usize;
    let rows =
        rows[rect.top as usize * stride..rect.bottom as usize * stride].chunks_exact_mut(stride);
    rows.map(move |row| &mut row[1 + rect.left as usize..=rect.right as usize])
}

impl Surface for Canvas {
    fn fill(&mut self, rect: Rect, colour: Colour) {
        let Some(rect) = rect.overlap(self.area) else {
            return;
        };
        let index = self.colours.index_of(colour);
        pixels(&mut self.rows, self.area, rect).for_each(|row| row.fill(index));
    }

    fn fill_rounded(&mut self, rect: Rect, radius: i32, colour: Colour) {
        self.fill(
            Rect {
                top: rect.top + radius,
                bottom: rect.bottom - radius,
                ..rect
            },
            colour,
        );
        self.fill(
            Rect {
                left: rect.left + radius,
                right: rect.right - radius,
                ..rect
            },
            colour,
        );
        self.corners(rect, radius, None, colour);
    }

    fn frame(&mut self, rect: Rect, radius: i32, width: i32, colour: Colour) {
        let (straight, inside) = (rect.grown(-radius), rect.grown(-width));
        self.fill(
            Rect {
                top: rect.top,
                bottom: inside.top,
                ..straight
            },
            colour,
        );
        self.fill(
            Rect {
                top: inside.bottom,
                bottom: rect.bottom,
                ..straight
            },
            colour,
        );
        self.fill(
            Rect {
                left: rect.left,
                right: inside.left,
                ..straight
            },
            colour,
        );
        self.fill(
            Rect {
                left: inside.right,
                right: rect.right,
                ..straight
            },
            colour,
        );
        self.corners(rect, radius, Some(radius - width), colour);
    }

    fn strike(&mut self, rect: Rect, width: i32, colour: Colour) {
        let (across, down) = (rect.width() as f32, rect.height() as f32);
        self.paint(rect, colour, |x, y| {
            let (x, y) = ((x - rect.left) as f32 + 0.5, (y - rect.top) as f32 + 0.5);
            level(width as f32 / 2.0 + 0.5 - (x * down - y * across).abs() / across.hypot(down))
        });
    }

    fn text(&mut self, text: &str, (left, baseline): (i32, i32), font: Font, colour: Colour) {
        let mut pen = left as f32;
        for symbol in text.chars() {
            let glyph = font.glyph(symbol);
            let width = glyph.bounds.width();
            let (left, top) = (
                pen.round() as i32 + glyph.bounds.left,
                baseline + glyph.bounds.top,
            );
            let coverage = |x, y| glyph.coverage[((y - top) * width + x - left) as usize];
            self.paint(
                Rect::new(left, top, width, glyph.bounds.height()),
                colour,
                coverage,
            );
            pen += font.advance(symbol);
        }
    }
}
