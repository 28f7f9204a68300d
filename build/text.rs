//! Checks that everything has its text and that every lesson can be set up.

use std::error::Error;
use std::fs;
use std::path::Path;

use warpfall_rules::{
    Alien, Character, Curse, Edict, Expansion, Goal, HouseRule, MoonKind, NovaEffect, Occasion,
    Omen, Scenario, Warp,
};

use crate::Outcome;

pub fn build(out: &Path) -> Outcome {
    let read = |name| -> Result<toml::Table, Box<dyn Error>> {
        Ok(fs::read_to_string(format!("assets/text/{name}.toml"))?.parse()?)
    };
    let mut all = read("things")?;
    all.insert("aliens".into(), read("aliens")?.into());
    all.insert("rivals".into(), read("rivals")?.into());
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
    wanted.extend(Character::ALL.map(|rival| format!("/rivals/{rival}/about")));
    if let Some(missing) =
        wanted.iter().find(|path| all.pointer(path).is_none_or(|text| !text.is_string()))
    {
        return Err(format!("assets/text has no {missing}").into());
    }
    Character::ALL
        .into_iter()
        .try_for_each(|rival| check_lines(rival, &all["rivals"][rival.name()]))?;
    for lesson in all["lessons"].as_array().into_iter().flatten() {
        let position = lesson["position"].as_str().unwrap_or_default().parse::<Scenario>();
        position
            .and_then(|scenario| scenario.position())
            .map_err(|error| format!("lesson {}: {error}", lesson["title"]))?;
    }
    Ok(fs::write(out.join("text.json"), all.to_string())?)
}

fn check_lines(rival: Character, text: &serde_json::Value) -> Outcome {
    for occasion in Occasion::ALL {
        let lines: [String; Occasion::LINES] =
            serde_json::from_value(text["lines"][occasion.name()].clone())
                .map_err(|error| format!("{rival}'s lines for {occasion}: {error}"))?;
        if let Some(line) =
            lines.iter().find(|line| line.contains('#') != occasion.names_a_player())
        {
            return Err(format!(
                "{rival}'s line for {occasion} has a # too many or too few: {line}"
            )
            .into());
        }
    }
    Ok(())
}
