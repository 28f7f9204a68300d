//! A WebSocket that works beside the frames, and wakes them when it has news. Dropping it closes it.

#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
mod backend;

use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

pub use backend::Socket;

pub enum SocketEvent {
    Frame(Vec<u8>),
    /// With the other side's closing code, if it gave one.
    Closed(Option<u16>),
    /// With the cause. A browser never tells one.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    Failed(String),
}

/// Has a resting window run a frame.
#[derive(Clone)]
pub struct Waker(Option<EventLoopProxy<WinitUserEvent>>);

impl Waker {
    /// An app without a window has no event loop, and needs no waking.
    pub fn of(event_loop: Option<&EventLoopProxyWrapper>) -> Self {
        Self(event_loop.map(|proxy| (**proxy).clone()))
    }

    fn wake(&self) {
        if let Some(proxy) = &self.0 {
            // This fails only once the window is gone.
            proxy.send_event(WinitUserEvent::WakeUp).ok();
        }
    }
}
