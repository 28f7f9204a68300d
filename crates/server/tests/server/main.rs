//! The server: a table without a network, and the program on this machine's loopback.

mod absence;
mod bad_input;
mod database;
mod faults;
mod kills;
mod lobby;
mod parlour;
mod program;
mod running;
mod twin;
mod version;
