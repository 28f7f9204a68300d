//! The text in `assets/text`. The build has checked that every name has its entry.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;
use warpfall_campaign::Campaign;
use warpfall_host::{Lesson, Library};
use warpfall_rules::{
    Alien, Character, Curse, Edict, Expansion, Goal, HouseRule, MoonKind, NovaEffect, Occasion,
    Warp,
};

pub static TEXT: LazyLock<Text> = LazyLock::new(|| {
    serde_json::from_str(include_str!(concat!(env!("OUT_DIR"), "/text.json")))
        .expect("the build checks the text")
});

pub static CAMPAIGN: LazyLock<Campaign> = LazyLock::new(|| {
    serde_json::from_str(include_str!(concat!(env!("OUT_DIR"), "/campaign.json")))
        .expect("the build checks the missions")
});

#[derive(Deserialize)]
pub struct Text {
    pub aliens: HashMap<Alien, AlienText>,
    pub edicts: HashMap<Edict, String>,
    pub moons: HashMap<MoonKind, String>,
    pub omens: HashMap<String, String>,
    pub goals: HashMap<Goal, String>,
    pub curses: HashMap<Curse, String>,
    pub warps: HashMap<Warp, String>,
    pub nova_effects: HashMap<NovaEffect, String>,
    pub expansions: HashMap<Expansion, String>,
    pub house_rules: HashMap<HouseRule, String>,
    pub lessons: Vec<Lesson>,
    pub rivals: HashMap<Character, RivalText>,
}

#[derive(Deserialize)]
pub struct RivalText {
    pub about: String,
    pub lines: HashMap<Occasion, [String; Occasion::LINES]>,
}

#[derive(Deserialize)]
pub struct AlienText {
    pub motto: String,
    pub power: String,
    #[serde(rename = "wild")]
    pub wild_flare: String,
    #[serde(rename = "super")]
    pub super_flare: String,
    pub history: String,
    pub tip: String,
}

pub fn library() -> Library {
    Library { missions: &CAMPAIGN.missions, lessons: &TEXT.lessons }
}
