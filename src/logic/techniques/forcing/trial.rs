//! Plays out a supposition on a copy of the candidates.
//!
//! It records what each link removed, so that a contradiction can be traced back.

use std::collections::VecDeque;

use super::rules;
use crate::logic::{Contradiction, Link, Position, Reason, Rule};
use crate::puzzle::{Candidate, CandidateSet, Cell, CellSet, Digit, Grid};

/// After this many links, a trial follows only singles, which bounds the time that it takes.
const MOST_LINKS: usize = 50;

/// A link, and the candidates that were there until it was made.
pub struct TrialLink {
    pub link: Link,
    pub removed: CandidateSet,
}

pub struct Trial<'a> {
    /// A cell that a link has filled stays blank here, and keeps that digit as its one candidate.
    /// So every house and every sum still has the cells that it started with.
    position: Position<'a>,
    /// The digits that the links have placed.
    placed: Grid,
    record: Vec<TrialLink>,
    /// The placements still to be made. Taking the oldest first finds a short way to the end.
    pending: VecDeque<(Candidate, Reason)>,
    rules: &'a [Rule],
    /// For each rule, whether its cells have lost a candidate since it was last looked at.
    is_due: Vec<bool>,
}

impl<'a> Trial<'a> {
    pub fn new(start: &Position<'a>, rules: &'a [Rule]) -> Self {
        Self {
            position: start.clone(),
            placed: Grid::empty(start.layout()),
            record: Vec::new(),
            pending: VecDeque::new(),
            rules,
            is_due: vec![false; rules.len()],
        }
    }

    /// The links that were made, in order. The first is the supposition.
    pub fn into_record(self) -> Vec<TrialLink> {
        self.record
    }

    /// Places `assumption` and all that it forces, until something breaks or nothing more follows.
    pub fn follow(&mut self, assumption: Candidate) -> Result<(), Contradiction> {
        self.pending.push_back((assumption, Reason::Assumed));

        loop {
            if let Some((placement, reason)) = self.pending.pop_front() {
                self.place(placement, reason)?;
            } else if let Some(index) = self.next_rule() {
                self.apply_rule(index)?;
            } else {
                return Ok(());
            }
        }
    }

    fn next_rule(&self) -> Option<usize> {
        if self.record.len() >= MOST_LINKS {
            return None;
        }

        self.is_due.iter().position(|&is_due| is_due)
    }

    fn place(&mut self, placement: Candidate, reason: Reason) -> Result<(), Contradiction> {
        let Candidate { cell, digit } = placement;

        // Only a cage's sum can ask for a digit that is gone. Had a single lost its candidate while
        // it waited, that removal would have been a contradiction already.
        if !self.position.at(cell).contains(digit) {
            let needed = i32::from(digit.value());
            return Err(Contradiction::WrongSum { cell, needed });
        }

        // One placement is often forced for several reasons, and only the first is kept.
        if self.placed[cell].is_some() {
            return Ok(());
        }

        self.placed[cell] = Some(digit);
        self.make(Link::Place(placement, reason))?;

        self.force_last_in_cage(cell)
    }

    fn apply_rule(&mut self, index: usize) -> Result<(), Contradiction> {
        let rule = &self.rules[index];
        let Some(removed) = rules::consequences(rule, &self.position) else {
            return Err(Contradiction::Broken(rule.clone()));
        };

        if !removed.is_empty() {
            self.make(Link::Remove(removed, rule.clone()))?;
        }

        // A rule's own removals give it nothing new to go on.
        self.is_due[index] = false;
        Ok(())
    }

    /// Removes what the link rules out, and looks at what that leaves.
    fn make(&mut self, link: Link) -> Result<(), Contradiction> {
        let removed = link.rules_out(self.position.puzzle()) & *self.position.candidates();
        self.position.eliminate(&removed);
        self.record.push(TrialLink { link, removed });

        let changed = removed.cells();
        for (rule, is_due) in self.rules.iter().zip(&mut self.is_due) {
            *is_due |= rule.cells().intersects(changed);
        }

        for cell in changed.iter() {
            self.check_cell(cell)?;
        }
        for digit in self.position.layout().digits().iter() {
            self.check_houses(removed[digit], digit)?;
        }

        Ok(())
    }

    fn check_cell(&mut self, cell: Cell) -> Result<(), Contradiction> {
        let digits_left = self.position.at(cell);
        if digits_left.is_empty() {
            return Err(Contradiction::NoCandidate(cell));
        }

        if let Some(last_digit) = digits_left.single() {
            self.force(cell, last_digit, Reason::LastCandidate);
        }

        Ok(())
    }

    /// Looks at the houses of `cells`, which have just lost `digit`.
    fn check_houses(&mut self, cells: CellSet, digit: Digit) -> Result<(), Contradiction> {
        let layout = self.position.layout();

        for house in cells.iter().flat_map(|cell| layout.houses_of(cell)) {
            let places_left = self.position.places_in(house, digit);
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
        let Some(cage) = self.position.remainder_at(filled) else {
            return Ok(());
        };

        let blanks = cage.cells.filter(|cell| self.placed[cell].is_none());
        let Some(cell) = blanks.single() else {
            return Ok(());
        };

        let needed = i32::from(cage.sum) - self.placed.sum_in(cage.cells);
        let digit = self.position.layout().digit(needed);
        let digit = digit.ok_or(Contradiction::WrongSum { cell, needed })?;
        self.force(cell, digit, Reason::LastInCage);

        Ok(())
    }

    fn force(&mut self, cell: Cell, digit: Digit, reason: Reason) {
        self.pending
            .push_back((Candidate::new(cell, digit), reason));
    }
}
