//! One connection of a scripted person.

use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};
use warpfall_protocol::{Farewell, Hello, Line, Reply, Request, RequestNumber};

use super::Failure;

/// The headers of TCP, IP and the socket, on each message and on its acknowledgement.
const OVERHEAD_BYTES: usize = 110;

pub struct Socket {
    stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    line: Line,
    /// In both directions.
    pub bytes: usize,
}

fn lost(cause: impl ToString) -> Failure {
    Failure::Unreachable(cause.to_string())
}

impl Socket {
    pub async fn open(address: &str, hello: &Hello) -> Result<Self, Failure> {
        let small = WebSocketConfig::default().read_buffer_size(4096).write_buffer_size(0);
        let connecting = timeout(Line::DEAD, connect_async_with_config(address, Some(small), true));
        let (stream, _) = connecting.await.map_err(lost)?.map_err(lost)?;
        let (line, text) = Line::open(hello);
        let mut socket = Self { stream, line, bytes: 0 };
        socket.send(text).await?;
        Ok(socket)
    }

    pub async fn ask(&mut self, request: Request) -> Result<RequestNumber, Failure> {
        let (number, text) = self.line.ask(request);
        self.send(text).await.map(|()| number)
    }

    async fn send(&mut self, text: String) -> Result<(), Failure> {
        self.bytes += text.len() + OVERHEAD_BYTES;
        self.stream.send(Message::text(text)).await.map_err(lost)
    }

    /// The replies of the next message, which may be none.
    pub async fn hear(&mut self) -> Result<Vec<Reply>, Failure> {
        let message = self.stream.next().await.ok_or(lost("it hung up"))?.map_err(lost)?;
        self.bytes += message.len() + OVERHEAD_BYTES;
        match message {
            Message::Binary(frame) => self.line.hear(&frame).map_err(lost),
            Message::Close(frame) => {
                let farewell = frame.and_then(|frame| Farewell::with_code(frame.code.into()));
                Err(farewell.map_or(lost("it hung up"), Failure::SentAway))
            }
            _ => Ok(Vec::new()),
        }
    }
}
