//! The real app, without a window or a renderer, driven through its input layer.

mod desktop;
mod flow;
mod handheld;
mod harness;
mod input;
mod layers;
mod lessons;
mod looks;
mod pinned;
mod review;
mod saves;
mod secrets;
mod shelf;
mod table;
mod twin;
mod typing;
mod window;
