//! The PNG of each view that has a grid.

use super::{Scene, alt_text, labels, paint};
use crate::logic::{Area, Marks};
use crate::model::Language;
use crate::puzzle::{CellSet, Puzzle};
use crate::render::cards::pause_cover;
use crate::render::palette::Palette;
use crate::render::picture::{Picture, WIDTH};
use crate::render::png::Canvas;
use crate::view::{
    BoardView, DraftView, Finding, GridView, Guide, HintView, Panel, StepView, Theme,
};

/// A game in play: its grid with the cursor, its hint, or the cover of its pause.
pub fn board_picture(language: Language, view: &BoardView) -> Picture {
    let Some(grid) = &view.grid else {
        return pause_cover(language, view.timer.elapsed, view.theme);
    };

    let mut scene = Scene::of_grid(grid);
    match &view.panel {
        Panel::Hint(HintView::Step { step, .. }) => {
            return step_picture(language, step, view.theme);
        }
        Panel::Hint(HintView::WrongDigit(wrong)) => scene.cursor = Some(wrong.cell),
        Panel::Hint(HintView::Reveal(cell)) => scene.cursor = Some(*cell),
        Panel::Hint(HintView::WrongNotes(_)) => {}
        Panel::Nudge(nudge) => {
            if let Some(area) = nudge.area() {
                scene.frame(area);
            }
        }
        Panel::Keypad if let Some(Guide::Lead(lead)) = view.guide => {
            scene.cursor = Some(lead.cell);
            if let Some(house) = lead.house {
                scene.frame(&Area::Houses(vec![house]));
            }
        }
        _ => {
            scene.cursor = Some(view.keypad.cursor);
            scene.outlined_box = view.keypad.open_box(grid.puzzle.layout());
        }
    }

    picture(language, &scene, view.theme)
}

/// A grid with no cursor.
pub fn grid_picture(language: Language, grid: &GridView, theme: Theme) -> Picture {
    picture(language, &Scene::of_grid(grid), theme)
}

/// A draft, with its doubtful cells framed, and in red the digits that cannot be right.
pub fn draft_picture(language: Language, view: &DraftView) -> Picture {
    let puzzle = Puzzle::classic(view.draft.digits);
    let doubts = view.draft.doubtful.iter().map(CellSet::only);

    let mut scene = Scene::plain(&puzzle, &view.draft.digits);
    scene.hint = Some(Marks::framing(doubts.collect()));
    scene.wrong = match view.finding {
        Finding::OneIsWrong(suspects) => suspects,
        _ => view.clashes,
    };

    picture(language, &scene, view.theme)
}

pub fn step_picture(language: Language, view: &StepView, theme: Theme) -> Picture {
    picture(language, &Scene::of_step(view), theme)
}

pub fn picture(language: Language, scene: &Scene, theme: Theme) -> Picture {
    let palette = Palette::of(theme);
    let mut canvas = Canvas::new(WIDTH, WIDTH, theme);

    paint(&mut canvas, scene, palette);
    labels::draw(&mut canvas, scene, palette);

    Picture {
        png: canvas.into_png(),
        alt_text: alt_text::describe(language, scene),
    }
}
