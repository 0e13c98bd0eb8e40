//! The sentences for steps that start from one cage's sum, chores included.
//!
//! A step holds only the cage's remainder. The text names the cage as the grid prints it, and says
//! how much it still needs.

use itertools::Itertools;

use super::context::HintContext;
use super::sets::{self, alternatives};
use super::words::{self, and, capitalised, or, spelt};
use super::{facts, fitting, needs};
use crate::logic::{CellOrCage, Pattern, Position, Step, SumUse};
use crate::puzzle::{Cage, CellSet, Digit, DigitSet, House};

/// The most combinations that a chore spells out. It is only a remark on the way to the step.
const MOST_SETS_IN_A_CHORE: usize = 5;

pub fn cage_sum(context: &HintContext, cage: Cage, used: &SumUse) -> String {
    let need = what_it_needs(cage, &context.position);

    match used {
        SumUse::LastCell => last_cell(context, cage),
        SumUse::Combinations(_) | SumUse::Partner => chore(context.step, context),
        _ => format!("{need} {}", weighing(context, cage)),
    }
}

/// What follows from weighing the sets of a real or hidden cage, whose sum has just been stated.
pub fn weighing(context: &HintContext, cage: Cage) -> String {
    let open = context.position.open_sets(cage).collect_vec();

    let mut sentences = vec![sets::open_sets(context, cage)];
    sentences.extend(fitting::misfits(context, cage, &open));
    sentences.extend(needs::digits(context, cage));
    sentences.join(" ")
}

/// What is said before the step itself: the facts that it builds on, and then its chores.
pub fn groundwork(context: &HintContext) -> Vec<String> {
    let chores = context.stage.chores.iter().map(|step| chore(step, context));

    facts::reminder(context).into_iter().chain(chores).collect()
}

fn chore(step: &Step, context: &HintContext) -> String {
    match &step.pattern {
        Pattern::Cage {
            cage,
            used: SumUse::Combinations(sets),
        } => combinations(step, *cage, sets, context),
        Pattern::Cage { cage, .. } => missing_partners(step, *cage, context),
        _ => String::new(),
    }
}

fn combinations(step: &Step, cage: Cage, sets: &[DigitSet], context: &HintContext) -> String {
    let name = capitalised(words::cage(context.position.whole_cage(cage)));
    let sum = cage.sum;
    let losses = words::cannot_be(&step.eliminations);

    if sets.len() <= MOST_SETS_IN_A_CHORE {
        return format!(
            "{name} needs {sum} more, as {}, so {losses}.",
            alternatives(sets)
        );
    }

    let size = spelt(cage.cells.len());
    let digits = or(step.eliminations.digits().iter());
    format!(
        "{name} needs {sum} more from {size} cells. With {digits} that cannot be done without a \
         repeat, so {losses}."
    )
}

/// Such as `In the 10 cage at r2c2, r2c3 sees a 9, so r2c2 cannot be 1.`
fn missing_partners(step: &Step, cage: Cage, context: &HintContext) -> String {
    let whole = context.position.whole_cage(cage);
    let name = words::cage(whole);
    let is_same_cage =
        |other: &Step| other != step && other.pattern.summed_cells() == Some(cage.cells);
    let is_introduced =
        context.stage.chores.iter().any(is_same_cage) && context.stage.chores.contains(step);

    let opening = if is_introduced {
        "Also,".into()
    } else if whole == cage {
        format!("In {name},")
    } else {
        format!("In {name}, which needs {} more,", cage.sum)
    };

    let lost = &step.eliminations;
    let is_even = cage.cells.iter().map(|cell| lost.at(cell)).all_equal();
    if is_even {
        let why = lack_of_partners(cage.cells, lost.digits(), cage.sum, context);
        return format!(
            "{opening} {why}, so neither can be {}.",
            or(lost.digits().iter())
        );
    }

    let clauses = lost.cells().iter().map(|cell| {
        let why = lack_of_partners(cage.cells.without(cell), lost.at(cell), cage.sum, context);
        format!("{why}, so {cell} cannot be {}", or(lost.at(cell).iter()))
    });
    format!("{opening} {}.", clauses.format("; and "))
}

