//! The text in `assets/text`. The build has checked that every name has its entry.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;
use warpfall_campaign::Mission;
use warpfall_rules::{Action, Alien, Edict, Expansion, HouseRule, MoonKind, NovaEffect, Warp};

pub static TEXT: LazyLock<Text> = LazyLock::new(|| {
    serde_json::from_str(include_str!(concat!(env!("OUT_DIR"), "/text.json")))
        .expect("the build checks the text")
});

/// From the easiest to the hardest.
pub static MISSIONS: LazyLock<Vec<Mission>> = LazyLock::new(|| {
    serde_json::from_str(include_str!(concat!(env!("OUT_DIR"), "/missions.json")))
        .expect("the build checks the missions")
});

#[derive(Deserialize)]
pub struct Text {
    pub aliens: HashMap<Alien, AlienText>,
    pub edicts: HashMap<Edict, String>,
    pub moons: HashMap<MoonKind, String>,
    pub warps: HashMap<Warp, String>,
    pub nova_effects: HashMap<NovaEffect, String>,
    pub expansions: HashMap<Expansion, String>,
    pub house_rules: HashMap<HouseRule, String>,
    pub lessons: Vec<Lesson>,
}

#[derive(Deserialize)]
pub struct AlienText {
    pub motto: String,
    pub power: String,
    #[serde(rename = "wild")]
    pub wild_flare: String,
    #[serde(rename = "super")]
    pub super_flare: String,
}

#[derive(Deserialize)]
pub struct Lesson {
    pub title: String,
    pub blurb: String,
    pub picture: String,
    pub position: String,
    pub challenges: Option<u32>,
    pub ending: String,
    /// For each of the first challenges, the answers that the opponents give.
    #[serde(default)]
    pub script: Vec<Vec<String>>,
    pub tips: Vec<LessonTip>,
}

#[derive(Deserialize)]
pub struct LessonTip {
    pub on: String,
    /// The only challenge in which it can come up.
    pub challenge: Option<u32>,
    /// The answers that it asks for: each a whole action, or its first words and a `*`.
    #[serde(default)]
    only: Vec<String>,
    /// The name of the spot that it points at.
    pub at: Option<String>,
    pub text: String,
}

impl LessonTip {
    pub fn asks_for(&self, action: Action) -> bool {
        let action = action.to_string();
        self.only.iter().any(|only| {
            only.strip_suffix('*').map_or(action == *only, |start| action.starts_with(start))
        })
    }
}
