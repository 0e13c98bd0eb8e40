//! What can be tested of the bot without a gateway. `tests/e2e` tests it over the wire.

mod answering;
mod gateway;
mod released;
