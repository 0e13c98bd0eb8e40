//! Assumes a candidate, and follows singles until something breaks.

use std::collections::VecDeque;

use super::{Findings, Search};
use crate::logic::{Contradiction, Link, Pattern, Position, Reason};
use crate::puzzle::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, House};

pub fn chain(position: &Position, found: &mut Findings) -> Search {
    let refute = |assumption: Candidate| {
        let mut trial = Trial::new(position);
        let contradiction = trial.follow(assumption).err()?;
        let links = trial.links_needed_for(contradiction);
        Some((
            links.len(),
            CandidateSet::from_iter([assumption]),
            Pattern::Forcing {
                links,
                contradiction,
            },
        ))
    };
    found.eliminate_shortest_first(position.candidates().iter().filter_map(refute).collect())
}

struct Trial<'a> {
    start: &'a Position<'a>,
    /// A cell that a link has filled keeps that digit as its one candidate.
    candidates: CandidateSet,
    placed: Grid,
    links: Vec<Link>,
    /// For each candidate, the index of the link that removed it.
    removed_by: [[Option<u8>; 9]; 81],
    /// First in, first out, so that contradictions are met by a short route.
    forced: VecDeque<Link>,
}

impl<'a> Trial<'a> {
    fn new(start: &'a Position<'a>) -> Self {
        let (candidates, removed_by) = (*start.candidates(), [[None; 9]; 81]);
        Self {
            start,
            candidates,
            placed: Grid::EMPTY,
            links: Vec::new(),
            removed_by,
            forced: VecDeque::new(),
        }
    }

    fn follow(&mut self, assumption: Candidate) -> Result<(), Contradiction> {
        self.force(assumption.cell, assumption.digit, Reason::Assumed);
        while let Some(link) = self.forced.pop_front() {
            let Candidate { cell, digit } = link.placement;
            if link.reason == Reason::LastInCage && !self.candidates.contains(link.placement) {
                return Err(Contradiction::WrongSum {
                    cell,
                    needed: digit.value().into(),
                });
            }
            if self.placed[cell].is_some() {
                continue;
            }
            self.placed[cell] = Some(digit);
            self.links.push(link);
            for peer in (self.candidates[digit] & self.start.puzzle().peers(cell)).iter() {
                self.remove(peer, digit)?;
            }
            for other in self.candidates.at(cell).without(digit).iter() {
                self.remove(cell, other)?;
            }
            self.finish_cage(cell)?;
        }
        Ok(())
    }

    fn force(&mut self, cell: Cell, digit: Digit, reason: Reason) {
        self.forced.push_back(Link {
            placement: Candidate { cell, digit },
            reason,
        });
    }

    /// Removes a candidate because of the latest link.
    fn remove(&mut self, cell: Cell, digit: Digit) -> Result<(), Contradiction> {
        self.candidates[digit] -= CellSet::only(cell);
        self.removed_by[cell][digit] = Some(self.links.len() as u8 - 1);
        let left = self.candidates.at(cell);
        if left.is_empty() {
            return Err(Contradiction::NoCandidate(cell));
        }
        if let Some(last) = left.single() {
            self.force(cell, last, Reason::LastCandidate);
        }
        for house in cell.houses() {
            let places = self.candidates[digit] & house.cells();
            if places.is_empty() {
                return Err(Contradiction::NoPlace(house, digit));
            }
            if let Some(only) = places.single() {
                self.force(only, digit, Reason::OnlyPlace(house));
            }
        }
        Ok(())
    }

    fn finish_cage(&mut self, filled: Cell) -> Result<(), Contradiction> {
        if let Some(cage) = self.start.remainder_at(filled)
            && let Some(cell) = cage
                .cells
                .filter(|cell| self.placed[cell].is_none())
                .single()
        {
            let needed = i32::from(cage.sum) - self.placed.sum_in(cage.cells);
            let digit = Digit::new(needed).ok_or(Contradiction::WrongSum { cell, needed })?;
            self.force(cell, digit, Reason::LastInCage);
        }
        Ok(())
    }

    /// The links that the contradiction rests on, in the order in which they were made.
    fn links_needed_for(&self, contradiction: Contradiction) -> Vec<Link> {
        let mut needed = vec![false; self.links.len()];
        let mut pending = match contradiction {
            Contradiction::NoCandidate(cell) => self.removers(CellSet::only(cell), DigitSet::ALL),
            Contradiction::NoPlace(house, digit) => self.removers_in(house.cells(), digit),
            Contradiction::WrongSum { cell, needed } => {
                let lost = self.removers(
                    CellSet::only(cell),
                    Digit::new(needed).into_iter().collect(),
                );
                [lost, self.cage_mates(cell)].concat()
            }
        };
        while let Some(index) = pending.pop() {
            if !std::mem::replace(&mut needed[index], true) {
                pending.extend(self.causes(self.links[index]));
            }
        }
        needed[0] = true;
        self.links
            .iter()
            .zip(needed)
            .filter_map(|(&link, needed)| needed.then_some(link))
            .collect()
    }

    fn causes(
        &self,
        Link {
            placement: Candidate { cell, digit },
            reason,
        }: Link,
    ) -> Vec<usize> {
        match reason {
            Reason::Assumed => Vec::new(),
            Reason::LastCandidate => {
                self.removers(CellSet::only(cell), DigitSet::ALL.without(digit))
            }
            Reason::OnlyPlace(house) => self.removers_in(House::cells(house).without(cell), digit),
            Reason::LastInCage => self.cage_mates(cell),
        }
    }

    fn removers_in(&self, cells: CellSet, digit: Digit) -> Vec<usize> {
        self.removers(cells, DigitSet::only(digit))
    }

    fn removers(&self, cells: CellSet, digits: DigitSet) -> Vec<usize> {
        let of_cell = |cell: Cell| {
            digits
                .iter()
                .filter_map(move |digit| self.removed_by[cell][digit])
        };
        cells.iter().flat_map(of_cell).map(usize::from).collect()
    }

    /// The links that filled the other cells of the cell's cage.
    fn cage_mates(&self, cell: Cell) -> Vec<usize> {
        let mates = self
            .start
            .remainder_at(cell)
            .map_or(CellSet::EMPTY, |cage| cage.cells.without(cell));
        (0..self.links.len())
            .filter(|&index| mates.contains(self.links[index].placement.cell))
            .collect()
    }
}
