//! A vector surface, and the PDF file that holds its pages.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Ref, Str, TextStr};

use super::font::{CAP_HEIGHT, Font, Weight};
use super::surface::{Colour, Rect, Surface};

const IDENTITY: SystemInfo = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};

/// Its units are points, and run from the top left as a picture's do.
pub struct Page {
    size: (i32, i32),
    content: Content,
}

impl Page {
    pub fn new(size: (i32, i32)) -> Self {
        let mut content = Content::new();
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, size.1 as f32]);
        Self { size, content }
    }

    /// Scales what `draw` puts in the square `source` to fill the square `target`.
    pub fn fit(&mut self, source: Rect, target: Rect, draw: impl FnOnce(&mut Self)) {
        let scale = target.width() as f32 / source.width() as f32;
        let shift = |to: i32, from: i32| to as f32 - scale * from as f32;
        let (x, y) = (
            shift(target.left, source.left),
            shift(target.top, source.top),
        );
        self.content
            .save_state()
            .transform([scale, 0.0, 0.0, scale, x, y]);
        draw(self);
        self.content.restore_state();
    }

    fn ink(&mut self, Colour(channels): Colour) -> &mut Content {
        let [red, green, blue] = channels.map(|channel| f32::from(channel) / 255.0);
        self.content.set_fill_rgb(red, green, blue)
    }

    fn rounded_path(&mut self, rect: Rect, radius: i32) {
        /// How far short of a corner a Bézier handle stops to draw a quarter circle.
        const HANDLE: f32 = 0.4477;
        let [left, top, right, bottom, r] =
            [rect.left, rect.top, rect.right, rect.bottom, radius].map(|n| n as f32);
        let (h, path) = (r * HANDLE, &mut self.content);
        path.move_to(left + r, top)
            .line_to(right - r, top)
            .cubic_to(right - h, top, right, top + h, right, top + r);
        path.line_to(right, bottom - r).cubic_to(
            right,
            bottom - h,
            right - h,
            bottom,
            right - r,
            bottom,
        );
        path.line_to(left + r, bottom).cubic_to(
            left + h,
            bottom,
            left,
            bottom - h,
            left,
            bottom - r,
        );
        path.line_to(left, top + r)
            .cubic_to(left, top + h, left + h, top, left + r, top)
            .close_path();
    }
}

impl Surface for Page {
    fn fill(&mut self, rect: Rect, colour: Colour) {
        self.ink(colour)
            .rect(
                rect.left as f32,
                rect.top as f32,
                rect.width() as f32,
                rect.height() as f32,
            )
            .fill_nonzero();
    }

    fn fill_rounded(&mut self, rect: Rect, radius: i32, colour: Colour) {
        self.ink(colour);
        self.rounded_path(rect, radius);
        self.content.fill_nonzero();
    }

    fn frame(&mut self, rect: Rect, radius: i32, width: i32, colour: Colour) {
        self.ink(colour);
        self.rounded_path(rect, radius);
        self.rounded_path(rect.grown(-width), (radius - width).max(0));
        self.content.fill_even_odd();
    }

    fn strike(&mut self, rect: Rect, width: i32, colour: Colour) {
        let [left, top, right, bottom, width] =
            [rect.left, rect.top, rect.right, rect.bottom, width].map(|n| n as f32);
        let path = self
            .ink(colour)
            .move_to(left, top)
            .line_to(left + width, top);
        path.line_to(right, bottom)
            .line_to(right - width, bottom)
            .fill_nonzero();
    }

    fn text(&mut self, text: &str, (x, y): (i32, i32), Font(weight, size): Font, colour: Colour) {
        let glyphs: Vec<u8> = text
            .chars()
            .flat_map(|symbol| weight.glyph_id(symbol).to_be_bytes())
            .collect();
        let content = self
            .ink(colour)
            .begin_text()
            .set_font(font_name(weight), size as f32);
        content
            .set_text_matrix([1.0, 0.0, 0.0, -1.0, x as f32, y as f32])
            .show(Str(&glyphs))
            .end_text();
    }
}

pub fn document(title: &str, pages: Vec<Page>) -> Vec<u8> {
    let (mut pdf, mut ids) = (Pdf::new(), Ref::new(1));
    let (catalog, tree, info) = (ids.bump(), ids.bump(), ids.bump());
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(info)
        .title(TextStr(title))
        .creator(TextStr("Nonet"));
    let fonts = Weight::ALL.map(|weight| (font_name(weight), embed(&mut pdf, &mut ids, weight)));
    let mut kids = Vec::new();
    for Page {
        size: (width, height),
        content,
    } in pages
    {
        let (id, stream) = (ids.bump(), ids.bump());
        let mut page = pdf.page(id);
        page.parent(tree)
            .media_box(pdf_writer::Rect::new(0.0, 0.0, width as f32, height as f32))
            .contents(stream);
        page.resources().fonts().pairs(fonts);
        page.finish();
        pdf.stream(stream, &deflate(&content.finish()))
            .filter(Filter::FlateDecode);
        kids.push(id);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.finish()
}

const fn font_name(weight: Weight) -> Name<'static> {
    Name(match weight {
        Weight::Medium => b"Inter-Medium",
        Weight::SemiBold => b"Inter-SemiBold",
        Weight::Bold => b"Inter-Bold",
    })
}

/// Embeds the font, with the map back to characters that lets its text be searched and copied.
fn embed(pdf: &mut Pdf, ids: &mut Ref, weight: Weight) -> Ref {
    let [font, glyphs, descriptor, file, unicode] = [(); 5].map(|()| ids.bump());
    let name = font_name(weight);
    pdf.type0_font(font)
        .base_font(name)
        .encoding_predefined(Name(b"Identity-H"))
        .descendant_font(glyphs)
        .to_unicode(unicode);

    let mut characters = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
    let mut cid_font = pdf.cid_font(glyphs);
    cid_font
        .subtype(CidFontType::Type0)
        .base_font(name)
        .system_info(IDENTITY)
        .font_descriptor(descriptor);
    let mut widths = cid_font.widths();
    for symbol in ' '..='~' {
        widths.consecutive(weight.glyph_id(symbol), [1000.0 * weight.advance(symbol)]);
        characters.pair(weight.glyph_id(symbol), symbol);
    }
    widths.finish();
    cid_font.finish();
    pdf.cmap(unicode, &characters.finish());

    let bounds = pdf_writer::Rect::new(-100.0, -250.0, 1100.0, 970.0);
    (pdf.font_descriptor(descriptor)
        .name(name)
        .flags(FontFlags::NON_SYMBOLIC)
        .bbox(bounds)
        .italic_angle(0.0))
    .ascent(bounds.y2)
    .descent(bounds.y1)
    .cap_height(1000.0 * CAP_HEIGHT)
    .stem_v(100.0)
    .font_file3(file);
    pdf.stream(file, &deflate(weight.file()))
        .filter(Filter::FlateDecode)
        .pair(Name(b"Subtype"), Name(b"OpenType"));
    font
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder
        .write_all(bytes)
        .and_then(|()| encoder.finish())
        .expect("memory takes any write")
}
