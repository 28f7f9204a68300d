//! On the desktop a socket has a thread of its own. Each function has its twin in `browser.rs`.

use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::{Error, Message};

use super::{SocketEvent, Waker};

/// A press must not wait for more to send.
const SENDS_AT_ONCE: bool = true;

pub struct Socket {
    texts: UnboundedSender<String>,
    events: UnboundedReceiver<SocketEvent>,
}

/// The thread's side of a socket.
#[derive(Clone)]
struct Reporter {
    events: UnboundedSender<SocketEvent>,
    waker: Waker,
}

impl Reporter {
    fn report(&self, event: SocketEvent) {
        // Nobody listens to a socket that has been dropped.
        self.events.send(event).ok();
        self.waker.wake();
    }

    fn report_failure(&self, error: Error) {
        self.report(match error {
            Error::Io(cause) => SocketEvent::Failed(cause.to_string()),
            // Only a programmer could tell these from any other lost connection.
            Error::Protocol(_) => SocketEvent::Closed(None),
            other => SocketEvent::Failed(other.to_string()),
        });
    }
}

impl Socket {
    pub fn open(address: &str, waker: Waker) -> Self {
        let ((texts, to_send), (news, events)) = (unbounded_channel(), unbounded_channel());
        let reporter = Reporter { events: news, waker };
        if let Err(error) = start_thread(address.into(), to_send, reporter.clone()) {
            reporter.report_failure(error.into());
        }
        Self { texts, events }
    }

    /// It goes out once the socket is open.
    pub fn send(&self, text: String) {
        // A thread that has ended has said so.
        self.texts.send(text).ok();
    }

    pub fn next_event(&mut self) -> Option<SocketEvent> {
        self.events.try_recv().ok()
    }
}

fn start_thread(
    address: String,
    texts: UnboundedReceiver<String>,
    reporter: Reporter,
) -> std::io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let work = async move {
        tokio::select! {
            // What was sent just before the drop still goes out.
            biased;
            end = converse(&address, texts, &reporter) => match end {
                Ok(code) => reporter.report(SocketEvent::Closed(code)),
                Err(error) => reporter.report_failure(error),
            },
            () = reporter.events.closed() => {}
        }
    };
    std::thread::Builder::new().name("socket".into()).spawn(move || runtime.block_on(work))?;
    Ok(())
}

/// Returns the closing code.
async fn converse(
    address: &str,
    mut texts: UnboundedReceiver<String>,
    reporter: &Reporter,
) -> Result<Option<u16>, Error> {
    let (mut stream, _) = connect_async_with_config(address, None, SENDS_AT_ONCE).await?;
    loop {
        tokio::select! {
            text = texts.recv() => match text {
                Some(text) => stream.send(Message::text(text)).await?,
                None => return stream.close(None).await.map(|()| None),
            },
            message = stream.next() => match message.transpose()? {
                Some(Message::Binary(frame)) => reporter.report(SocketEvent::Frame(frame.into())),
                Some(Message::Close(frame)) => return Ok(frame.map(|frame| frame.code.into())),
                Some(_) => {}
                None => return Ok(None),
            },
        }
    }
}
