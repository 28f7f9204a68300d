//! Checks that everything has its text and that every lesson can be set up.

use std::error::Error;
use std::fs;
use std::path::Path;

use warpfall_rules::{
    Alien, Curse, Edict, Expansion, Goal, HouseRule, MoonKind, NovaEffect, Omen, Scenario, Warp,
};

use crate::Outcome;

pub fn build(out: &Path) -> Outcome {
    let read = |name| -> Result<toml::Table, Box<dyn Error>> {
        Ok(fs::read_to_string(format!("assets/text/{name}.toml"))?.parse()?)
    };
    let mut all = read("things")?;
    all.insert("aliens".into(), read("aliens")?.into());
    all.extend(read("lessons")?);
    let all = serde_json::to_value(all)?;
    let mut wanted = Vec::new();
    for part in ["motto", "power", "wild", "super", "history", "tip"] {
        wanted.extend(Alien::ALL.map(|alien| format!("/aliens/{alien}/{part}")));
    }
    wanted.extend(Edict::ALL.map(|edict| format!("/edicts/{edict}")));
    wanted.extend(MoonKind::ALL.map(|moon| format!("/moons/{moon}")));
    wanted.extend(Omen::all().map(|omen| format!("/omens/{}", omen.name())));
    wanted.extend(Goal::ALL.map(|goal| format!("/goals/{goal}")));
    wanted.extend(Curse::ALL.map(|curse| format!("/curses/{curse}")));
    wanted.extend(Warp::ALL.map(|warp| format!("/warps/{warp}")));
    wanted.extend(NovaEffect::ALL.map(|effect| format!("/nova_effects/{effect}")));
    wanted.extend(Expansion::ALL.map(|expansion| format!("/expansions/{expansion}")));
    wanted.extend(HouseRule::ALL.map(|rule| format!("/house_rules/{rule}")));
    if let Some(missing) =
        wanted.iter().find(|path| all.pointer(path).is_none_or(|text| !text.is_string()))
    {
        return Err(format!("assets/text has no {missing}").into());
    }
    for lesson in all["lessons"].as_array().into_iter().flatten() {
        let position = lesson["position"].as_str().unwrap_or_default().parse::<Scenario>();
        position
            .and_then(|scenario| scenario.position())
            .map_err(|error| format!("lesson {}: {error}", lesson["title"]))?;
    }
    Ok(fs::write(out.join("text.json"), all.to_string())?)
}
