//! Simple colouring, which follows one digit through the houses in which it has just two places.
//!
//! Exactly one place of such a pair is right. Pairs that share cells form a cluster, and colouring
//! its cells alternately puts the digit in all the cells of one colour and in none of the other.

use super::findings::{Findings, KEEP_SEARCHING, Search};
use crate::logic::{Pattern, Position};
use crate::puzzle::{Cell, CellSet, Digit};

/// Simple colouring: a cell that sees both colours loses the digit, and so does every cell of a
/// colour that sees itself.
///
/// Say the only places for 7 in row 1, in column 5 and in the middle box are those lettered here.
/// The 7s are at both `A`s or at both `B`s. The `x` sees an `A` and a `B`, so it loses 7.
///
/// ```text
/// A . . | . B . | . . .
///       |   .   |
///       |   .   |
/// ------+-------+------
///       | . . . |
///       | . A . |
/// x     | B . . |
/// ```
pub fn simple(position: &Position, found: &mut Findings) -> Search {
    for digit in position.layout().digits().iter() {
        let pairs: Vec<CellSet> = position
            .layout()
            .houses()
            .map(|house| position.places_in(house, digit))
            .filter(|places| places.len() == 2)
            .collect();

        let mut uncoloured: CellSet = pairs.iter().copied().collect();
        while let Some(start) = uncoloured.first() {
            let [first, second] = colour_cluster(start, &pairs);
            uncoloured -= first | second;

            eliminate_first_colour_if_it_clashes(digit, [first, second], position, found)?;
            eliminate_first_colour_if_it_clashes(digit, [second, first], position, found)?;
            eliminate_where_both_are_seen(digit, [first, second], position, found)?;
        }
    }

    KEEP_SEARCHING
}

/// The two colours of the cluster around `start`, which gets the first.
fn colour_cluster(start: Cell, pairs: &[CellSet]) -> [CellSet; 2] {
    let mut first = CellSet::only(start);
    let mut second = CellSet::EMPTY;

    loop {
        let coloured = first | second;
        let is_half_coloured = |pair: &CellSet| (*pair & coloured).len() == 1;
        let Some(pair) = pairs.iter().copied().find(is_half_coloured) else {
            return [first, second];
        };

        let other_half = pair - coloured;
        if pair.intersects(first) {
            second |= other_half;
        } else {
            first |= other_half;
        }
    }
}

/// Two cells that see each other cannot both hold the digit, so their colour is the wrong one.
fn eliminate_first_colour_if_it_clashes(
    digit: Digit,
    colours: [CellSet; 2],
    position: &Position,
    found: &mut Findings,
) -> Search {
    let Some(clash) = find_clash(colours[0], position) else {
        return KEEP_SEARCHING;
    };

    let eliminations = position.candidates_for(digit, colours[0]);

    found.eliminate(eliminations, || Pattern::Colouring {
        digit,
        colours,
        clash: Some(clash),
    })
}

/// Two cells of `colour` that see each other.
fn find_clash(colour: CellSet, position: &Position) -> Option<[Cell; 2]> {
    colour.iter().find_map(|cell| {
        let peer = (position.layout().peers(cell) & colour).first()?;
        Some([cell, peer])
    })
}

/// One of the colours holds the digit, so a cell outside the cluster that sees both cannot.
fn eliminate_where_both_are_seen(
    digit: Digit,
    colours: [CellSet; 2],
    position: &Position,
    found: &mut Findings,
) -> Search {
    let [first, second] = colours;
    let peers = |cell| position.layout().peers(cell);
    let seeing = |colour: CellSet| colour.iter().map(peers).collect::<CellSet>();

    let trapped = (seeing(first) & seeing(second)) - (first | second);
    let eliminations = position.candidates_for(digit, trapped);

    found.eliminate(eliminations, || Pattern::Colouring {
        digit,
        colours,
        clash: None,
    })
}
