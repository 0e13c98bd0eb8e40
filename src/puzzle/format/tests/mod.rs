//! Tests of the formats, which all go through the reader as pasted text does.

mod faults;
mod minis;
mod pastes;
mod reading;
mod samples;
mod workings;
