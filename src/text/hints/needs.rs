//! The sentences for the digits that a real or hidden cage cannot do without.

use itertools::Itertools;

use super::candidates::{candidates, removal_in};
use super::context::{Detail, HintContext};
use crate::puzzle::{Cage, Candidate, CandidateSet, CellSet, Digit, DigitSet, House};
use crate::text::{Phrase, and, or, say};

/// What the step does with the digits that are in all the sets left to `cage`, if it does anything.
pub fn digits(context: &HintContext, cage: Cage) -> Option<String> {
    if let Some(Candidate { cell, digit }) = context.step.placement {
        let need = need(context, DigitSet::only(digit));

        return Some(say!(
            context.language,
            "needed-in-one-cell",
            need,
            cell,
            digit
        ));
    }

    if let Some(houses) = houses_that_lose_the_set(context) {
        let digits = and(context.step.pattern.needed_digits().iter());

        return Some(say!(
            context.language,
            "needed-whole-set",
            narrows = !context.step.eliminations_within_sum().is_empty(),
            digits,
            houses = and(houses)
        ));
    }

    let cleared = context.step.eliminations_around_sum();

    (!cleared.is_empty()).then(|| clearing(context, cage, &cleared))
}

/// The houses around a cage of one set, if all that the step clears is that set from all of them.
pub fn houses_that_lose_the_set(context: &HintContext) -> Option<Vec<House>> {
    let &[set] = context.step.pattern.sets() else {
        return None;
    };
    let cage = context.step.pattern.summed_cells()?;
    let cleared = context.step.eliminations_around_sum();

    let houses = context
        .layout()
        .shared_houses(cage)
        .filter(|house| house.cells().intersects(cleared.cells()))
        .collect_vec();
    let beside = context
        .position
        .candidates()
        .within(House::cells_of(&houses) - cage, set);

    (!cleared.is_empty() && cleared == beside).then_some(houses)
}

/// Says why the needed digits leave the cells around the cage.
fn clearing(context: &HintContext, cage: Cage, cleared: &CandidateSet) -> String {
    let digits = cleared.digits();
    let need = need(context, digits);

    let in_cage = context.position.candidates().within(cage.cells, digits);
    let places = (in_cage - context.step.eliminations).cells();

    let shared = context
        .layout()
        .shared_houses(places)
        .filter(|house| house.cells().intersects(cleared.cells()))
        .collect_vec();

    if cleared.cells().is_subset(House::cells_of(&shared)) {
        let holds_cage = |house: &House| cage.cells.is_subset(house.cells());
        let houses = and(shared.iter().copied());

        return if shared.iter().all(holds_cage) {
            say!(
                context.language,
                "needed-used-up",
                ways = ways(context),
                digits = and(digits.iter()),
                count = digits.len(),
                houses
            )
        } else {
            let removal = removal_in(cleared, &shared);

            say!(context.language, "needed-in-houses", need, houses, removal)
        };
    }

    let removal = match context.detail {
        Detail::Bare => say!(context.language, "removal-struck-out"),
        _ => candidates(cleared).in_words(context.language),
    };

    if let Some(cell) = cleared.cells().single() {
        let count = digits.len();

        return say!(context.language, "needed-seen-from", need, cell, count);
    }

    match digits.single() {
        Some(digit) => say!(
            context.language,
            "needed-seen-digit",
            need,
            places = or(places.iter()),
            digit,
            removal
        ),
        None if context.detail > Detail::Brief => {
            let left = in_cage - context.step.eliminations;
            let of_digit = |digit| cleared_by_digit(context, digit, left[digit], cleared);
            let each = digits.iter().map(of_digit).join(" ");

            // One set has just been named, and plainly holds its own digits.
            match ways(context) {
                1 => each,
                _ => say!(context.language, "needed-each", need, each),
            }
        }
        None => say!(context.language, "needed-seen-digits", need, removal),
    }
}

/// Such as `The 6 is in r8c3 or r9c2, so remove it from the rest of box 7.`
fn cleared_by_digit(
    context: &HintContext,
    digit: Digit,
    places: CellSet,
    cleared: &CandidateSet,
) -> String {
    const MOST_CELLS_LISTED: usize = 2;

    let cells = cleared[digit];
    let houses = (context.layout().shared_houses(places))
        .filter(|house| house.cells().intersects(cells))
        .collect_vec();
    let outside_houses = cells - House::cells_of(&houses);

    // A cage is easily overlooked as the thing that two cells share, so it is always named.
    let cage = places
        .first()
        .and_then(|cell| context.puzzle().cage_at(cell));
    let cage = cage.filter(|cage| {
        !outside_houses.is_empty() && (places | outside_houses).is_subset(cage.cells)
    });
    let places = or(places.iter());

    if let Some(cage) = cage {
        let cells = and(cells.iter());
        say!(
            context.language,
            "needed-digit-in-cage",
            digit,
            places,
            cage,
            cells
        )
    } else if cells.len() > MOST_CELLS_LISTED && outside_houses.is_empty() {
        say!(
            context.language,
            "needed-digit-in-houses",
            digit,
            places,
            houses = and(houses)
        )
    } else {
        say!(
            context.language,
            "needed-digit-in",
            digit,
            places,
            cells = and(cells.iter())
        )
    }
}

/// Such as `either way they hold a 7`.
fn need(context: &HintContext, digits: DigitSet) -> String {
    let needed = match digits.single() {
        Some(digit) => say!(context.language, "a-digit", digit),
        None => and(digits.iter()).in_words(context.language),
    };

    say!(context.language, "they-hold", ways = ways(context), needed)
}

/// How many sets have just been listed.
fn ways(context: &HintContext) -> usize {
    context.step.pattern.sets().len()
}
