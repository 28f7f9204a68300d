//! The real app, without a window or a renderer, driven through its input layer.

mod campaign;
mod counting;
mod desktop;
mod flow;
mod handheld;
mod harness;
mod house_rules;
mod input;
mod layers;
mod lessons;
mod looks;
mod pinned;
mod record;
mod review;
mod saves;
mod secrets;
mod shelf;
mod stops;
mod table;
mod talk;
mod twin;
mod typing;
mod window;
