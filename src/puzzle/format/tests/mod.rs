//! Tests of the formats, which all go through the reader as pasted text does.

mod faults;
mod pastes;
mod reading;
mod samples;