/// Says why `cells`, which are one or both of a cage's, cannot make `sum` with any of `digits`.
fn lack_of_partners(cells: CellSet, digits: DigitSet, sum: u8, context: &HintContext) -> String {
    let values = digits
        .iter()
        .map(|digit| i32::from(sum) - i32::from(digit.value()))
        .collect_vec();

    let partners = digits.partners(sum);
    let sees_partners = |cell| {
        let seen = context
            .position
            .grid()
            .digits_in(context.puzzle().peers(cell));
        partners.is_subset(seen)
    };
    let are_seen = partners.len() == digits.len() && cells.iter().all(sees_partners);

    let seen = and(values
        .iter()
        .filter_map(|&value| Digit::new(value))
        .map(words::a_digit));
    let values = or(values.into_iter().map(words::number));

    match (cells.single(), are_seen) {
        (Some(cell), true) => format!("{cell} sees {seen}"),
        (Some(cell), false) => format!("{cell} cannot be {values}"),
        (None, true) => format!("both cells see {seen}"),
        (None, false) => format!("neither cell can be {values}"),
    }
}

fn last_cell(context: &HintContext, cage: Cage) -> String {
    let cell = cage.head();
    let whole = context.position.whole_cage(cage);

    if whole == cage {
        return format!(
            "{cell} is a cage by itself, with the sum {sum}. So {conclusion}.",
            sum = cage.sum,
            conclusion = context.conclusion(),
        );
    }

    let placed = whole
        .cells
        .iter()
        .filter_map(|cell| context.position.grid()[cell]);
    format!(
        "{name} has one empty cell, so {cell} is {sum} − {placed} = {rest}.",
        name = capitalised(words::cage(whole)),
        sum = whole.sum,
        placed = placed.format(" − "),
        rest = cage.sum,
    )
}

pub fn confined_digit(
    context: &HintContext,
    cage: Cage,
    house: House,
    digit: Digit,
    sets: &[DigitSet],
) -> String {
    let position = &context.position;
    let name = words::cage(position.whole_cage(cage));
    let places = or(position.places_in(house, digit).iter());
    let mut sentences = vec![format!(
        "In {house}, {digit} can only go in {places}, inside {name}."
    )];

    let lost = context.step.eliminations_within_sum();
    if !lost[digit].is_empty() {
        let cells = and(lost[digit].iter());
        sentences.push(format!(
            "A cage repeats no digit, so remove {digit} from {cells}."
        ));
    }

    if context.step.eliminations.digits() != DigitSet::only(digit) {
        let with_digit = cage.combinations().iter().filter(|set| set.contains(digit));
        let limits = sets::limits(with_digit.copied(), cage, position);

        sentences.push(format!(
            "So its {size} empty cells make {sum} with {a_digit}.",
            size = spelt(cage.cells.len()),
            sum = cage.sum,
            a_digit = words::a_digit(digit),
        ));
        sentences.push(sets::can_only_be(sets, &limits));
    }

    let unused = lost.digits().without(digit);
    if !unused.is_empty() {
        sentences.push(format!("So remove {} from them.", words::digits(unused)));
    }

    sentences.extend(needs::digits(context, cage));
    sentences.join(" ")
}

pub fn blocked_combination(
    context: &HintContext,
    cage: Cage,
    blocker: &CellOrCage,
    blocked: &[DigitSet],
) -> String {
    let position = &context.position;
    let unblocked = position
        .open_sets(cage)
        .filter(|set| !blocked.contains(set));

    let mut sentences = vec![
        what_it_needs(cage, position),
        sets::open_sets(context, cage),
    ];
    sentences.push(format!(
        "But {} sees them all, and {} would leave it nothing.",
        describe_blocker(blocker, position),
        alternatives(blocked),
    ));

    sentences.extend(fitting::misfits(context, cage, &unblocked.collect_vec()));
    sentences.extend(needs::digits(context, cage));
    sentences.join(" ")
}

/// Names a blocker and what it may hold, as in `r4c1, which is 3 or 7,`.
fn describe_blocker(blocker: &CellOrCage, position: &Position) -> String {
    match *blocker {
        CellOrCage::Cell(cell) => {
            let options = or(position.at(cell).iter());
            format!("{cell}, which is {options},")
        }
        CellOrCage::Cage(cage) => {
            let name = words::cage(position.whole_cage(cage));
            let sets = position.open_sets(cage).collect_vec();
            format!("{name}, which needs {},", alternatives(&sets))
        }
    }
}

/// Gives a sentence such as `The 15 cage at r1c3 needs 11 more from two cells.`
fn what_it_needs(cage: Cage, position: &Position) -> String {
    let whole = position.whole_cage(cage);
    let name = capitalised(words::cage(whole));
    let cells = match cage.cells.len() {
        1 => "one cell".into(),
        size => format!("{} cells", spelt(size)),
    };

    if whole == cage {
        format!("{name} has {cells}.")
    } else {
        format!("{name} needs {} more from {cells}.", cage.sum)
    }
}
