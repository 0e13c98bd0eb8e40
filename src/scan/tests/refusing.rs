//! Each file that gives no puzzle is refused by its cause.

use image::{ImageFormat, Rgb, RgbImage};
use proptest::prelude::*;

use super::staging::{board, file, jpeg, photo, png, screenshot};
use crate::puzzle::{Grid, Layout, Puzzle};
use crate::scan::decoding::decode;
use crate::scan::{MOST_BYTES, ScanError, read};
use crate::testing::{banked, seeded};

const FORMATS: [ImageFormat; 4] = [
    ImageFormat::Png,
    ImageFormat::Jpeg,
    ImageFormat::WebP,
    ImageFormat::Gif,
];

/// An empty grid of so many cells a side, in a margin.
fn ruled(size: u32) -> RgbImage {
    let margin = 30;
    let pitch = 480 / size;
    let span = margin..margin + size * pitch + 2;

    RgbImage::from_fn(540, 540, |x, y| {
        let is_line = |place: u32| (place - margin) % pitch < 2;
        let is_ink = span.contains(&x) && span.contains(&y) && (is_line(x) || is_line(y));

        Rgb([if is_ink { 0 } else { 255 }; 3])
    })
}

fn gradient(side: u32) -> RgbImage {
    RgbImage::from_fn(side, side, |x, y| Rgb([x as u8, y as u8, (x * y) as u8]))
}

#[test]
fn a_killer_is_refused_on_a_screen_and_on_paper() {
    for id in ["K2-0001", "MK2-0001"] {
        let killer = board(&banked(id));

        assert_eq!(
            read(&jpeg(screenshot(&killer))),
            Err(ScanError::Killer),
            "{id}"
        );
        assert_eq!(
            read(&jpeg(photo(&killer, 1))),
            Err(ScanError::Killer),
            "{id}"
        );
    }
}

#[test]
fn a_grid_of_another_size_is_refused() {
    for size in [4, 8, 12, 16] {
        assert_eq!(read(&png(ruled(size))), Err(ScanError::OtherSize), "{size}");
    }
}

#[test]
fn a_picture_without_a_puzzle_is_refused() {
    let empty = board(&Puzzle::classic(Grid::empty(Layout::Full)));

    assert_eq!(read(&png(empty)), Err(ScanError::TooFewDigits));
    for (width, height) in [(300, 200), (1, 1), (4000, 3), (61, 4000)] {
        assert_eq!(
            read(&png(RgbImage::new(width, height))),
            Err(ScanError::NoGrid)
        );
    }
}

#[test]
fn a_file_that_is_cut_short_or_no_picture_is_refused() {
    for format in FORMATS {
        let whole = file(gradient(120), format);

        assert_eq!(
            read(&whole[..whole.len() * 2 / 3]),
            Err(ScanError::Damaged),
            "{format:?}"
        );
    }
    for other in [&b""[..], b"hello", b"%PDF-1.7", b"BM and so on"] {
        assert_eq!(read(other), Err(ScanError::NotAPicture));
    }
}

#[test]
fn a_file_past_a_limit_is_refused_before_it_is_decoded() {
    assert_eq!(read(&vec![0; MOST_BYTES + 1]), Err(ScanError::TooManyBytes));

    // A GIF states its width and its height in the four bytes after its signature.
    let mut huge = file(gradient(80), ImageFormat::Gif);
    huge[6..10].fill(0x30);

    assert_eq!(read(&huge), Err(ScanError::TooManyPixels));
}

#[test]
fn a_frame_that_is_vast_is_refused_although_its_picture_is_small() {
    let mut webp = file(gradient(80), ImageFormat::WebP);
    webp.extend(b"VP8 \x0a\0\0\0\0\0\0\x9d\x01\x2a\xff\x3f\xff\x3f");

    // A GIF's frame starts with a comma, its left, its top, its width and its height.
    let mut gif = file(gradient(80), ImageFormat::Gif);
    let frame = gif.windows(9).position(|it| it == b",\0\0\0\0\x50\0\x50\0");
    gif[frame.unwrap()..][5..9].fill(0x20);

    assert_eq!(read(&webp), Err(ScanError::TooManyPixels));
    assert_eq!(read(&gif), Err(ScanError::TooManyPixels));
}

#[test]
fn a_large_jpeg_that_comes_a_colour_at_a_time_is_refused() {
    let mut jpeg = file(gradient(80), ImageFormat::Jpeg);
    let start_of = |marker| jpeg.windows(2).position(|it| it == [0xFF, marker]).unwrap();
    let frame = start_of(0xC0);
    let scan = start_of(0xDA);

    // That makes it 38 megapixels, and leaves one colour in its first pass.
    jpeg[frame..][5..9].fill(0x18);
    jpeg.splice(scan + 2..scan + 11, [0, 8, 1, 1, 0]);

    assert_eq!(read(&jpeg), Err(ScanError::TooManyPixels));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_damaged_file_gives_an_error_or_a_picture_of_a_workable_size(
        format in prop::sample::select(&FORMATS[..]),
        damage in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..6),
    ) {
        let mut bytes = file(gradient(64), format);
        for (place, byte) in damage {
            *place.get_mut(&mut bytes) = byte;
        }

        if let Ok(picture) = decode(&bytes) {
            prop_assert!(picture.width() * picture.height() <= 2_100_000);
        }
    }
}
