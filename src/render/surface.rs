use super::font::Font;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 3]);

pub const fn rgb(hex: u32) -> Colour {
    let [_, red, green, blue] = hex.to_be_bytes();
    Colour([red, green, blue])
}

/// In pixels from the top left; `right` and `bottom` lie just outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    pub const fn new(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self {
            left,
            top,
            right: left + width,
            bottom: top + height,
        }
    }

    pub const fn around((x, y): (i32, i32), width: i32, height: i32) -> Self {
        Self::new(x - width / 2, y - height / 2, width, height)
    }

    pub const fn width(self) -> i32 {
        self.right - self.left
    }

    pub const fn height(self) -> i32 {
        self.bottom - self.top
    }

    pub const fn centre(self) -> (i32, i32) {
        ((self.left + self.right) / 2, (self.top + self.bottom) / 2)
    }

    pub const fn grown(self, by: i32) -> Self {
        Self {
            left: self.left - by,
            top: self.top - by,
            right: self.right + by,
            bottom: self.bottom + by,
        }
    }

    /// Mirrored in the diagonal, so that rows become columns.
    pub const fn transposed(self) -> Self {
        Self {
            left: self.top,
            top: self.left,
            right: self.bottom,
            bottom: self.right,
        }
    }

    pub fn overlap(self, other: Self) -> Option<Self> {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        let (right, bottom) = (self.right.min(other.right), self.bottom.min(other.bottom));
        (left < right && top < bottom).then_some(Self {
            left,
            top,
            right,
            bottom,
        })
    }
}

pub trait Surface {
    fn fill(&mut self, rect: Rect, colour: Colour);
    fn fill_rounded(&mut self, rect: Rect, radius: i32, colour: Colour);
    /// A border of `width` just inside `rect`.
    fn frame(&mut self, rect: Rect, radius: i32, width: i32, colour: Colour);
    /// A line from the top left of `rect` to its bottom right.
    fn strike(&mut self, rect: Rect, width: i32, colour: Colour);
    /// ASCII text, from the left end of its baseline.
    fn text(&mut self, text: &str, origin: (i32, i32), font: Font, colour: Colour);

    /// Text whose capitals and digits are centred on a point.
    fn text_centred(&mut self, text: &str, (x, y): (i32, i32), font: Font, colour: Colour) {
        self.text(
            text,
            (x - font.width(text) / 2, y + font.cap_height() / 2),
            font,
            colour,
        );
    }

    /// Text up to the right end of its baseline.
    fn text_ending(&mut self, text: &str, (x, y): (i32, i32), font: Font, colour: Colour) {
        self.text(text, (x - font.width(text), y), font, colour);
    }
}
