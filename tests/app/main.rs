//! The real app, without a window or a renderer, driven through its input layer.

mod break_ins;
mod campaign;
mod counting;
#[cfg(target_os = "linux")]
mod covering;
mod desktop;
mod flow;
mod friends;
mod handheld;
mod harness;
mod house_rules;
mod input;
mod layers;
mod lessons;
mod looks;
mod moods;
mod pinned;
mod places;
mod record;
mod remote;
mod review;
mod saves;
mod secrets;
mod set_up;
mod shelf;
mod statements;
mod stops;
mod stored_settings;
mod table;
mod talk;
mod twin;
mod typing;
mod untimely;
mod upgrade;
mod window;
