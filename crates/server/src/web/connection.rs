//! One socket, from its hello to its farewell.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket};
use governor::{DefaultDirectRateLimiter, RateLimiter};
use tokio::sync::mpsc;
use tokio::time::{Instant, interval_at, timeout};
use warpfall_protocol::{Farewell, Hello, Packer, Reply, TableCode};

use super::entrance::{Caller, Entrance, Pass};
use crate::limits::{BETWEEN_PINGS, FRAMES_BEHIND, MESSAGES, SILENCE, TIME_TO_GREET};
use crate::table::Visitor;
use crate::tables::{Inbox, Outbox, Visit};

const TIME_FOR_A_FAREWELL: Duration = Duration::from_secs(1);

/// Why a connection is over.
enum End {
    DeviceLeft,
    Farewell(Farewell),
}

impl From<Farewell> for End {
    fn from(farewell: Farewell) -> Self {
        Self::Farewell(farewell)
    }
}

struct Connection {
    socket: WebSocket,
    packer: Packer,
    rate: DefaultDirectRateLimiter,
    last_heard: Instant,
}

pub async fn serve(
    socket: WebSocket,
    admission: Result<(Visitor, Pass), Farewell>,
    table: String,
    caller: Caller,
    entrance: Arc<Entrance>,
) {
    let rate = RateLimiter::direct(MESSAGES.quota());
    let mut connection =
        Connection { socket, packer: Packer::default(), rate, last_heard: Instant::now() };
    // A browser can read why a socket was closed, but not why one was refused.
    match admission {
        Ok((visitor, _pass)) => {
            let end = connection.visit(&table, visitor, caller, &entrance).await;
            connection.close(end).await;
        }
        Err(farewell) => connection.close(farewell.into()).await,
    }
}

impl Connection {
    async fn visit(
        &mut self,
        table: &str,
        visitor: Visitor,
        caller: Caller,
        entrance: &Entrance,
    ) -> End {
        let (outbox, mut replies) = mpsc::channel(FRAMES_BEHIND);
        let inbox = match self.arrive(table, visitor, outbox, caller, entrance).await {
            Ok(inbox) => inbox,
            Err(end) => return end,
        };
        let mut pings = interval_at(Instant::now() + BETWEEN_PINGS, BETWEEN_PINGS);
        let end = loop {
            let went_on = tokio::select! {
                replies = replies.recv() => self.tell(replies.unwrap_or(Err(Farewell::TooSlow))).await,
                text = self.next_text() => text.and_then(|text| pass_on(&text, visitor, &inbox)),
                _ = pings.tick() => self.ping().await,
            };
            if let Err(end) = went_on {
                break end;
            }
        };
        inbox.send(Visit::Leave(visitor)).ok();
        end
    }

    async fn arrive(
        &mut self,
        table: &str,
        visitor: Visitor,
        outbox: Outbox,
        caller: Caller,
        entrance: &Entrance,
    ) -> Result<Inbox, End> {
        let text = timeout(TIME_TO_GREET, self.next_text()).await.or(Err(Farewell::TooSlow))??;
        let hello = Hello::read(&text)?;
        let arrival = Visit::Arrive(visitor, hello.key, outbox);
        if table != TableCode::NEW {
            let code = table.parse().or(Err(Farewell::NoSuchTable))?;
            return Ok(entrance.tables.join(code, arrival)?);
        }
        let (plan, organiser) = hello.plan.zip(hello.key).ok_or(Farewell::Unreadable)?;
        entrance.admit_table(caller)?;
        Ok(entrance.tables.open(plan, organiser, arrival).await?)
    }

    async fn next_text(&mut self) -> Result<String, End> {
        loop {
            let message = self.socket.recv().await.ok_or(End::DeviceLeft)?;
            self.last_heard = Instant::now();
            self.rate.check().or(Err(Farewell::TooFast))?;
            match message.or(Err(Farewell::Unreadable))? {
                Message::Text(text) => return Ok(text.to_string()),
                Message::Ping(_) | Message::Pong(_) => {}
                Message::Binary(_) => return Err(Farewell::Unreadable.into()),
                Message::Close(_) => return Err(End::DeviceLeft),
            }
        }
    }

    async fn tell(&mut self, replies: Result<Vec<Reply>, Farewell>) -> Result<(), End> {
        let frame = self.packer.pack(&replies?).or(Err(Farewell::Damaged))?;
        self.send(Message::binary(frame)).await
    }

    /// A browser answers by itself, even in a tab that is hidden.
    async fn ping(&mut self) -> Result<(), End> {
        if self.last_heard.elapsed() > SILENCE {
            return Err(Farewell::TooSlow.into());
        }
        self.send(Message::Ping(Default::default())).await
    }

    async fn send(&mut self, message: Message) -> Result<(), End> {
        let sent = timeout(SILENCE, self.socket.send(message)).await;
        sent.or(Err(Farewell::TooSlow))?.or(Err(End::DeviceLeft))
    }

    async fn close(mut self, end: End) {
        let closing = async {
            if let End::Farewell(farewell) = end {
                let frame =
                    CloseFrame { code: farewell.code(), reason: farewell.to_string().into() };
                self.socket.send(Message::Close(Some(frame))).await.ok();
            }
            // To close with anything unread would reset the connection, and lose the farewell.
            while let Some(Ok(_)) = self.socket.recv().await {}
        };
        timeout(TIME_FOR_A_FAREWELL, closing).await.ok();
    }
}

fn pass_on(text: &str, visitor: Visitor, inbox: &Inbox) -> Result<(), End> {
    let request = serde_json::from_str(text).or(Err(Farewell::Unreadable))?;
    // A table that has closed says why by the other way.
    inbox.send(Visit::Ask(visitor, request)).ok();
    Ok(())
}
