//! The server: it hosts tables for people on their own devices, and serves the game's page.
//!
//! ```text
//!  socket ── web/connection.rs ── tables/runner.rs ── table/ ── warpfall_host
//!                                   │         │
//!                               store.rs   thinkers.rs
//! ```
//!
//! `table/` has every rule of a table, and no I/O. The library exists for the binary and for tests,
//! and is no interface for other programs.

pub mod limits;
mod store;
mod table;
mod tables;
mod thinkers;
mod web;

use std::fmt::Display;
use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;

use tokio::net::TcpListener;

pub use store::{Store, StoreError};
pub use table::{Arrival, Change, Damage, StoredTable, Surroundings, Table, Visitor};
use tables::Tables;
use thinkers::Thinkers;

/// To standard error, which may be on the very disk that is full. No line names a table or a person.
pub fn log(line: impl Display) {
    writeln!(io::stderr(), "{line}").ok();
}

pub struct Options {
    pub address: SocketAddr,
    pub data_dir: PathBuf,
    /// The folder of the web build.
    pub site: Option<PathBuf>,
    /// The address of this machine that others in the room can reach.
    pub room_host: Option<IpAddr>,
    /// Gives each game its seed. Only a test wants one that can be foreseen.
    pub draw_seed: fn() -> u64,
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("can't listen on {0}: {1}. Try another --port")]
    Listening(SocketAddr, io::Error),
    #[error("can't keep tables in {}: {}", .0.display(), .1)]
    Store(PathBuf, StoreError),
    #[error("can't start a thread: {0}")]
    Thread(io::Error),
}

pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    room_address: Option<String>,
    site: Option<PathBuf>,
    tables: Arc<Tables>,
}

impl Server {
    pub async fn start(options: Options) -> Result<Self, StartError> {
        let cannot_listen = |error| StartError::Listening(options.address, error);
        let listener = web::listen(options.address).map_err(cannot_listen)?;
        let address = listener.local_addr().map_err(cannot_listen)?;
        let store = Store::open(&options.data_dir)
            .map_err(|error| StartError::Store(options.data_dir, error))?;
        let thinkers = Thinkers::start().map_err(StartError::Thread)?;
        let in_the_room = |host| format!("http://{}/", SocketAddr::new(host, address.port()));
        let room_address = options.room_host.map(in_the_room);
        let surroundings = Surroundings::new(thinkers.places(), room_address.clone());
        let tables = Arc::new(Tables::new(store, thinkers, surroundings, options.draw_seed));
        Ok(Self { listener, address, room_address, site: options.site, tables })
    }

    /// On this machine.
    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/", self.address.port())
    }

    pub fn room_address(&self) -> Option<&str> {
        self.room_address.as_deref()
    }

    /// Then it stores every table whole, and takes leave of every device.
    pub async fn run_until(self, stop: impl Future<Output = ()>) {
        let entrance = Arc::new(web::Entrance::new(Arc::clone(&self.tables)));
        tokio::select! {
            () = web::serve(self.listener, Arc::clone(&entrance), self.site) => {}
            () = self.tables.forget_old_ones() => {}
            () = stop => {}
        }
        self.tables.close_all().await;
        entrance.empties().await;
    }
}
