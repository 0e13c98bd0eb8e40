//! The sentences for colouring, and for chains that end in "this cell or that one".
//!
//! Where a player has to check each link in turn, the links are numbered lines.

use itertools::Itertools;

use super::scene::Scene;
use super::words::{and, numbered_lines, or};
use crate::puzzle::{Candidate, Cell, CellSet, Digit, DigitSet, House};

/// Words a skyscraper, a two-string kite or an X-Chain.
pub fn digit_chain(scene: &Scene, digit: Digit, pairs: &[(House, [Cell; 2])]) -> String {
    let Some(&(_, [start, _])) = pairs.first() else {
        return scene.conclusion();
    };

    let mut links = Vec::new();
    let mut end = start;
    for &(house, [off, on]) in pairs {
        let forced = format!("{on} is {digit}, the only other place in {house}");

        if links.is_empty() {
            links.push(format!("Then {forced}."));
        } else {
            links.push(format!("That rules out {off}, so {forced}."));
        }
        end = on;
    }

    format!(
        "Suppose {start} is not {digit}.\n{links}\n{conclusion}",
        links = numbered_lines(links),
        conclusion = scene.conclusion_from_one_of(CellSet::only(start).with(end), digit),
    )
}

/// The colours are called teams, since the text may be shown without a picture.
pub fn colouring(
    scene: &Scene,
    digit: Digit,
    colours: [CellSet; 2],
    clash: Option<[Cell; 2]>,
) -> String {
    let [first_team, second_team] = colours.map(|cells| and(cells.iter()));

    let outcome = match clash {
        Some([one, other]) => {
            format!("But {one} and {other} see each other, so it cannot be the first team")
        }
        None => format!("Either way, a cell that sees both teams cannot be {digit}"),
    };

    format!(
        "Where a row, column or box has just two places for {digit}, exactly one of them is right. \
         Following such pairs sorts these cells into two teams: {digit} is in all of {first_team}, \
         or else in all of {second_team}. {outcome}: {conclusion}.",
        conclusion = scene.conclusion(),
    )
}

pub fn remote_pairs(scene: &Scene, digits: DigitSet, cells: &[Cell]) -> String {
    let [start, .., end] = cells else {
        return scene.conclusion();
    };

    format!(
        "{cells} are each {digits}, and each sees the next, so the two digits alternate. The two \
         ends, {start} and {end}, must differ, so a cell that sees both can be neither: \
         {conclusion}.",
        cells = and(cells),
        digits = or(digits.iter()),
        conclusion = scene.conclusion(),
    )
}

/// Words an XY-Chain.
pub fn pair_chain(scene: &Scene, digit: Digit, forced: &[Candidate]) -> String {
    let [first, .., last] = forced else {
        return scene.conclusion();
    };

    let links = forced.iter().tuple_windows().map(|(cause, effect)| {
        format!(
            "Then {cell} cannot be {taken}, so it is {left}.",
            cell = effect.cell,
            taken = cause.digit,
            left = effect.digit,
        )
    });
    let ends = CellSet::only(first.cell).with(last.cell);

    format!(
        "Each of these cells has two candidates. Suppose {start} is not {digit} but {other}.\n\
         {links}\n{conclusion}",
        start = first.cell,
        other = first.digit,
        links = numbered_lines(links),
        conclusion = scene.conclusion_from_one_of(ends, digit),
    )
}
