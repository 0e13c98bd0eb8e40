//! Lessons, files, help and a player's own data.

use std::time::Duration;

use super::transcript::Transcript;
use crate::bot::messages;
use crate::calendar::{Day, Zone};
use crate::logic::Technique;
use crate::model::Language;
use crate::samples;
use crate::testing::banked;
use crate::view::{
    Contents, Course, DraftView, DueReminder, Export, Finding, LessonView, ReviewView, Screen,
    Settings, Theme,
};

#[test]
fn puzzles() {
    let lesson = LessonView {
        technique: Technique::XWing,
        example: samples::step(Technique::XWing),
        next: Some(Technique::Swordfish),
        theme: Theme::Light,
    };
    let export = Export {
        title: samples::title("C2-0001"),
        puzzle: banked("C2-0001").to_string(),
        sudokupad_link: "link".into(),
        progress: vec!["115".into(), "19+25".into()],
    };
    let printout = samples::printout(2, Contents::PuzzlesAndSolutions);

    let mut transcript = Transcript::default();
    transcript.add("a lesson", messages::lesson(Language::ENGLISH, &lesson));
    transcript.add(
        "no such lesson",
        messages::no_such_lesson(Language::ENGLISH, "z-wing"),
    );
    transcript.add("an export", messages::export(Language::ENGLISH, &export));
    transcript.add(
        "a printout",
        messages::printed(Language::ENGLISH, &printout),
    );

    insta::assert_snapshot!(transcript.text);
}

#[test]
fn drafts() {
    let mut transcript = Transcript::default();

    for finding in [
        samples::draft().finding,
        Finding::Playable,
        Finding::Solved,
        Finding::SeveralAreWrong,
        Finding::DigitsAreMissing,
    ] {
        let view = DraftView {
            finding,
            ..samples::draft()
        };
        transcript.add(&format!("{finding:?}"), Screen::Draft(Box::new(view)));
    }

    insta::assert_snapshot!(transcript.text);
}

#[test]
fn teaching() {
    let is_passed = |technique| technique <= Technique::CrossHatching;
    let course = Course(Technique::course().map(|it| (it, is_passed(it))).collect());
    let review = ReviewView {
        key: samples::KEY,
        title: samples::title("K3-0042"),
        theme: Theme::Light,
        step: samples::stage("K3-0042", 1),
        index: 1,
        count: 5,
        wait: Some(Duration::from_secs(370)),
    };

    let mut transcript = Transcript::default();
    transcript.add("the course", messages::course(Language::ENGLISH, &course));
    transcript.add(
        "a lesson like no other",
        messages::no_such_lesson(Language::ENGLISH, "???"),
    );
    transcript.add("a review", Screen::Review(Box::new(review)));

    insta::assert_snapshot!(transcript.text);
}

#[test]
fn personal() {
    let mut transcript = Transcript::default();
    transcript.add(
        "stats",
        messages::stats(
            Language::ENGLISH,
            &messages::stats_heading(Language::ENGLISH, "p1"),
            &samples::stats(),
        ),
    );
    let settings = Settings {
        theme: Theme::Dark,
        reminder: Some((18, Zone::default())),
    };
    transcript.add("settings", messages::settings(Language::ENGLISH, &settings));
    transcript.add(
        "a last reminder",
        messages::reminder(
            Language::ENGLISH,
            DueReminder {
                streak: 4,
                day: Day(62),
                is_last: true,
            },
        ),
    );
    transcript.add(
        "their data",
        messages::personal_data(Language::ENGLISH, "{}".into()),
    );
    transcript.add("deleting", messages::deletion_question(Language::ENGLISH));
    transcript.add("deleted", messages::data_deleted(Language::ENGLISH));
    transcript.add("kept", messages::data_kept(Language::ENGLISH));
    transcript.add("help", messages::help(Language::ENGLISH, None));
    transcript.add(
        "the reference",
        messages::help(Language::ENGLISH, Some("Quick reference")),
    );

    insta::assert_snapshot!(transcript.text);
}
