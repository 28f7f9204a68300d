//! The database. One thread has it, and writes all the changes that are waiting in one transaction,
//! so many tables share one wait for the disk. `docs/hosting.md` has the format.

use std::path::Path;
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OptionalExtension, params};
use tokio::sync::oneshot;
use warpfall_protocol::TableCode;

use crate::limits::{TIME_ON_DISK, TIME_ON_DISK_WITHOUT_A_GAME};
use crate::table::{Change, StoredTable};

/// The step from each version to the next, beginning with an empty file.
const MIGRATIONS: [&str; 1] = ["
    CREATE TABLE tables (
        code TEXT PRIMARY KEY, changed_at INTEGER NOT NULL, room TEXT NOT NULL, progress TEXT
    ) STRICT;
    CREATE TABLE saves (
        code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        game TEXT NOT NULL CHECK (game IN ('current', 'finished')),
        save TEXT NOT NULL,
        PRIMARY KEY (code, game)
    ) STRICT;
"];

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum StoreError {
    #[error("another server is using it")]
    InUse,
    #[error("a newer Warpfall has written its database (version {0}; this one reads up to {max})", max = MIGRATIONS.len())]
    Newer(usize),
    #[error("{0}")]
    Failed(String),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy) => Self::InUse,
            _ => Self::Failed(error.to_string()),
        }
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> Self {
        Self::Failed(error.to_string())
    }
}

type Outcome<T> = oneshot::Sender<Result<T, StoreError>>;

enum Job {
    Write(Arc<Change>, Outcome<()>),
    Read(TableCode, Outcome<Option<StoredTable>>),
    ForgetOldTables(Outcome<usize>),
}

/// Dropping it closes the database.
pub struct Store {
    jobs: Option<mpsc::Sender<Job>>,
    thread: Option<JoinHandle<()>>,
}

impl Store {
    pub const FILE: &str = "tables.sqlite";

    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        make_private_folder(folder)?;
        let mut database = Connection::open(folder.join(Self::FILE))?;
        prepare(&mut database)?;
        let (jobs, queue) = mpsc::channel();
        let thread = thread::Builder::new().name("store".into()).spawn(|| work(database, queue))?;
        Ok(Self { jobs: Some(jobs), thread: Some(thread) })
    }

    /// Once it has returned, the change is on the disk.
    pub async fn write(&self, change: Arc<Change>) -> Result<(), StoreError> {
        self.ask(|outcome| Job::Write(change, outcome)).await
    }

    pub async fn read(&self, code: TableCode) -> Result<Option<StoredTable>, StoreError> {
        self.ask(|outcome| Job::Read(code, outcome)).await
    }

    /// Returns how many there were.
    pub async fn forget_old_tables(&self) -> Result<usize, StoreError> {
        self.ask(Job::ForgetOldTables).await
    }

    async fn ask<T>(&self, job: impl FnOnce(Outcome<T>) -> Job) -> Result<T, StoreError> {
        let (outcome, awaited) = oneshot::channel();
        self.jobs.as_ref().map(|jobs| jobs.send(job(outcome)));
        awaited.await.unwrap_or(Err(StoreError::Failed("the database is closed".into())))
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.jobs = None;
        self.thread.take().map(JoinHandle::join);
    }
}

/// It holds every hand and every key.
fn make_private_folder(folder: &Path) -> std::io::Result<()> {
    let mut builder = std::fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

fn prepare(database: &mut Connection) -> Result<(), StoreError> {
    // The holder of the lock may be a server that is just going down.
    database.busy_timeout(Duration::from_secs(1))?;
    database.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    let version: u32 = database.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let due = MIGRATIONS.get(version as usize..).ok_or(StoreError::Newer(version as usize))?;
    for (name, value) in [("journal_mode", "WAL"), ("synchronous", "FULL"), ("foreign_keys", "ON")]
    {
        database.pragma_update(None, name, value)?;
    }
    let upgrade = database.transaction_with_behavior(rusqlite::TransactionBehavior::Exclusive)?;
    for (migration, reached) in due.iter().zip(version + 1..) {
        upgrade.execute_batch(migration)?;
        upgrade.pragma_update(None, "user_version", reached)?;
    }
    Ok(upgrade.commit()?)
}

fn work(mut database: Connection, queue: mpsc::Receiver<Job>) {
    while let Ok(first) = queue.recv() {
        let (mut changes, mut waiting) = (Vec::new(), Vec::new());
        for job in std::iter::once(first).chain(queue.try_iter()) {
            match job {
                Job::Write(change, outcome) => {
                    changes.push(change);
                    waiting.push(outcome);
                }
                Job::Read(code, outcome) => _ = outcome.send(read(&database, code)),
                Job::ForgetOldTables(outcome) => _ = outcome.send(forget_old_tables(&database)),
            }
        }
        let written = write(&mut database, &changes);
        waiting.into_iter().for_each(|outcome| _ = outcome.send(written.clone()));
    }
}

fn write(database: &mut Connection, changes: &[Arc<Change>]) -> Result<(), StoreError> {
    const TABLE: &str = "INSERT INTO tables VALUES (?1, unixepoch(), ?2, ?3)
        ON CONFLICT DO UPDATE SET changed_at = unixepoch(), room = ?2, progress = ?3";
    const SAVE: &str = "INSERT OR REPLACE INTO saves VALUES (?1, ?2, ?3)";
    let transaction = database.transaction()?;
    for Change { code, table } in changes.iter().map(Arc::as_ref) {
        let code = code.to_string();
        transaction.prepare_cached(TABLE)?.execute(params![code, table.room, table.progress])?;
        for (game, save) in [("current", &table.current), ("finished", &table.finished)] {
            if let Some(save) = save {
                transaction.prepare_cached(SAVE)?.execute([&code, game, save])?;
            }
        }
    }
    Ok(transaction.commit()?)
}

fn read(database: &Connection, code: TableCode) -> Result<Option<StoredTable>, StoreError> {
    const TABLE: &str = "SELECT room, progress,
        (SELECT save FROM saves WHERE code = ?1 AND game = 'current'),
        (SELECT save FROM saves WHERE code = ?1 AND game = 'finished')
        FROM tables WHERE code = ?1";
    let found = database.prepare_cached(TABLE)?.query_one([code.to_string()], |row| {
        let (room, progress, current, finished) = row.try_into()?;
        Ok(StoredTable { room, progress, current, finished })
    });
    Ok(found.optional()?)
}

fn forget_old_tables(database: &Connection) -> Result<usize, StoreError> {
    const OLD: &str =
        "DELETE FROM tables WHERE changed_at < unixepoch() - iif(progress IS NULL, ?1, ?2)";
    let seconds = [TIME_ON_DISK_WITHOUT_A_GAME, TIME_ON_DISK].map(|time| time.as_secs_f64());
    Ok(database.execute(OLD, seconds)?)
}
