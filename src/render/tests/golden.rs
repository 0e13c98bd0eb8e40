//! Each kind of picture is compared, pixel by pixel, with one in `tests/golden`.
//!
//! After a change that is meant to show, `INSTA_UPDATE=always cargo test` rewrites them. Look at
//! each one that has changed at 350 pixels wide, which is how a phone shows it.

use std::path::Path;
use std::{env, fs};

use crate::calendar::Day;
use crate::game::{Keypad, Nudge, Pad};
use crate::logic::{Area, Technique};
use crate::model::Language;
use crate::puzzle::{HouseKind, Layout};
use crate::render::{self, Picture};
use crate::samples;
use crate::testing::{banked, partial};
use crate::view::{BoardView, GridView, Panel, Theme};

#[track_caller]
fn assert_golden(name: &str, picture: Picture) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/golden/{name}.png"));
    if env::var("INSTA_UPDATE").as_deref() == Ok("always") {
        fs::write(&path, &picture.png).unwrap();
    }

    // Pixels are compared and not bytes, so that the encoder is free to improve.
    let golden = image::open(&path).unwrap().into_rgb8();
    let drawn = image::load_from_memory(&picture.png).unwrap().into_rgb8();
    assert_eq!(drawn.dimensions(), golden.dimensions(), "{name}");

    let pairs = drawn.pixels().zip(golden.pixels());
    let differing = pairs.filter(|(drawn, golden)| drawn != golden).count();
    assert_eq!(differing, 0, "pixels of {name} that differ");
}

#[test]
fn killer_board() {
    let light = samples::killer_in_play();
    let dark = BoardView {
        theme: Theme::Dark,
        ..light.clone()
    };

    assert_golden("killer", render::board_picture(Language::ENGLISH, &light));
    assert_golden(
        "killer-dark",
        render::board_picture(Language::ENGLISH, &dark),
    );
}

#[test]
fn draft_with_doubts_and_a_wrong_digit() {
    assert_golden(
        "draft",
        render::draft_picture(Language::ENGLISH, &samples::draft()),
    );
}

#[test]
fn corner_marks_and_colours() {
    for (name, theme) in [("annotated", Theme::Light), ("annotated-dark", Theme::Dark)] {
        let mut view = samples::killer_in_play();
        view.theme = theme;
        let grid = view.grid.as_mut().unwrap();

        for (index, digit) in Layout::Full.digits().iter().enumerate() {
            let in_row = |row: usize| Layout::Full.nth_cell(9 * row + index).unwrap();
            let up_to_it = Layout::Full.digits().iter().take(index + 1).collect();

            grid.annotations.colours[in_row(1)] = Some(digit);
            grid.annotations.colours[in_row(7)] = Some(digit);
            for row in [6, 7, 8] {
                grid.annotations.corners.insert(in_row(row), up_to_it);
            }
            grid.notes.insert(in_row(8), up_to_it);
        }

        assert_golden(name, render::board_picture(Language::ENGLISH, &view));
    }
}

#[test]
fn killer_with_gaps_and_cages_without_sums() {
    let puzzle = partial(&banked("K2-0001"), &[0, 1, 2, 2]);
    let grid = GridView::plain(&puzzle, puzzle.givens());

    assert_golden(
        "killer-partial",
        render::grid_picture(Language::ENGLISH, &grid, Theme::Light),
    );
}

#[test]
fn classic_board_with_a_box_picked() {
    let view = samples::classic_in_play();
    let keypad = Keypad {
        pad: Pad::Cells,
        ..view.keypad
    };

    assert_golden(
        "classic",
        render::board_picture(Language::ENGLISH, &BoardView { keypad, ..view }),
    );
}

#[test]
fn minis() {
    let language = Language::ENGLISH;
    let classic = render::board_picture(language, &samples::mini_in_play());
    let killer = render::board_picture(language, &samples::mini_killer_in_play());
    let hint = render::step_picture(language, &samples::stage("MK3-0001", 1), Theme::Dark);

    assert_golden("mini", classic);
    assert_golden("mini-killer", killer);
    assert_golden("mini-hint", hint);
}

#[test]
fn paused_board() {
    assert_golden(
        "paused",
        render::board_picture(Language::ENGLISH, &samples::paused()),
    );
}

#[test]
fn finished_grid() {
    let finish = samples::finish();

    assert_golden(
        "finished",
        render::grid_picture(Language::ENGLISH, &finish.grid, finish.theme),
    );
}

/// Between them, these techniques use every kind of mark that a hint has.
#[test]
fn hints() {
    let cases = [
        (Technique::CrossHatching, Theme::Light),
        (Technique::XWing, Theme::Light),
        (Technique::SimpleColouring, Theme::Dark),
        (Technique::Innies, Theme::Light),
        (Technique::GroupedAic, Theme::Light),
        (Technique::AlsXz, Theme::Dark),
    ];

    for (technique, theme) in cases {
        let picture = render::step_picture(Language::ENGLISH, &samples::step(technique), theme);
        assert_golden(&format!("hint-{}", technique.id()), picture);
    }
}

/// These have chores, cited facts, and an answer among its cell's candidates.
#[test]
fn hints_in_a_plan() {
    let confined = render::step_picture(
        Language::ENGLISH,
        &samples::stage("K3-0241", 4),
        Theme::Light,
    );
    let single = render::step_picture(
        Language::ENGLISH,
        &samples::stage("K3-0241", 5),
        Theme::Dark,
    );

    assert_golden("plan-confined", confined);
    assert_golden("plan-single", single);
}

#[test]
fn nudge() {
    let columns = Area::Houses(vec![
        Layout::Full.houses_of_kind(HouseKind::Column)[7],
        Layout::Full.houses_of_kind(HouseKind::Column)[8],
    ]);
    let view = BoardView {
        panel: Panel::Nudge(Nudge::Step(Technique::WideInnies, columns)),
        ..samples::killer_in_play()
    };

    assert_golden("nudge", render::board_picture(Language::ENGLISH, &view));
}

#[test]
fn banners() {
    assert_golden(
        "daily-cover",
        render::daily_banner(Language::ENGLISH, &samples::cover()),
    );
    assert_golden(
        "daily-post",
        render::post_banner(Language::ENGLISH, Day(62)),
    );
}

#[test]
fn stats_card() {
    assert_golden(
        "stats",
        render::stats_card(Language::ENGLISH, &samples::stats()),
    );
}
