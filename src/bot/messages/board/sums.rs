//! The 45 rule's arithmetic for one house, in words.

use crate::game::{CageTally, HouseSums};
use crate::model::Language;
use crate::text::{and, each_with_and, say, signed};

/// More blanks than this are counted and not named. Their total is seldom of any use.
const MOST_NAMED: usize = 4;

/// Such as `The cages inside box 7 total 38, so r7c3 and r8c3 total 7.`
pub fn text(language: Language, sums: &HouseSums) -> String {
    let HouseSums {
        house,
        ref inside,
        ref over,
    } = *sums;

    if inside.blanks.is_empty() {
        return say!(language, "sums-no-crossing", house);
    }

    let of_inside = match inside.cages {
        0 => say!(language, "sums-none-inside", house),
        total => say!(language, "sums-inside", house, total),
    };
    let mut sentences = vec![sentence(language, of_inside, inside)];

    if over != inside && (1..=MOST_NAMED).contains(&over.blanks.len()) {
        let of_over = say!(language, "sums-over", total = over.cages);
        sentences.push(sentence(language, of_over, over));
    }

    sentences.join(" ")
}

/// Goes on from the clause that gives the cages' total to what that leaves for the blanks.
fn sentence(language: Language, of_cages: String, tally: &CageTally) -> String {
    let mut amounts = vec![of_cages];

    if tally.placed_outside > 0 {
        amounts.push(say!(
            language,
            "sums-placed-outside",
            total = tally.placed_outside
        ));
    }
    if tally.placed_inside > 0 {
        amounts.push(say!(
            language,
            "sums-placed-inside",
            total = tally.placed_inside
        ));
    }

    let amounts = each_with_and(amounts);
    let size = tally.blanks.len();
    let total = signed(tally.total);

    if size <= MOST_NAMED {
        say!(
            language,
            "sums-for-cells",
            size,
            amounts,
            cells = and(tally.blanks.iter()),
            total
        )
    } else {
        say!(language, "sums-for-blanks", amounts, size, total)
    }
}
