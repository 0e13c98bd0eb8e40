//! Writing an image of palette indices as a PNG, which `image`'s own encoder cannot do.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use image::GrayImage;

use crate::render::colour::Colour;

/// PNG starts each row with a byte that names its filter, and 0 means none. An image that has this
/// many columns of zeros on its left is thus ready to deflate, with no copy.
pub const FILTER_COLUMNS: i32 = 1;

/// Higher levels save few bytes on a board, and take much longer.
const COMPRESSION: Compression = Compression::new(2);

/// `image` must start with the [`FILTER_COLUMNS`], which are not part of the picture.
pub fn encode(image: &GrayImage, palette: &[Colour]) -> Result<Vec<u8>, png::EncodingError> {
    // Deflating all the rows in one call is much faster than the encoder's way, a row at a time.
    let likely_size = image.len() / 12;
    let mut deflater = ZlibEncoder::new(Vec::with_capacity(likely_size), COMPRESSION);
    deflater.write_all(image.as_raw())?;
    let pixels = deflater.finish()?;

    let palette: Vec<u8> = palette.iter().flat_map(|colour| colour.0).collect();
    let width = image.width() - FILTER_COLUMNS as u32;

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, image.height());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette);
    encoder
        .write_header()?
        .write_chunk(png::chunk::IDAT, &pixels)?;

    Ok(file)
}
