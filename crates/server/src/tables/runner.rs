//! The task of one table: something happens, it goes to the disk, and then the devices are told.

use std::collections::BTreeMap;
use std::future::pending;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{oneshot, watch};
use tokio::time::{Instant, sleep_until};
use warpfall_host::{Conclusion, Ticket};
use warpfall_protocol::{Farewell, Refusal, Reply, TableCode};

use super::{Outbox, Tables, Visit, Visits};
use crate::limits::TIME_IN_MEMORY;
use crate::log;
use crate::table::{Table, Visitor};

const BETWEEN_TRIES_TO_WRITE: Duration = Duration::from_secs(1);

pub struct Runner {
    code: TableCode,
    table: Table,
    tables: Arc<Tables>,
    visits: Visits,
    outboxes: BTreeMap<Visitor, Outbox>,
    search: Option<(Ticket, oneshot::Receiver<Conclusion>)>,
    /// When the table was last told the time.
    clock: Instant,
    is_closing: watch::Receiver<bool>,
}

enum Happening {
    Visit(Visit),
    Conclusion(Option<Conclusion>),
    TimeIsUp,
    Closing,
}

/// The server shuts down.
struct Closing;

impl Runner {
    pub fn new(
        code: TableCode,
        table: Table,
        visits: Visits,
        tables: Arc<Tables>,
        is_closing: watch::Receiver<bool>,
    ) -> Self {
        let (outboxes, clock) = (BTreeMap::new(), Instant::now());
        Self { code, table, tables, visits, outboxes, search: None, clock, is_closing }
    }

    pub async fn run(mut self) {
        if let Err(Closing) = self.run_until_empty().await {
            self.write_last_change().await;
            for outbox in self.outboxes.values() {
                outbox.try_send(Err(Farewell::ShuttingDown)).ok();
            }
            self.tables.turn_away(self.code, self.visits, Farewell::ShuttingDown);
        }
    }

    async fn run_until_empty(&mut self) -> Result<(), Closing> {
        loop {
            let happening = self.next_happening(self.alarm()).await;
            let since = std::mem::replace(&mut self.clock, Instant::now());
            self.table.let_time_pass((self.clock - since).as_secs_f32());
            match happening {
                Happening::Visit(visit) => self.receive(visit),
                Happening::Conclusion(found) => {
                    found.into_iter().for_each(|one| self.table.conclude(one))
                }
                Happening::TimeIsUp if self.outboxes.is_empty() => {
                    self.write_last_change().await;
                    if self.tables.put_away(self.code, &self.visits) {
                        return Ok(());
                    }
                }
                Happening::TimeIsUp => {}
                Happening::Closing => return Err(Closing),
            }
            self.write_changes().await?;
            self.tell_devices();
            self.hand_out_a_search();
        }
    }

    fn alarm(&self) -> Option<Instant> {
        let due = self.table.seconds_until_due().map(Duration::from_secs_f32);
        due.or(self.outboxes.is_empty().then_some(TIME_IN_MEMORY)).map(|wait| self.clock + wait)
    }

    async fn next_happening(&mut self, alarm: Option<Instant>) -> Happening {
        let conclusion = async {
            let Some((_, search)) = &mut self.search else { return pending().await };
            search.await.ok()
        };
        let happening = tokio::select! {
            biased;
            _ = self.is_closing.wait_for(|&is_closing| is_closing) => Happening::Closing,
            Some(visit) = self.visits.recv() => Happening::Visit(visit),
            conclusion = conclusion => Happening::Conclusion(conclusion),
            () = sleep_until(alarm.unwrap_or(self.clock)), if alarm.is_some() => Happening::TimeIsUp,
        };
        self.search.take_if(|_| matches!(happening, Happening::Conclusion(_)));
        happening
    }

    fn receive(&mut self, visit: Visit) {
        match visit {
            Visit::Arrive(visitor, key, outbox) => match self.table.arrive(visitor, key) {
                Ok(arrival) => {
                    self.outboxes.insert(visitor, outbox);
                    if let Some(old) = arrival.replaced.and_then(|old| self.outboxes.remove(&old)) {
                        old.try_send(Err(Farewell::Replaced)).ok();
                    }
                }
                Err(farewell) => _ = outbox.try_send(Err(farewell)),
            },
            Visit::Ask(visitor, request) => {
                self.table.hear(visitor, request, self.tables.draw_seed)
            }
            Visit::Leave(visitor) => self.drop_device(visitor),
        }
    }

    fn drop_device(&mut self, visitor: Visitor) {
        self.outboxes.remove(&visitor);
        self.table.leave(visitor);
    }

    /// Returns only once the disk has everything, however long that takes.
    async fn write_changes(&mut self) -> Result<(), Closing> {
        let mut has_stopped = false;
        while let Some(change) = self.table.take_change().map(Arc::new) {
            while let Err(error) = self.tables.store.write(Arc::clone(&change)).await {
                if !std::mem::replace(&mut has_stopped, true) {
                    log(format!("a table stands still, since it can't be saved: {error}"));
                    self.tell_everyone(Reply::Stopped(true));
                }
                self.stand_still().await?;
            }
        }
        if has_stopped {
            log("a table is saved, and goes on");
            self.tell_everyone(Reply::Stopped(false));
            self.clock = Instant::now();
        }
        Ok(())
    }

    /// Devices come and go, but none is shown the table, and no request is taken.
    async fn stand_still(&mut self) -> Result<(), Closing> {
        let next_try = Instant::now() + BETWEEN_TRIES_TO_WRITE;
        while Instant::now() < next_try {
            match self.next_happening(Some(next_try)).await {
                Happening::Visit(Visit::Ask(visitor, request)) => {
                    self.send(visitor, vec![Reply::Refused(request.number, Refusal::Stopped)]);
                }
                Happening::Visit(visit @ Visit::Arrive(visitor, ..)) => {
                    self.receive(visit);
                    self.send(visitor, vec![Reply::Stopped(true)]);
                }
                Happening::Visit(visit @ Visit::Leave(_)) => self.receive(visit),
                Happening::Conclusion(found) => {
                    found.into_iter().for_each(|one| self.table.conclude(one))
                }
                Happening::TimeIsUp => {}
                Happening::Closing => {
                    self.table.forget_what_is_on_disk();
                    return Err(Closing);
                }
            }
        }
        Ok(())
    }

    /// All that was acknowledged is on the disk without it.
    async fn write_last_change(&mut self) {
        if let Some(change) = self.table.take_last_change()
            && self.tables.store.write(Arc::new(change)).await.is_err()
        {
            self.table.forget_what_is_on_disk();
        }
    }

    fn tell_devices(&mut self) {
        for (visitor, replies) in self.table.take_replies() {
            self.send(visitor, replies);
        }
    }

    fn tell_everyone(&mut self, reply: Reply) {
        for visitor in Vec::from_iter(self.outboxes.keys().copied()) {
            self.send(visitor, vec![reply.clone()]);
        }
    }

    /// A table never waits for a device.
    fn send(&mut self, visitor: Visitor, replies: Vec<Reply>) {
        if self.outboxes.get(&visitor).is_some_and(|outbox| outbox.try_send(Ok(replies)).is_err()) {
            self.drop_device(visitor);
        }
    }

    fn hand_out_a_search(&mut self) {
        self.search.take_if(|(ticket, _)| !self.table.awaits(*ticket));
        if self.search.is_none() {
            let search = self.table.next_search();
            self.search =
                search.map(|search| (search.ticket(), self.tables.thinkers.think(search)));
        }
    }
}
