//! The text in `assets/text`. The build has checked that every name has its entry.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;
use warpfall_rules::{Alien, Edict, Expansion, MoonKind, NovaEffect, Warp};

pub static TEXT: LazyLock<Text> = LazyLock::new(|| {
    serde_json::from_str(include_str!(concat!(env!("OUT_DIR"), "/text.json")))
        .expect("the build checks the text")
});

#[derive(Deserialize)]
pub struct Text {
    pub aliens: HashMap<Alien, AlienText>,
    pub edicts: HashMap<Edict, String>,
    pub moons: HashMap<MoonKind, String>,
    pub warps: HashMap<Warp, String>,
    pub nova_effects: HashMap<NovaEffect, String>,
    pub expansions: HashMap<Expansion, String>,
    pub lessons: Vec<Lesson>,
}

#[derive(Deserialize)]
pub struct AlienText {
    pub motto: String,
    pub power: String,
    pub wild: String,
    #[serde(rename = "super")]
    pub super_: String,
}

#[derive(Deserialize)]
pub struct Lesson {
    pub title: String,
    pub blurb: String,
    pub picture: String,
    pub position: String,
    pub challenges: Option<u32>,
    pub ending: String,
    pub tips: Vec<Tip>,
}

#[derive(Deserialize)]
pub struct Tip {
    pub on: String,
    pub only: Option<String>,
    /// The name of the spot that it points at.
    pub at: Option<String>,
    pub text: String,
}
