//! Draws a puzzle as a screen or a camera would show it.

use std::io::Cursor;

use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageFormat, Rgb, RgbImage};
use imageproc::geometric_transformations::{Border, Interpolation, Projection, warp};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::model::Language;
use crate::puzzle::Puzzle;
use crate::render;
use crate::view::{GridView, Theme};

const SIDE: u32 = 500;

pub fn board_of(view: &GridView, theme: Theme) -> RgbImage {
    let png = render::grid_picture(Language::ENGLISH, view, theme).png;
    let full = image::load_from_memory(&png).unwrap().into_rgb8();

    imageops::resize(&full, SIDE, SIDE, FilterType::Triangle)
}

pub fn board(puzzle: &Puzzle) -> RgbImage {
    board_of(&GridView::plain(puzzle, puzzle.givens()), Theme::Light)
}

/// A 9x9 of 50 pixels a cell, with `gap` pixels between its boxes and only the ink that is asked for.
pub fn restyled(puzzle: &Puzzle, gap: u32, is_ink: impl Fn(u32, u32) -> bool) -> RgbImage {
    const MARGIN: u32 = 40;

    // Nonet's own picture has labels on two sides of its grid.
    let grid = imageops::crop_imm(&board(puzzle), 25, 25, 469, 469).to_image();
    let grid = imageops::resize(&grid, 450, 450, FilterType::Triangle);

    let mut picture = RgbImage::from_pixel(560, 560, Rgb([255; 3]));
    let moved = |place: u32| MARGIN + place + gap * (place / 150);
    let is_inside_cell = |place: u32| (6..44).contains(&(place % 50));

    for (x, y, &pixel) in grid.enumerate_pixels() {
        if is_ink(x, y) {
            picture[(moved(x), moved(y))] = Rgb([60; 3]);
        } else if is_inside_cell(x) && is_inside_cell(y) {
            picture[(moved(x), moved(y))] = pixel;
        }
    }

    picture
}

/// The board in the middle of a tall screen.
pub fn screenshot(board: &RgbImage) -> RgbImage {
    let mut screen = RgbImage::from_pixel(SIDE + 40, 2 * SIDE, Rgb([49, 51, 56]));
    imageops::replace(&mut screen, board, 20, 200);

    screen
}

/// The board on a table, seen at a slant, in uneven light and with grain.
pub fn photo(board: &RgbImage, seed: u64) -> RgbImage {
    let mut random = StdRng::seed_from_u64(seed);
    let table = Rgb([120, 100, 80]);

    let mut scene = RgbImage::from_pixel(SIDE + 200, SIDE + 200, table);
    imageops::replace(&mut scene, board, 100, 100);

    let corners = [
        (100.0, 100.0),
        (600.0, 100.0),
        (600.0, 600.0),
        (100.0, 600.0),
    ];
    let mut nudge = || random.random_range(-45.0..45.0);
    let moved = corners.map(|(x, y)| (x + nudge(), y + nudge()));

    let slant = Projection::from_control_points(corners, moved).unwrap();
    let mut photo = warp(
        &scene,
        slant,
        Interpolation::Bilinear,
        Border::Constant(table),
    );

    for (x, _, pixel) in photo.enumerate_pixels_mut() {
        let light = 0.55 + x as f32 / 2000.0 + random.random_range(-0.03..0.03);
        pixel.0 = pixel.0.map(|channel| (f32::from(channel) * light) as u8);
    }

    photo
}

pub fn file(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.into().write_to(&mut file, format).unwrap();

    file.into_inner()
}

pub fn png(picture: impl Into<DynamicImage>) -> Vec<u8> {
    file(picture, ImageFormat::Png)
}

pub fn jpeg(picture: RgbImage) -> Vec<u8> {
    file(picture, ImageFormat::Jpeg)
}
