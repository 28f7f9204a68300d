//! All that comes over the network: the page, `/health`, and the tables' sockets.

mod connection;
mod entrance;
mod site;

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tower_layer::Layer;

use crate::limits::{CONNECTIONS, MESSAGE_BYTES, TIME_TO_GREET};
use crate::log;
use entrance::Caller;
pub use entrance::Entrance;

/// Requests are short, and there are thousands of sockets.
const READ_BUFFER_BYTES: usize = 1024;

pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let another program take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    // After a restart every device comes back at once.
    socket.listen(CONNECTIONS as u32)
}

/// Never returns.
pub async fn serve(listener: TcpListener, entrance: Arc<Entrance>, site: Option<PathBuf>) {
    let router = Router::new()
        .route("/health", get(health))
        .route("/tables/{code}", get(table_socket))
        .fallback_service(site::router(site))
        .with_state(Arc::clone(&entrance));
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                // One too many is closed at once.
                let Ok(pass) = entrance.admit_request(Caller::at(peer.ip(), None)) else {
                    continue;
                };
                let router = router.clone();
                tokio::spawn(async move {
                    answer_requests(stream, peer.ip(), router).await;
                    drop(pass);
                });
            }
            Err(error) => {
                log(format!("a connection could not be taken: {error}"));
                tokio::time::sleep(Duration::from_secs(1)).await;
            }
        }
    }
}

/// Until the connection is closed, or has become a socket.
async fn answer_requests(stream: TcpStream, peer: IpAddr, router: Router) {
    stream.set_nodelay(true).ok();
    let service = TowerToHyperService::new(Extension(peer).layer(router));
    let mut http = hyper::server::conn::http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(TIME_TO_GREET);
    http.serve_connection(TokioIo::new(stream), service).with_upgrades().await.ok();
}

async fn health(State(entrance): State<Arc<Entrance>>) -> impl IntoResponse {
    let state = serde_json::json!({
        "status": "ok",
        "protocol": warpfall_protocol::VERSION,
        "tables": entrance.tables.count(),
        "connections": entrance.sockets(),
    });
    let headers = [(header::CONTENT_TYPE, "application/json"), (header::CACHE_CONTROL, "no-store")];
    (headers, state.to_string())
}

async fn table_socket(
    State(entrance): State<Arc<Entrance>>,
    Extension(peer): Extension<IpAddr>,
    Path(table): Path<String>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !is_from_our_page(&headers) {
        let why = "Only this server's own page can come to its tables.\n";
        return (StatusCode::FORBIDDEN, why).into_response();
    }
    let forwarded = headers.get_all("x-forwarded-for").iter().next_back();
    let caller = Caller::at(peer, forwarded.and_then(|list| list.to_str().ok()));
    // Before the handshake, so that sockets count in the order in which they were opened.
    let admission = entrance.admit_socket(caller);
    upgrade
        .max_message_size(MESSAGE_BYTES)
        .max_frame_size(MESSAGE_BYTES)
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        .on_upgrade(move |socket| connection::serve(socket, admission, table, caller, entrance))
}

/// Only a browser names an origin, and a page can't keep it from doing so.
fn is_from_our_page(headers: &HeaderMap) -> bool {
    let text = |name| headers.get(name).and_then(|value| value.to_str().ok());
    let origin = text(header::ORIGIN).and_then(|origin| Some(origin.split_once("://")?.1));
    let is_ours =
        origin.zip(text(header::HOST)).is_some_and(|(its, ours)| its.eq_ignore_ascii_case(ours));
    is_ours || !headers.contains_key(header::ORIGIN)
}
