//! Tests of the scanner, on pictures that are drawn here.

mod reading;
mod refusing;
mod staging;
