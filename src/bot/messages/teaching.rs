//! Lessons, the course and reviews.

use itertools::Itertools;
use serenity::all::{
    CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
};

use super::reply::{button, main_button};
use super::{Reply, text, user_text};
use crate::app::Tap;
use crate::bot::custom_id::Control;
use crate::explain::{self, Lesson, lesson_label, play};
use crate::generate::practice;
use crate::logic::Technique;
use crate::render;
use crate::view::{Course, LessonView, Opening, ReviewView, StepView};

/// Discord allows no more choices than this in one menu.
const LONGEST_MENU: usize = 25;

/// A step's name, and then its reason.
fn step(view: &StepView) -> String {
    let reason = explain::reason(&view.stage, &view.puzzle);

    format!("**{}.** {reason}", view.technique().name())
}

pub fn lesson(view: &LessonView) -> Reply {
    let label = lesson_label(view.technique);
    let Lesson {
        idea,
        how_to_spot,
        gain,
        ..
    } = explain::lesson(view.technique);
    let content = format!(
        "### {label}\n{idea}\n**How to spot it.** {how_to_spot}\n**What it gains.** {gain}"
    );

    let example = explain::reason(&view.example.stage, &view.example.puzzle);

    let practice = Control::Open(Opening::Practice(view.technique), None);
    let mut buttons = vec![main_button("Practise it", practice)];
    buttons.extend(view.next.map(|next| lesson_button("Next", next)));

    Reply::private(content)
        .with_text(&format!("**In this picture.** {example}"))
        .with_buttons(buttons)
        .with_picture("lesson", render::step_picture(&view.example, view.theme))
}

/// Such as `Next: X-Wing`.
pub fn lesson_button(lead: &str, technique: Technique) -> CreateButton {
    button(
        format!("{lead}: {}", technique.name()),
        Control::Learn(technique),
    )
}

pub fn no_such_lesson(typed: &str) -> Reply {
    let opening = format!("There is no lesson on {}.", user_text::quoted(typed));

    match explain::nearest_lesson(typed) {
        Some(nearest) => Reply::private(format!("{opening} Did you mean **{}**?", nearest.name()))
            .with_buttons([lesson_button("Lesson", nearest)]),
        None => Reply::private(format!("{opening} `/learn` by itself lists them all.")),
    }
}

pub fn course(Course(lessons): &Course) -> Reply {
    let passed = lessons.iter().filter(|(_, is_passed)| *is_passed).count();
    let mut lines = vec![format!(
        "### The course: {passed} of {} passed",
        lessons.len()
    )];

    let by_level = lessons.chunk_by(|a, b| practice::taught_at(a.0) == practice::taught_at(b.0));
    for group in by_level {
        let (variant, level) = practice::taught_at(group[0].0);
        let names = group.iter().map(with_tick).format(" · ");
        lines.push(format!("**{variant}, {level}:** {names}"));
    }
    lines.push(text::small(
        "A lesson is ticked when you make its step in a practice puzzle.",
    ));

    let first_open = lessons.iter().find(|(_, is_passed)| !is_passed);
    let next = first_open.map(|&(technique, _)| lesson_button("Next", technique));

    let mut reply = Reply::private(lines.join("\n")).with_buttons(next);
    for (index, part) in lessons.chunks(LONGEST_MENU).enumerate() {
        reply = reply.with_row(menu_of_lessons(index, part));
    }
    reply
}

fn with_tick(&(technique, is_passed): &(Technique, bool)) -> String {
    let tick = if is_passed { "✓ " } else { "" };

    format!("{tick}{}", technique.name())
}

fn menu_of_lessons(index: usize, lessons: &[(Technique, bool)]) -> CreateActionRow {
    let option =
        |lesson: &(Technique, bool)| CreateSelectMenuOption::new(with_tick(lesson), lesson.0.id());
    let options = lessons.iter().map(option).collect();

    let ends = [lessons.first(), lessons.last()].into_iter().flatten();
    let range = ends.map(|(technique, _)| technique.name()).join(" … ");

    let id = Control::Lessons(index).to_string();
    let menu = CreateSelectMenu::new(id, CreateSelectMenuKind::String { options });

    CreateActionRow::SelectMenu(menu.placeholder(range))
}

pub fn review(view: &ReviewView) -> Reply {
    let title = play::title(&view.title);
    let heading = format!(
        "**Review: {title}** · move {} of {}",
        view.index + 1,
        view.count
    );
    let wait = view.wait.map(play::wait);

    let turn_to = |index| Control::Board(view.key, Tap::ReviewAt(index));
    let earlier = view.index.checked_sub(1);
    let later = Some(view.index + 1).filter(|&index| index < view.count);
    let buttons = [
        earlier.map(|index| button("Previous", turn_to(index))),
        later.map(|index| main_button("Next", turn_to(index))),
        Some(lesson_button("Lesson", view.step.technique())),
    ];

    Reply::private(text::lines([Some(heading), wait]))
        .with_text(&step(&view.step))
        .with_buttons(buttons.into_iter().flatten())
        .with_picture("review", render::step_picture(&view.step, view.theme))
}
