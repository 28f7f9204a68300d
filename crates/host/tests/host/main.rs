//! The host, as screens meet it: through commands and updates.

mod commands;
mod feeds;
mod stops;
mod table;
mod twin;
mod waiting;
