//! The 45 rule's arithmetic for one house, in words.

use itertools::Itertools;

use crate::explain::words::{self, and};
use crate::game::{CageTally, HouseSums};

/// More blanks than this are counted and not named. Their total is seldom of any use.
const MOST_NAMED: usize = 4;

/// Such as `The cages inside box 7 total 38, so r7c3 and r8c3 total 7.`
pub fn text(sums: &HouseSums) -> String {
    let HouseSums {
        house,
        inside,
        over,
    } = sums;

    if inside.blanks.is_empty() {
        return format!("No cage with a blank in **{house}** crosses its edge.");
    }

    let mut text = match inside.cages {
        0 => format!("No cage lies inside **{house}**"),
        total => format!("The cages inside **{house}** total {total}"),
    };
    text += &consequence(inside);

    if over != inside && (1..=MOST_NAMED).contains(&over.blanks.len()) {
        text += &format!(" Those over it total {}{}", over.cages, consequence(over));
    }

    text
}

/// The rest of a sentence that has given the cages' total.
fn consequence(tally: &CageTally) -> String {
    let placed = [
        (tally.placed_outside, "of that is placed outside"),
        (tally.placed_inside, "more is placed in it"),
    ];
    let placed = placed
        .into_iter()
        .filter(|&(total, _)| total > 0)
        .map(|(total, place)| format!(", and {total} {place}"))
        .join("");

    let blanks = match tally.blanks.len() {
        1 => format!("{} is", and(tally.blanks.iter())),
        ..=MOST_NAMED => format!("{} total", and(tally.blanks.iter())),
        count => format!("{} blanks total", words::spelt(count)),
    };

    format!("{placed}, so {blanks} {}.", words::number(tally.total))
}
