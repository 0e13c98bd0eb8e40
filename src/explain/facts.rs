//! Naming what other steps have shown, so that no hint has to say "as we saw before".

use super::context::{Detail, HintContext};
use super::lessons::lesson;
use super::sets::alternatives;
use super::words::{self, and, capitalised, or};
use crate::logic::{Claim, Fact, Pattern, Technique, Total};
use crate::puzzle::{Cage, CellSet, DigitSet, House, Puzzle};

/// More reminders than this would bury the step that they lead up to.
const MOST_REMINDERS: usize = 3;

/// More sets or cells than this are too many for a passing mention.
const MOST_MENTIONED: usize = 4;

/// The sentence that opens a hint with the facts that it builds on, if there are any.
pub fn reminder(context: &HintContext) -> Option<String> {
    if context.detail < Detail::Full {
        return None;
    }

    let puzzle = context.puzzle();
    let recalled = &context.stage.recalled;

    let mut statements: Vec<String> = Vec::new();
    for (index, fact) in recalled.iter().enumerate() {
        if recalled[index + 1..]
            .iter()
            .any(|later| narrows(later, fact))
        {
            continue;
        }

        let statement = statement(fact, puzzle).filter(|_| is_worth_recalling(fact, context));
        statements.extend(statement.filter(|new| !statements.contains(new)));
    }

    let latest = &statements[statements.len().saturating_sub(MOST_REMINDERS)..];
    let clauses = latest.iter().map(|statement| format!("that {statement}"));

    (!latest.is_empty()).then(|| format!("We know {}.", words::clauses(clauses)))
}

/// Whether both list the sets of the same cells, so that the later says all that the earlier does.
fn narrows(later: &Fact, earlier: &Fact) -> bool {
    let lists_sets = |fact: &Fact| matches!(fact.claim, Claim::Sets { .. });
    let is_stated = lists_sets(later) && !later.technique.is_chore();

    is_stated && lists_sets(earlier) && later.claim.cells() == earlier.claim.cells()
}

/// A chore is not worth it, nor is a fact that the step's own sentences go on to state.
fn is_worth_recalling(fact: &Fact, context: &HintContext) -> bool {
    let is_stated_later = match &context.step.pattern {
        Pattern::FortyFive { leftovers, .. } => fact.claim == Claim::Total(leftovers.total()),
        _ if context.step.technique.is_single() => {
            let premises = context.step.premises(&context.position);
            premises.intersects(&fact.eliminations)
        }
        pattern => Some(fact.claim.cells()) == pattern.summed_cells(),
    };

    !is_stated_later && !fact.technique.is_chore() && context.stage.turns_on(fact, context.puzzle())
}

/// Whether a fact is the first that a hint names, which decides how it is brought in.
#[derive(Clone, Copy)]
pub enum Mention {
    First,
    Later,
}

/// A sentence that says how a fact rules out its eliminations, which are called `victims`.
pub fn ruling_out(fact: &Fact, victims: &str, mention: Mention, context: &HintContext) -> String {
    let puzzle = context.puzzle();
    let has_room = context.detail > Detail::Brief || !matches!(fact.claim, Claim::Sets { .. });

    let Some(statement) = statement(fact, puzzle).filter(|_| has_room) else {
        return ruling_out_by_name(fact, victims, context);
    };

    let opening = match mention {
        Mention::First => format!("We know that {statement}"),
        Mention::Later => words::as_opening(&statement),
    };
    let is_all_of_them = victims == and(fact.claim.cells().iter());

    if !is_enough_by_itself(fact, puzzle) {
        format!(
            "{opening}. With {}, that rules out {victims}.",
            other_cells(fact, context)
        )
    } else if is_all_of_them {
        format!("{opening}, which rules them out.")
    } else {
        format!("{opening}, which rules out {victims}.")
    }
}

/// The same for a fact that comes down to no statement, or to one that there is no room for.
fn ruling_out_by_name(fact: &Fact, victims: &str, context: &HintContext) -> String {
    let digits = or(fact.eliminations.digits().iter());
    let cells = or(fact.eliminations.cells().iter());

    let claimed = fact.claim.cells();
    let cage = claimed
        .first()
        .and_then(|cell| context.puzzle().cage_at(cell));

    match cage {
        _ if fact.technique == Technique::ForcingChain => {
            format!("We know that {digits} in {cells} leads to a contradiction.")
        }
        Some(cage) if claimed.is_subset(cage.cells) => format!(
            "With {}, {} has no room for {digits} in {cells}.",
            other_cells(fact, context),
            words::cage(cage)
        ),
        _ => format!("{} rules out {victims}.", capitalised(pattern(fact))),
    }
}

