//! Devices at a table on a real server, on this machine's loopback.

mod absence;
mod evening;
mod lobby;
mod party;
mod positions;
mod silence;
mod window;
