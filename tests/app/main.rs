//! The real app, without a window or a renderer, driven through its input layer.

mod harness;
mod input;
mod looks;
mod pinned;
mod saves;
mod secrets;
mod table;
mod window;
