use itertools::Itertools;
use strum::IntoEnumIterator;

use super::surface::{Colour, Rect};
use super::*;
use crate::game::{Action, Game, typed};
use crate::puzzle::{Cell, CellSet};
use crate::testing::{banked, game, second, solution};

struct Pixels(Vec<Colour>);

impl Pixels {
    fn of(scene: &Scene, theme: Theme) -> Self {
        let mut decoder = png::Decoder::new(std::io::Cursor::new(scene.picture(theme).png));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut bytes).unwrap();
        assert_eq!((frame.width, frame.height), (1050, 1050));
        Self(
            bytes
                .as_chunks()
                .0
                .iter()
                .map(|&colour| Colour(colour))
                .collect(),
        )
    }

    fn within(&self, rect: Rect) -> impl Iterator<Item = Colour> {
        (rect.top..rect.bottom)
            .cartesian_product(rect.left..rect.right)
            .map(|(y, x)| self.0[(y * layout::SIDE + x) as usize])
    }

    /// Between the two commonest colours, which are a glyph's ink and what lies behind it.
    fn contrast(&self, rect: Rect) -> f64 {
        let commonest = self
            .within(rect)
            .map(|colour| colour.0)
            .counts()
            .into_iter()
            .sorted_by_key(|&(_, count)| count);
        let (ground, ink) = commonest
            .rev()
            .map(|(colour, _)| Colour(colour))
            .next_tuple()
            .unwrap();
        contrast(ground, ink)
    }
}

/// As WCAG defines it.
fn contrast(a: Colour, b: Colour) -> f64 {
    let luminance = |Colour(channels): Colour| {
        let linear = channels.map(|value| f64::from(value) / 255.0).map(|value| {
            if value <= 0.04045 {
                value / 12.92
            } else {
                ((value + 0.055) / 1.055).powf(2.4)
            }
        });
        0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05
    };
    (luminance(a) / luminance(b)).max(luminance(b) / luminance(a))
}

fn after(moves: &str) -> Game {
    let mut game = game(banked("K2-0001"));
    game.apply(&Action::Enter(typed::parse(moves).unwrap()), second(0))
        .unwrap();
    game
}

#[test]
fn an_error_is_underlined_and_not_shown_by_colour_alone() {
    let (game, area) = (after("555"), layout::cell(Cell::at(4, 4).unwrap()));
    let under_digit = Rect::new(area.left + 36, area.top + 88, 30, 4);
    for theme in Theme::iter() {
        let is_underlined = |scene: &Scene| {
            Pixels::of(scene, theme)
                .within(under_digit)
                .all(|colour| colour == theme.palette().conflict)
        };
        assert!(!is_underlined(&Scene::of_game(&game)));
        assert!(is_underlined(&Scene::of_game(&after("555 595"))));
    }
}

#[test]
fn a_sum_is_readable_on_a_selected_or_conflicting_cell() {
    let cage = game(banked("K2-0001")).puzzle().cages()[0];
    let all_nines = cage.cells.iter().map(|cell| format!("{cell}=9")).join(" ");
    let (blank, wrong_sum) = (after("99+1"), after(&all_nines));
    let scenes = [
        Scene::of_game(&blank),
        Scene::of_game(&blank).pointing_at(cage.head()),
        Scene::of_game(&blank).marking(CellSet::only(cage.head())),
        Scene::of_game(&blank)
            .marking(CellSet::only(cage.head()))
            .pointing_at(cage.head()),
        Scene::of_game(&wrong_sum).pointing_at(cage.head()),
    ];
    for ((index, scene), theme) in scenes.iter().enumerate().cartesian_product(Theme::iter()) {
        let contrast = Pixels::of(scene, theme).contrast(cages::sum_area(cage).grown(-2));
        assert!(contrast >= 4.5, "scene {index} in {theme:?}: {contrast}");
    }
}

#[test]
fn digits_and_notes_stand_out_on_every_tint() {
    for palette in Theme::iter().map(Theme::palette) {
        let grounds = palette.tints.map(|tint| tint.fill).into_iter().chain([
            palette.cell,
            palette.unit,
            palette.pattern,
        ]);
        for (ground, ink) in
            grounds.cartesian_product([palette.given, palette.player, palette.note])
        {
            assert!(contrast(ground, ink) >= 4.5, "{ink:?} on {ground:?}");
        }
    }
}

#[test]
fn cages_that_touch_differ_in_tint() {
    for line in 1..=40 {
        let puzzle = banked(&format!("K1-{line}"));
        for ((a, a_tint), (b, b_tint)) in puzzle
            .cages()
            .iter()
            .zip(cages::tints(puzzle.cages()))
            .collect_vec()
            .into_iter()
            .tuple_combinations()
        {
            assert!(
                a_tint != b_tint || !a.cells.neighbours().intersects(b.cells),
                "K1-{line}"
            );
        }
    }
}

#[test]
fn alt_text_lists_the_rows_and_fits_discords_limit() {
    let puzzle = banked("K1-0001");
    let alt_text = Scene::of_game(&after("125 999"))
        .picture(Theme::Light)
        .alt_text;
    assert!(
        alt_text.contains("\nRow 1: 0 5 0 0 0 0 0 0 0\n")
            && alt_text.contains("\nRow 9: 0 0 0 0 0 0 0 0 9\n")
    );
    assert!(Scene::plain(&puzzle, &solution(&puzzle)).describe().len() <= 1024);
}

#[test]
fn solutions_follow_the_puzzles_twelve_to_a_page() {
    let puzzle = banked("K1-0001");
    let sheet = Sheet {
        caption: "K1-0001".into(),
        solution: solution(&puzzle),
        puzzle,
    };
    let printout = Printout {
        title: "Test".into(),
        paper: Paper::Letter,
        sheets: vec![sheet; 18],
    };
    let pages = |pdf: Vec<u8>| {
        String::from_utf8_lossy(&pdf)
            .matches("/MediaBox [0 0 612 792]")
            .count()
    };
    assert_eq!(
        [false, true].map(|solutions| pages(printout.pdf(PerPage::Six, solutions))),
        [3, 5]
    );
}
