//! Everyone can read a board: with weak sight, without colour, or with a screen reader.

use image::{Rgb, RgbImage};
use itertools::Itertools;
use strum::IntoEnumIterator;

use crate::model::Language;
use crate::puzzle::{Cell, CellSet, Layout};
use crate::render::board::places::Places;
use crate::render::board::{outlines, tints};
use crate::render::colour::Colour;
use crate::render::geometry::Rect;
use crate::render::palette::{ON_PAINT, PAINTS, Palette};
use crate::render::{Picture, board_picture, grid_picture};
use crate::samples;
use crate::testing::{banked, cell, solution};
use crate::view::{BoardView, GridView, Theme};

/// What WCAG asks of text, at its level AA.
const LEAST_CONTRAST: f64 = 4.5;

const LONGEST_ALT_TEXT: usize = 1024;

fn decode(picture: &Picture) -> RgbImage {
    image::load_from_memory(&picture.png).unwrap().into_rgb8()
}

fn colours_within(image: &RgbImage, area: Rect) -> impl Iterator<Item = Colour> {
    let points = (area.left..area.right).cartesian_product(area.top..area.bottom);

    points.map(|(x, y)| {
        let Rgb(channels) = image[(x as u32, y as u32)];
        Colour(channels)
    })
}

/// The contrast between an area's two commonest colours, which are a glyph's ink and its ground.
fn contrast_within(image: &RgbImage, area: Rect) -> f64 {
    let counts = colours_within(image, area).counts();
    let commonest = counts.keys().sorted_by_key(|colour| counts[colour]).rev();
    let (&ground, &ink) = commonest.take(2).collect_tuple().unwrap();

    contrast(ground, ink)
}

/// The ratio that WCAG defines, from 1 to 21.
fn contrast(first: Colour, second: Colour) -> f64 {
    let ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);

    ratio.max(1.0 / ratio)
}

fn linear(Colour(channels): Colour) -> [f64; 3] {
    channels.map(|channel| match f64::from(channel) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    })
}

