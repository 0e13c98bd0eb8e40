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

pub fn write(page: &LeaderboardPage) -> String {
    let ranking = RANKINGS.verb_for(&page.ranking);
    let visibility = VISIBILITIES.verb_for(&page.visibility);

    format!(
        "{ranking}:{}:{visibility}:{}",
        page.variant.id(),
        page.index
    )
}

pub fn read(words: &[&str]) -> Option<LeaderboardPage> {
    let [ranking, variant, visibility, index] = *words else {
        return None;
    };

    Some(LeaderboardPage {
        ranking: RANKINGS.meaning_of(ranking)?,
        variant: Variant::daily_from_id(variant)?,
        visibility: VISIBILITIES.meaning_of(visibility)?,
        index: index.parse().ok()?,
    })
}
