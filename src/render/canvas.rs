//! A picture as one palette index for each pixel, which is a quarter of the bytes for the PNG encoder.

use super::font::{Font, OPAQUE, level};
use super::surface::{Colour, Rect, Surface};

/// For one ink: by the colour beneath and the coverage, the index of the blend.
type Blends = [[Option<u8>; OPAQUE as usize + 1]; 256];

pub struct Canvas {
    area: Rect,
    pixels: Vec<u8>,
    palette: Vec<Colour>,
    inks: Vec<(Colour, Blends)>,
}

impl Canvas {
    pub fn new(width: i32, height: i32, background: Colour) -> Self {
        let pixels = vec![0; (width * height) as usize];
        Self { area: Rect::new(0, 0, width, height), pixels, palette: vec![background], inks: Vec::new() }
    }

    pub fn into_png(self) -> Vec<u8> {
        let mut png = Vec::with_capacity(self.pixels.len() / 14);
        let mut encoder = png::Encoder::new(&mut png, self.area.width() as u32, self.area.height() as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette.iter().flat_map(|colour| colour.0).collect::<Vec<_>>());
        encoder.set_deflate_compression(png::DeflateCompression::Level(2));
        encoder.set_filter(png::Filter::NoFilter);
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&self.pixels));
        written.expect("the pixels match the header, and memory takes any write");
        png
    }

    /// The index of `colour`; once the palette is full, that of the nearest.
    fn index_of(&mut self, colour: Colour) -> u8 {
        let known = self.palette.iter().position(|&known| known == colour);
        if known.is_none() && self.palette.len() < 256 {
            self.palette.push(colour);
            return (self.palette.len() - 1) as u8;
        }
        let distance = |index: &usize| {
            (0..3).map(|c| u32::from(self.palette[*index].0[c].abs_diff(colour.0[c]))).sum::<u32>()
        };
        known.or_else(|| (0..self.palette.len()).min_by_key(distance)).unwrap_or(0) as u8
    }

    /// Blends `colour` into `rect`, by each pixel's `coverage`.
    fn paint(&mut self, rect: Rect, colour: Colour, coverage: impl Fn(i32, i32) -> u8) {
        let Some(rect) = rect.overlap(self.area) else { return };
        let ink = self.inks.iter().position(|(known, _)| *known == colour).unwrap_or_else(|| {
            self.inks.push((colour, [[None; _]; _]));
            self.inks.len() - 1
        });
        for y in rect.top..rect.bottom {
            for x in rect.left..rect.right {
                let covered = coverage(x, y);
                if covered > 0 {
                    let offset = (y * self.area.width() + x) as usize;
                    self.pixels[offset] = self.blend(ink, self.pixels[offset].into(), covered);
                }
            }
        }
    }

    fn blend(&mut self, ink: usize, beneath: usize, covered: u8) -> u8 {
        if let Some(index) = self.inks[ink].1[beneath][usize::from(covered)] {
            return index;
        }
        let (Colour(over), Colour(under)) = (self.inks[ink].0, self.palette[beneath]);
        let mix = |c: usize| {
            u16::from(over[c]) * u16::from(covered) + u16::from(under[c]) * u16::from(OPAQUE - covered)
        };
        let index = self.index_of(Colour([0, 1, 2].map(|channel| (mix(channel) / u16::from(OPAQUE)) as u8)));
        *self.inks[ink].1[beneath][usize::from(covered)].insert(index)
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

impl Surface for Canvas {
    fn fill(&mut self, rect: Rect, colour: Colour) {
        let Some(rect) = rect.overlap(self.area) else { return };
        let index = self.index_of(colour);
        let rows = self.pixels.chunks_exact_mut(self.area.width() as usize);
        for row in rows.take(rect.bottom as usize).skip(rect.top as usize) {
            row[rect.left as usize..rect.right as usize].fill(index);
        }
    }

    fn fill_rounded(&mut self, rect: Rect, radius: i32, colour: Colour) {
        self.fill(Rect { top: rect.top + radius, bottom: rect.bottom - radius, ..rect }, colour);
        self.fill(Rect { left: rect.left + radius, right: rect.right - radius, ..rect }, colour);
        self.corners(rect, radius, None, colour);
    }

    fn frame(&mut self, rect: Rect, radius: i32, width: i32, colour: Colour) {
        let (straight, inside) = (rect.grown(-radius), rect.grown(-width));
        self.fill(Rect { top: rect.top, bottom: inside.top, ..straight }, colour);
        self.fill(Rect { top: inside.bottom, bottom: rect.bottom, ..straight }, colour);
        self.fill(Rect { left: rect.left, right: inside.left, ..straight }, colour);
        self.fill(Rect { left: inside.right, right: rect.right, ..straight }, colour);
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
            let (left, top) = (pen.round() as i32 + glyph.bounds.left, baseline + glyph.bounds.top);
            let coverage = |x, y| glyph.coverage[((y - top) * width + x - left) as usize];
            self.paint(Rect::new(left, top, width, glyph.bounds.height()), colour, coverage);
            pen += font.advance(symbol);
        }
    }
}