/// Whether its eliminations follow from its claim, whatever else its cells may hold.
fn is_enough_by_itself(fact: &Fact, puzzle: &Puzzle) -> bool {
    let usable: DigitSet = match &fact.claim {
        Claim::Hold { .. } | Claim::Pattern(_) => return true,
        Claim::Sets { sets, .. } => sets.iter().copied().collect(),
        Claim::Total(total) => {
            let cells = total.added;
            let differ = cells
                .iter()
                .all(|cell| cells.without(cell).is_subset(puzzle.peers(cell)));

            match u8::try_from(total.value) {
                Ok(sum) if differ && total.subtracted.is_empty() => {
                    Cage { cells, sum }.combinations().iter().copied().collect()
                }
                _ => DigitSet::ALL,
            }
        }
    };

    !usable.intersects(fact.eliminations.digits())
}

/// What the rest of a fact's cells may hold, such as `r5c1 being 3 or 4`. The picture shows it too.
fn other_cells(fact: &Fact, context: &HintContext) -> String {
    let opening = context.stage.opening(context.puzzle());
    let others = fact.claim.cells() - fact.eliminations.cells();
    let has_one_victim = fact.eliminations.cells().len() == 1;

    match others.single() {
        Some(cell) if has_one_victim => {
            let options = opening.grid()[cell].map_or(opening.at(cell), DigitSet::only);
            format!("{cell} being {}", or(options.iter()))
        }
        _ => "the candidates shown".into(),
    }
}

/// The fact in a few words, if it comes down to so few.
fn statement(fact: &Fact, puzzle: &Puzzle) -> Option<String> {
    match &fact.claim {
        Claim::Hold { cells, digits } => Some(holding(fact, *cells, *digits, puzzle)),
        Claim::Total(sum) => Some(total(sum)),
        Claim::Sets { cells, sets } if sets.len() <= MOST_MENTIONED => {
            Some(format!("{} hold {}", and(cells.iter()), alternatives(sets)))
        }
        Claim::Sets { .. } | Claim::Pattern(_) => None,
    }
}

/// Such as `r3c1 and r3c2 total 7`, or `r1c4 − r3c3 is 7`.
pub fn total(total: &Total) -> String {
    if total.subtracted.is_empty() {
        return format!("{} total {}", and(total.added.iter()), total.value);
    }

    let formula = words::formula(total.added, total.subtracted);
    format!("{formula} is {}", total.value)
}

/// Says where some digits are, in the terms of the technique that found them.
fn holding(fact: &Fact, cells: CellSet, digits: DigitSet, puzzle: &Puzzle) -> String {
    if cells.len() == digits.len() {
        return format!("{} hold {}", and(cells.iter()), and(digits.iter()));
    }

    // Only the digits that the hint needs are worth naming.
    let needed = fact.eliminations.digits();
    let named = and(needed.iter());

    let block = cells.shared_houses().find(|house| !house.is_line());
    let line = cells.shared_houses().find(|house| house.is_line());
    if let Some((block, line)) = block.zip(line) {
        match fact.technique {
            Technique::Pointing => return format!("{block} has its {named} in {line}"),
            Technique::Claiming => return format!("{line} has its {named} in {block}"),
            _ => {}
        }
    }

    let cage = puzzle
        .cages()
        .iter()
        .find(|cage| cells.is_subset(cage.cells));
    let is_cleared = |house: &House| fact.eliminations.cells().is_subset(house.cells());
    if let Some((&cage, house)) = cage.zip(cells.shared_houses().find(is_cleared)) {
        return format!("{} holds the {named} of {house}", words::cage(cage));
    }

    if needed.len() == 1 {
        format!("{} is {named}", or(cells.iter()))
    } else {
        format!("{named} are among {}", and(cells.iter()))
    }
}

/// Such as `the X-Wing on r2c2, r2c5, r5c2 and r5c5`.
fn pattern(fact: &Fact) -> String {
    let name = lesson(fact.technique).phrase;
    let cells = fact.claim.cells();

    if cells.len() <= MOST_MENTIONED {
        format!("{name} on {}", and(cells.iter()))
    } else {
        format!("{name} on the marked cells")
    }
}
