//! One page, as a surface.

use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Name, Str};

use crate::render::colour::Colour;
use crate::render::font::{Font, Weight};
use crate::render::geometry::{Point, Rect, Vector};
use crate::render::surface::Surface;

/// Its units are points, and they run from the top left as a picture's do.
pub struct Page {
    pub width: i32,
    pub height: i32,
    pub content: Content,
}

impl Page {
    pub fn new((width, height): (i32, i32)) -> Self {
        // PDF's own origin is at the bottom left, so the page is flipped.
        let mut content = Content::new();
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, height as f32]);

        Self {
            width,
            height,
            content,
        }
    }

    /// Scales what `draw` puts in the square `source` to fill the square `target`.
    pub fn fit(&mut self, source: Rect, target: Rect, draw: impl FnOnce(&mut Self)) {
        let scale = target.width() as f32 / source.width() as f32;
        let across = target.left as f32 - scale * source.left as f32;
        let down = target.top as f32 - scale * source.top as f32;

        self.content.save_state();
        self.content
            .transform([scale, 0.0, 0.0, scale, across, down]);
        draw(self);
        self.content.restore_state();
    }

    fn set_colour(&mut self, Colour(channels): Colour) {
        let [red, green, blue] = channels.map(|channel| f32::from(channel) / 255.0);
        self.content.set_fill_rgb(red, green, blue);
    }

    /// Traces a rounded rectangle clockwise, a side and then a corner at a time.
    fn rounded_path(&mut self, rect: Rect, radius: i32) {
        // A Bézier curve is a quarter circle if its handles stop this share of the radius short of
        // the corner.
        const HANDLE: f32 = 0.4477;

        let [left, top, right, bottom] = sides(rect);
        let r = radius as f32;
        let h = r * HANDLE;

        let path = &mut self.content;
        path.move_to(left + r, top);
        path.line_to(right - r, top);
        path.cubic_to(right - h, top, right, top + h, right, top + r);
        path.line_to(right, bottom - r);
        path.cubic_to(right, bottom - h, right - h, bottom, right - r, bottom);
        path.line_to(left + r, bottom);
        path.cubic_to(left + h, bottom, left, bottom - h, left, bottom - r);
        path.line_to(left, top + r);
        path.cubic_to(left, top + h, left + h, top, left + r, top);
        path.close_path();
    }
}

impl Surface for Page {
    fn fill(&mut self, rect: Rect, colour: Colour) {
        let [left, top, right, bottom] = sides(rect);

        self.set_colour(colour);
        self.content.rect(left, top, right - left, bottom - top);
        self.content.fill_nonzero();
    }

    fn fill_rounded(&mut self, rect: Rect, radius: i32, colour: Colour) {
        self.set_colour(colour);
        self.rounded_path(rect, radius);
        self.content.fill_nonzero();
    }

    fn frame(&mut self, rect: Rect, radius: i32, width: i32, colour: Colour) {
        self.set_colour(colour);
        self.rounded_path(rect, radius);
        self.rounded_path(rect.grown(-width), (radius - width).max(0));
        self.content.fill_even_odd();
    }

    fn strike(&mut self, rect: Rect, width: i32, colour: Colour) {
        let [left, top, right, bottom] = sides(rect);
        let width = width as f32;

        self.set_colour(colour);
        self.content.move_to(left, top);
        self.content.line_to(left + width, top);
        self.content.line_to(right, bottom);
        self.content.line_to(right - width, bottom);
        self.content.fill_nonzero();
    }

    fn line(&mut self, start: Vector, end: Vector, width: f32, Colour(colour): Colour) {
        let [red, green, blue] = colour.map(|channel| f32::from(channel) / f32::from(u8::MAX));

        self.content.set_stroke_rgb(red, green, blue);
        self.content.set_line_width(width);
        self.content.set_line_cap(LineCapStyle::RoundCap);
        self.content.move_to(start.x, start.y);
        self.content.line_to(end.x, end.y);
        self.content.stroke();
    }

    fn text(&mut self, text: &str, (x, y): Point, font: Font, colour: Colour) {
        let glyphs: Vec<u8> = text
            .chars()
            .flat_map(|symbol| font.weight.glyph_id(symbol).to_be_bytes())
            .collect();

        self.set_colour(colour);
        self.content.begin_text();
        self.content
            .set_font(font_name(font.weight), font.size as f32);

        // The page is flipped, so the text is flipped back.
        self.content
            .set_text_matrix([1.0, 0.0, 0.0, -1.0, x as f32, y as f32]);
        self.content.show(Str(&glyphs));
        self.content.end_text();
    }
}

/// The name by which pages refer to a font.
pub const fn font_name(weight: Weight) -> Name<'static> {
    Name(match weight {
        Weight::Medium => b"Inter-Medium",
        Weight::SemiBold => b"Inter-SemiBold",
        Weight::Bold => b"Inter-Bold",
    })
}

fn sides(rect: Rect) -> [f32; 4] {
    [rect.left, rect.top, rect.right, rect.bottom].map(|side| side as f32)
}
