//! The host, as screens meet it: through commands and updates.

mod apart;
mod bases;
mod commands;
mod counting;
mod feeds;
mod holds;
mod missions;
mod presses;
mod review;
mod stops;
mod table;
mod talk;
mod twin;
mod voices;
mod waiting;
