//! Chains of strong and weak links, which `alternating.rs` defines.
//!
//! `strong_links.rs` lists the links of a position, and `graph.rs` joins them and follows them. A
//! technique is then a choice of links, and of the chains that are worth offering.

mod graph;
mod long;
mod short;
mod strong_links;

pub use long::{aic, grouped_aic, remote_pairs, x_chain, xy_chain};
pub use short::{empty_rectangle, skyscraper, two_string_kite};
