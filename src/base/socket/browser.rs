//! In a browser a socket is the page's. `web/page/sockets.js` has the other half.

use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::{Closure, wasm_bindgen};

use super::{SocketEvent, Waker};

#[wasm_bindgen(js_namespace = warpfallPage)]
extern "C" {
    /// Returns the socket's number.
    #[wasm_bindgen(js_name = openSocket)]
    fn open_socket(address: &str, wake: JsValue) -> u32;
    #[wasm_bindgen(js_name = sendText)]
    fn send_text(socket: u32, text: &str);
    #[wasm_bindgen(js_name = takeFrame)]
    fn take_frame(socket: u32) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = closingCode)]
    fn closing_code(socket: u32) -> Option<u16>;
    #[wasm_bindgen(js_name = closeSocket)]
    fn close_socket(socket: u32);
}

pub struct Socket(u32);

impl Socket {
    pub fn open(address: &str, waker: Waker) -> Self {
        let wake = Closure::<dyn Fn()>::new(move || waker.wake());
        Self(open_socket(address, wake.into_js_value()))
    }

    /// It goes out once the socket is open.
    pub fn send(&self, text: String) {
        send_text(self.0, &text);
    }

    pub fn next_event(&mut self) -> Option<SocketEvent> {
        let end = || closing_code(self.0).map(|code| SocketEvent::Closed(Some(code)));
        take_frame(self.0).map(SocketEvent::Frame).or_else(end)
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        close_socket(self.0);
    }
}
