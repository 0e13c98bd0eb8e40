//! Naming what other steps have shown, so that no hint has to say "as we saw before".

use super::lessons::lesson;
use super::scene::{Detail, Scene};
use super::sets::alternatives;
use super::words::{self, and, capitalised, or};
use crate::logic::{Claim, Fact, Pattern, Technique, Total};
use crate::puzzle::{CellSet, DigitSet, House, Puzzle};

/// More reminders than this would bury the step that they lead up to.
const MOST_REMINDERS: usize = 3;

/// More sets or cells than this are too many for a passing mention.
const MOST_MENTIONED: usize = 4;

/// The sentence that opens a hint with the facts that it builds on, if there are any.
pub fn reminder(scene: &Scene) -> Option<String> {
    if scene.detail < Detail::Full {
        return None;
    }

    let puzzle = scene.puzzle();
    let mut statements: Vec<String> = Vec::new();
    for fact in &scene.stage.recalled {
        let statement = statement(fact, puzzle).filter(|_| is_worth_recalling(fact, scene));
        statements.extend(statement.filter(|new| !statements.contains(new)));
    }

    let latest = &statements[statements.len().saturating_sub(MOST_REMINDERS)..];
    let clauses = latest.iter().map(|statement| format!("that {statement}"));

    (!latest.is_empty()).then(|| format!("We know {}.", words::clauses(clauses)))
}

/// A chore is not worth it, nor is a fact that the step's own sentences go on to state.
fn is_worth_recalling(fact: &Fact, scene: &Scene) -> bool {
    let is_stated_later = match &scene.step.pattern {
        Pattern::FortyFive { leftovers, .. } => fact.claim == Claim::Total(leftovers.total()),
        _ if scene.step.technique.is_single() => {
            let premises = scene.step.premises(&scene.position);
            premises.intersects(&fact.eliminations)
        }
        pattern => Some(fact.claim.cells()) == pattern.summed_cells(),
    };

    !is_stated_later && !fact.technique.is_chore() && scene.stage.turns_on(fact, scene.puzzle())
}

/// Whether a fact is the first that a hint names, which decides how it is brought in.
#[derive(Clone, Copy)]
pub enum Mention {
    First,
    Later,
}

/// A sentence that says how a fact rules out its eliminations, which are called `victims`.
pub fn ruling_out(fact: &Fact, victims: &str, mention: Mention, puzzle: &Puzzle) -> String {
    if let Some(statement) = statement(fact, puzzle) {
        let opening = match mention {
            Mention::First => format!("We know that {statement}"),
            Mention::Later => words::as_opening(&statement),
        };
        if victims == and(fact.claim.cells().iter()) {
            return format!("{opening}, which rules them out.");
        }
        return format!("{opening}, which rules out {victims}.");
    }

    let digits = or(fact.eliminations.digits().iter());
    let cells = or(fact.eliminations.cells().iter());
    let first = fact.claim.cells().first();

    match first.and_then(|cell| puzzle.cage_at(cell)) {
        _ if fact.technique == Technique::ForcingChain => {
            format!("We know that {digits} in {cells} leads to a contradiction.")
        }
        Some(cage) if fact.claim.cells().is_subset(cage.cells) => {
            let cage = capitalised(words::cage(cage));
            format!("{cage} does not add up with {digits} in {cells}.")
        }
        _ => format!("{} rules out {victims}.", capitalised(pattern(fact))),
    }
}

/// The fact in a few words, if it comes down to something from which its eliminations follow.
fn statement(fact: &Fact, puzzle: &Puzzle) -> Option<String> {
    match &fact.claim {
        Claim::Hold { cells, digits } => Some(holding(fact, *cells, *digits, puzzle)),
        Claim::Total(sum) => Some(total(sum)),
        Claim::Sets { cells, sets } => {
            let used: DigitSet = sets.iter().copied().collect();
            let is_plain = !used.intersects(fact.eliminations.digits());

            (is_plain && sets.len() <= MOST_MENTIONED)
                .then(|| format!("{} hold {}", and(cells.iter()), alternatives(sets)))
        }
        Claim::Pattern(_) => None,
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

fn holding(fact: &Fact, cells: CellSet, digits: DigitSet, puzzle: &Puzzle) -> String {
    if cells.len() == digits.len() {
        return format!("{} hold {}", and(cells.iter()), and(digits.iter()));
    }

    let digits = and(fact.eliminations.digits().iter());
    let block = cells
        .shared_houses()
        .find(|house| matches!(house, House::Box(_)));
    let line = cells.shared_houses().find(|&house| Some(house) != block);
    let cage = cells.first().and_then(|cell| puzzle.cage_at(cell));

    let changed = fact.eliminations.cells();
    let cleared = cells
        .shared_houses()
        .find(|house| changed.is_subset(house.cells()));

    match (fact.technique, block, line, cage.zip(cleared)) {
        (Technique::Pointing, Some(block), Some(line), _) => {
            format!("{block} has its {digits} in {line}")
        }
        (Technique::Claiming, Some(block), Some(line), _) => {
            format!("{line} has its {digits} in {block}")
        }
        (_, _, _, Some((cage, house))) if cells.is_subset(cage.cells) => {
            format!("{} holds the {digits} of {house}", words::cage(cage))
        }
        _ if fact.eliminations.digits().len() == 1 => format!("{} is {digits}", or(cells.iter())),
        _ => format!("{digits} are among {}", and(cells.iter())),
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
