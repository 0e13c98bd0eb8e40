use super::{Findings, GO_ON, Search};
use crate::logic::{Pattern, Position};
use crate::puzzle::{Cell, CellSet, Digit, DigitSet, House};

/// Colours a digit's places alternately along the houses in which it has just two.
pub fn simple(position: &Position, found: &mut Findings) -> Search {
    for digit in Digit::all() {
        let pairs = House::all().map(|house| position.places_in(house, digit));
        let pairs: Vec<CellSet> = pairs.filter(|places| places.len() == 2).collect();
        let mut uncoloured: CellSet = pairs.iter().copied().collect();
        while let Some(start) = uncoloured.first() {
            let colours = colour_from(start, &pairs);
            uncoloured -= colours[0] | colours[1];
            conclude(digit, colours, position, found)?;
        }
    }
    GO_ON
}

fn colour_from(start: Cell, pairs: &[CellSet]) -> [CellSet; 2] {
    let mut colours = [CellSet::only(start), CellSet::EMPTY];
    loop {
        let coloured = colours[0] | colours[1];
        let Some(&pair) = pairs.iter().find(|&&pair| (pair & coloured).len() == 1) else {
            return colours;
        };
        colours[usize::from(pair.intersects(colours[0]))] |= pair - coloured;
    }
}

fn conclude(
    digit: Digit,
    [a, b]: [CellSet; 2],
    position: &Position,
    found: &mut Findings,
) -> Search {
    let within = |cells| position.candidates().within(cells, DigitSet::only(digit));
    for colours @ [own, _] in [[a, b], [b, a]] {
        let clash = own
            .iter()
            .find_map(|cell| Some([cell, (cell.peers() & own).first()?]));
        if clash.is_some() {
            found.eliminate(within(own), || Pattern::Colouring {
                digit,
                colours,
                clash,
            })?;
        }
    }
    let seeing = |colour: CellSet| colour.iter().map(Cell::peers).collect::<CellSet>();
    let trapped = (seeing(a) & seeing(b)) - a - b;
    found.eliminate(within(trapped), || Pattern::Colouring {
        digit,
        colours: [a, b],
        clash: None,
    })
}
