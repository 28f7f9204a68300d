//! The tables that are in memory. Each has a task of its own, and shares nothing with the others.

mod runner;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{mpsc, watch};
use warpfall_protocol::{Farewell, Key, Numbered, Plan, Reply, TableCode};

use crate::limits::{BETWEEN_SWEEPS, TABLES_IN_MEMORY};
use crate::log;
use crate::store::Store;
use crate::table::{Surroundings, Table, Visitor};
use crate::thinkers::Thinkers;
use runner::Runner;

/// From a connection to its table.
pub enum Visit {
    Arrive(Visitor, Option<Key>, Outbox),
    Ask(Visitor, Numbered),
    Leave(Visitor),
}

/// From a table to one connection, which is too slow if it is dropped without a farewell.
pub type Outbox = mpsc::Sender<Result<Vec<Reply>, Farewell>>;
/// The limits on connections bound it.
pub type Inbox = mpsc::UnboundedSender<Visit>;
type Visits = mpsc::UnboundedReceiver<Visit>;

pub struct Tables {
    /// A visit arrives, and a table leaves memory, only under this lock.
    in_memory: Mutex<HashMap<TableCode, Inbox>>,
    store: Store,
    thinkers: Thinkers,
    surroundings: Surroundings,
    draw_seed: fn() -> u64,
    /// Each table's task holds a receiver.
    is_closing: watch::Sender<bool>,
}

impl Tables {
    pub fn new(
        store: Store,
        thinkers: Thinkers,
        surroundings: Surroundings,
        draw_seed: fn() -> u64,
    ) -> Self {
        let (in_memory, is_closing) = (Mutex::default(), watch::Sender::new(false));
        Self { in_memory, store, thinkers, surroundings, draw_seed, is_closing }
    }

    fn in_memory(&self) -> MutexGuard<'_, HashMap<TableCode, Inbox>> {
        self.in_memory.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn count(&self) -> usize {
        self.in_memory().len()
    }

    /// Opens a new table, whose first visit is `arrival`.
    pub async fn open(
        self: &Arc<Self>,
        plan: Plan,
        organiser: Key,
        arrival: Visit,
    ) -> Result<Inbox, Farewell> {
        loop {
            let code = TableCode::from_chance(rand::random());
            let table = Table::open(code, plan, organiser, self.surroundings.clone())?;
            let is_stored = self.store.read(code).await.or(Err(Farewell::ServerFull))?.is_some();
            let mut in_memory = self.in_memory();
            if !is_stored && !in_memory.contains_key(&code) {
                let inbox = self.start_task(&mut in_memory, code, Some(table))?;
                inbox.send(arrival).ok();
                return Ok(inbox);
            }
        }
    }

    /// A table that is not in memory is fetched. If there is none, the arrival is told so.
    pub fn join(self: &Arc<Self>, code: TableCode, arrival: Visit) -> Result<Inbox, Farewell> {
        let mut in_memory = self.in_memory();
        let inbox = match in_memory.get(&code).filter(|inbox| !inbox.is_closed()) {
            Some(inbox) => inbox.clone(),
            None => self.start_task(&mut in_memory, code, None)?,
        };
        inbox.send(arrival).ok();
        Ok(inbox)
    }

    fn start_task(
        self: &Arc<Self>,
        in_memory: &mut HashMap<TableCode, Inbox>,
        code: TableCode,
        new: Option<Table>,
    ) -> Result<Inbox, Farewell> {
        let is_closing = self.is_closing.subscribe();
        if *is_closing.borrow() {
            return Err(Farewell::ShuttingDown);
        } else if in_memory.len() >= TABLES_IN_MEMORY {
            return Err(Farewell::ServerFull);
        }
        let (tables, (inbox, visits)) = (Arc::clone(self), mpsc::unbounded_channel());
        in_memory.insert(code, inbox.clone());
        tokio::spawn(async move {
            let table = match new {
                Some(table) => Ok(table),
                None => tables.fetch(code).await,
            };
            match table {
                Ok(table) => Runner::new(code, table, visits, tables, is_closing).run().await,
                Err(farewell) => tables.turn_away(code, visits, farewell),
            }
        });
        Ok(inbox)
    }

    async fn fetch(&self, code: TableCode) -> Result<Table, Farewell> {
        let damaged = |cause: &dyn std::error::Error| {
            log(format!("a table could not be opened: {cause}"));
            Farewell::Damaged
        };
        let stored = self.store.read(code).await.map_err(|error| damaged(&error))?;
        let (stored, surroundings) =
            (stored.ok_or(Farewell::NoSuchTable)?, self.surroundings.clone());
        // It replays the whole game.
        let restored =
            tokio::task::spawn_blocking(move || Table::restore(code, stored, surroundings));
        restored.await.or(Err(Farewell::Damaged))?.map_err(|damage| damaged(&damage))
    }

    /// Takes a table out of memory, and tells those who were still coming.
    fn turn_away(&self, code: TableCode, mut visits: Visits, farewell: Farewell) {
        self.in_memory().remove(&code);
        while let Ok(visit) = visits.try_recv() {
            if let Visit::Arrive(.., outbox) = visit {
                outbox.try_send(Err(farewell)).ok();
            }
        }
    }

    /// Takes a table out of memory, unless someone is just coming. Returns whether it did.
    fn put_away(&self, code: TableCode, visits: &Visits) -> bool {
        let mut in_memory = self.in_memory();
        visits.is_empty() && in_memory.remove(&code).is_some()
    }

    /// Never returns.
    pub async fn forget_old_ones(&self) {
        loop {
            // A server that was off for long leaves people the time to come back first.
            tokio::time::sleep(BETWEEN_SWEEPS).await;
            match self.store.forget_old_tables().await {
                Ok(0) => {}
                Ok(count) => log(format!("old tables forgotten: {count}")),
                Err(error) => log(format!("old tables could not be forgotten: {error}")),
            }
        }
    }

    pub async fn close_all(&self) {
        self.is_closing.send_replace(true);
        self.is_closing.closed().await;
    }
}