fn luminance(colour: Colour) -> f64 {
    let [red, green, blue] = linear(colour);

    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

fn killer_after(moves: &str) -> BoardView {
    samples::board("K2-0001", moves)
}

fn with_cursor(mut view: BoardView, cursor: Cell) -> BoardView {
    view.keypad.cursor = cursor;
    view
}

fn with_mistake(mut view: BoardView, wrong: Cell) -> BoardView {
    view.grid.as_mut().unwrap().known_mistakes = CellSet::only(wrong);
    view
}

#[test]
fn an_error_is_underlined_and_not_shown_by_colour_alone() {
    let area = Places::of(Layout::Full).cell(cell("r5c5"));
    let under_digit = Rect::new(area.left + 36, area.top + 88, 30, 4);

    for theme in Theme::iter() {
        let is_underlined_after = |moves| {
            let grid = killer_after(moves).grid.unwrap();
            let image = decode(&grid_picture(Language::ENGLISH, &grid, theme));

            colours_within(&image, under_digit).all(|colour| colour == Palette::of(theme).conflict)
        };

        assert!(!is_underlined_after("555"));
        assert!(is_underlined_after("555 595"));
    }
}

#[test]
fn a_sum_is_readable_on_a_selected_or_conflicting_cell() {
    let cage = banked("K2-0001").cages()[0];
    let head = cage.head();
    let all_nines = cage.cells.iter().map(|cell| format!("{cell}=9")).join(" ");

    let plain = with_cursor(killer_after("99+1"), cell("r9c9"));
    let cases = [
        ("plain", plain.clone()),
        ("selected", with_cursor(plain.clone(), head)),
        ("mistaken", with_mistake(plain.clone(), head)),
        ("both", with_cursor(with_mistake(plain, head), head)),
        ("wrong sum", with_cursor(killer_after(&all_nines), head)),
    ];

    for ((case, view), theme) in cases.into_iter().cartesian_product(Theme::iter()) {
        let image = decode(&board_picture(
            Language::ENGLISH,
            &BoardView { theme, ..view },
        ));
        let contrast = contrast_within(
            &image,
            outlines::sum_area(cage, Places::of(Layout::Full)).grown(-2),
        );

        assert!(
            contrast >= LEAST_CONTRAST,
            "{case} in {theme:?}: {contrast}"
        );
    }
}

#[test]
fn digits_and_notes_stand_out_on_every_tint() {
    for palette in Theme::iter().map(Palette::of) {
        let mut grounds = vec![palette.cell, palette.unit, palette.pattern];
        grounds.extend(palette.tints.map(|tint| tint.fill));
        let inks = [palette.given, palette.player, palette.note];

        for (ground, ink) in grounds.into_iter().cartesian_product(inks) {
            assert!(
                contrast(ground, ink) >= LEAST_CONTRAST,
                "{ink:?} on {ground:?}"
            );
        }
    }
}

#[test]
fn cages_that_touch_differ_in_tint() {
    for line in 1..=40 {
        let puzzle = banked(&format!("K1-{line}"));
        let cages = puzzle.cages();
        let tints = tints::assign(cages);

        for (first, second) in (0..cages.len()).tuple_combinations() {
            let do_touch = cages[first]
                .cells
                .neighbours()
                .intersects(cages[second].cells);
            assert!(!do_touch || tints[first] != tints[second], "K1-{line}");
        }
    }
}

#[test]
fn alt_text_lists_the_rows() {
    let alt_text = board_picture(Language::ENGLISH, &killer_after("125 999")).alt_text;

    assert!(alt_text.contains("\nRow 1: 0 5 0 0 0 0 0 0 0\n"));
    assert!(alt_text.contains("\nRow 9: 0 0 0 0 0 0 0 0 9\n"));
}

#[test]
fn the_alt_text_of_a_full_killer_fits_discords_limit() {
    let puzzle = banked("K1-0001");
    let solved = GridView::plain(&puzzle, &solution(&puzzle));

    assert!(
        grid_picture(Language::ENGLISH, &solved, Theme::Light)
            .alt_text
            .len()
            <= LONGEST_ALT_TEXT
    );
}

/// How linear light looks with full sight, and to someone who lacks each kind of cone. The figures
/// are those of Machado, Oliveira and Fernandes (2009).
const KINDS_OF_SIGHT: [[[f64; 3]; 3]; 4] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [
        [0.152, 1.053, -0.205],
        [0.115, 0.786, 0.099],
        [-0.004, -0.048, 1.052],
    ],
    [
        [0.367, 0.861, -0.228],
        [0.280, 0.673, 0.047],
        [-0.012, 0.043, 0.969],
    ],
    [
        [1.256, -0.077, -0.179],
        [-0.078, 0.931, 0.148],
        [0.005, 0.691, 0.304],
    ],
];

/// A colour in Oklab, where a distance of 0.02 can just be noticed.
fn as_seen(colour: Colour, sight: [[f64; 3]; 3]) -> [f64; 3] {
    const TO_CONES: [[f64; 3]; 3] = [
        [0.412, 0.536, 0.051],
        [0.212, 0.681, 0.107],
        [0.088, 0.282, 0.630],
    ];
    const TO_LAB: [[f64; 3]; 3] = [
        [0.210, 0.794, -0.004],
        [1.978, -2.429, 0.451],
        [0.026, 0.783, -0.809],
    ];

    let times = |matrix: [[f64; 3]; 3], light: [f64; 3]| {
        matrix.map(|row| row.iter().zip(light).map(|(a, b)| a * b).sum::<f64>())
    };
    let seen = times(sight, linear(colour)).map(|channel| channel.clamp(0.0, 1.0));

    times(TO_LAB, times(TO_CONES, seen).map(f64::cbrt))
}

#[test]
fn a_players_colours_differ_under_each_kind_of_colour_blindness_and_can_be_written_on() {
    for (sight, (a, b)) in KINDS_OF_SIGHT
        .into_iter()
        .cartesian_product(PAINTS.into_iter().tuple_combinations())
    {
        let gaps = as_seen(a, sight).into_iter().zip(as_seen(b, sight));
        let distance = gaps.map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt();

        assert!(distance > 0.1, "{a:?} and {b:?} are {distance} apart");
    }

    assert!(
        PAINTS
            .iter()
            .all(|&paint| contrast(paint, ON_PAINT) >= LEAST_CONTRAST)
    );
}
