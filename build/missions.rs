//! Checks the campaign and its missions.

use std::fs;
use std::path::Path;

use warpfall_campaign::Campaign;
use warpfall_rules::Alien;

use crate::Outcome;

pub fn build(out: &Path) -> Outcome {
    let mut campaign = Campaign::read("assets".as_ref()).map_err(|error| error.to_string())?;
    for mission in &mut campaign.missions {
        let is_drawn = Path::new(&format!("assets/art/{}.svg", mission.picture)).exists();
        if !is_drawn && Alien::ALL.iter().all(|alien| alien.name() != mission.picture) {
            return Err(format!("mission {}: no picture '{}'", mission.id, mission.picture).into());
        }
        // Only the tests play it.
        mission.proof.solution.clear();
    }
    Ok(fs::write(out.join("campaign.json"), serde_json::to_vec(&campaign)?)?)
}
