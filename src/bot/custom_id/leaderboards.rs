//! The part of an id that names a page of a leaderboard, such as `month:killer:public:2`.

use super::verbs::{VISIBILITIES, Verbs};
use crate::puzzle::Variant;
use crate::view::{LeaderboardPage, Ranking};

const RANKINGS: Verbs<Ranking> = Verbs(&[
    ("streak", Ranking::Streak),
    ("today", Ranking::Today),
    ("wins", Ranking::Wins),
    ("month", Ranking::Month),
    ("yesterday", Ranking::Yesterday),
]);

const VARIANTS: Verbs<Option<Variant>> = Verbs(&[
    ("all", None),
    ("mini", Some(Variant::Mini)),
    ("classic", Some(Variant::Classic)),
    ("killer", Some(Variant::Killer)),
]);

pub fn write(page: &LeaderboardPage) -> String {
    let board = write_board_choice(page.ranking, page.variant);
    let visibility = VISIBILITIES.verb_for(&page.visibility);

    format!("{board}:{visibility}:{}", page.index)
}

/// Such as `all:public:tab:month`.
pub fn write_tab(page: &LeaderboardPage) -> String {
    let variant = VARIANTS.verb_for(&page.variant);
    let visibility = VISIBILITIES.verb_for(&page.visibility);

    format!(
        "{variant}:{visibility}:tab:{}",
        RANKINGS.verb_for(&page.ranking)
    )
}

/// The value of an option in the menu of boards, such as `month:killer`.
pub fn write_board_choice(ranking: Ranking, variant: Option<Variant>) -> String {
    format!(
        "{}:{}",
        RANKINGS.verb_for(&ranking),
        VARIANTS.verb_for(&variant)
    )
}

/// The first page of the board that was chosen in the menu under `shown`.
pub fn read_board_choice(value: &str, shown: LeaderboardPage) -> Option<LeaderboardPage> {
    let (ranking, variant) = value.split_once(':')?;

    read(&[
        ranking,
        variant,
        VISIBILITIES.verb_for(&shown.visibility),
        "0",
    ])
}

pub fn read(words: &[&str]) -> Option<LeaderboardPage> {
    let [ranking, variant, visibility, index] = *words else {
        return None;
    };

    Some(LeaderboardPage {
        ranking: RANKINGS.meaning_of(ranking)?,
        variant: VARIANTS.meaning_of(variant)?,
        visibility: VISIBILITIES.meaning_of(visibility)?,
        index: index.parse().ok()?,
    })
}
