//! Plays out a supposition on a copy of the candidates, using singles and the last cells of cages.
//!
//! It records which link removed each candidate, so that a contradiction can be traced back.

use std::collections::VecDeque;

use crate::logic::{Contradiction, Link, Position, Reason};
use crate::puzzle::{Candidate, CandidateSet, Cell, CellSet, Digit, Grid};

pub struct Trial<'a> {
    start: &'a Position<'a>,
    /// Unlike in a position, a cell that a link has filled keeps that digit as its one candidate.
    /// So a house that has been given a digit does not seem to have run out of places for it.
    candidates: CandidateSet,
    /// The digits that the links have placed.
    placed: Grid,
    links: Vec<Link>,
    /// For each cell and digit, the index of the link that removed that candidate. A link fills a
    /// cell, so there are at most 81, and an index fits in a byte.
    removed_by: [[Option<u8>; 9]; 81],
    /// The links still to be made. Taking the oldest first meets a contradiction by a short route.
    pending: VecDeque<Link>,
}

impl<'a> Trial<'a> {
    pub fn new(start: &'a Position<'a>) -> Self {
        Self {
            start,
            candidates: *start.candidates(),
            placed: Grid::EMPTY,
            links: Vec::new(),
            removed_by: [[None; 9]; 81],
            pending: VecDeque::new(),
        }
    }

    /// The position from before the supposition.
    pub fn start(&self) -> &Position<'a> {
        self.start
    }

    /// The links made so far, in order. The first is the supposition.
    pub fn links(&self) -> &[Link] {
        &self.links
    }

    /// The index of the link that removed this candidate, if any did.
    pub fn remover_of(&self, cell: Cell, digit: Digit) -> Option<usize> {
        self.removed_by[cell][digit].map(usize::from)
    }

    /// Places `assumption` and all that it forces, until something breaks or nothing more follows.
    pub fn follow(&mut self, assumption: Candidate) -> Result<(), Contradiction> {
        self.force(assumption.cell, assumption.digit, Reason::Assumed);

        while let Some(link) = self.pending.pop_front() {
            let Candidate { cell, digit } = link.placement;

            // Only a cage's sum can ask for a digit that is gone. Had a single lost its candidate
            // while it waited, that removal would have been a contradiction already.
            let completes_a_cage = link.reason == Reason::LastInCage;
            if completes_a_cage && !self.candidates.contains(link.placement) {
                let needed = i32::from(digit.value());
                return Err(Contradiction::WrongSum { cell, needed });
            }

            // One placement is often forced for several reasons, and only the first is kept.
            if self.placed[cell].is_none() {
                self.place(link)?;
            }
        }

        Ok(())
    }

    fn force(&mut self, cell: Cell, digit: Digit, reason: Reason) {
        self.pending.push_back(Link {
            placement: Candidate { cell, digit },
            reason,
        });
    }

    fn place(&mut self, link: Link) -> Result<(), Contradiction> {
        let Candidate { cell, digit } = link.placement;
        self.placed[cell] = Some(digit);
        self.links.push(link);

        let rival_cells = self.candidates[digit] & self.start.puzzle().peers(cell);
        for rival in rival_cells.iter() {
            self.remove(rival, digit)?;
        }

        let rival_digits = self.candidates.at(cell).without(digit);
        for rival in rival_digits.iter() {
            self.remove(cell, rival)?;
        }

        self.force_last_in_cage(cell)
    }

    /// Removes a candidate because of the latest link, and forces any singles that this leaves.
    fn remove(&mut self, cell: Cell, digit: Digit) -> Result<(), Contradiction> {
        let latest_link = self.links.len() as u8 - 1;
        self.candidates[digit] -= CellSet::only(cell);
        self.removed_by[cell][digit] = Some(latest_link);

        let digits_left = self.candidates.at(cell);
        if digits_left.is_empty() {
            return Err(Contradiction::NoCandidate(cell));
        }
        if let Some(last_digit) = digits_left.single() {
            self.force(cell, last_digit, Reason::LastCandidate);
        }

        for house in cell.houses() {
            let places_left = self.candidates[digit] & house.cells();
            if places_left.is_empty() {
                return Err(Contradiction::NoPlace(house, digit));
            }
            if let Some(last_place) = places_left.single() {
                self.force(last_place, digit, Reason::OnlyPlace(house));
            }
        }

        Ok(())
    }

    /// If the cage of `filled` now has one blank, forces the digit that completes its sum.
    fn force_last_in_cage(&mut self, filled: Cell) -> Result<(), Contradiction> {
        let Some(cage) = self.start.remainder_at(filled) else {
            return Ok(());
        };

        let blanks = cage.cells.filter(|cell| self.placed[cell].is_none());
        let Some(cell) = blanks.single() else {
            return Ok(());
        };

        let needed = i32::from(cage.sum) - self.placed.sum_in(cage.cells);
        let digit = Digit::new(needed).ok_or(Contradiction::WrongSum { cell, needed })?;
        self.force(cell, digit, Reason::LastInCage);

        Ok(())
    }
}
