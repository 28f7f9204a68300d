//! The one migration: it reads the saves and the settings of format 1, and nothing else knows their
//! names. It works on JSON, so that no type of today has to remember them.
//!
//! What has an unexpected shape is left as it is, for today's reader to name.

mod actions;
mod cards;
mod game;
mod history;
mod json;
mod passes;
mod players;

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value, json};
use warpfall_rules::digest;

use crate::document::{damage, version_of};
use crate::{Document, SaveError};
use json::{Fields, each};

pub(crate) const VERSION: u64 = 1;

/// A file of format 1, in today's.
pub struct Upgrade {
    pub text: String,
    /// If the game is over: what a record of format 1 called it, and its identity today.
    pub renamed: Option<[String; 2]>,
}

/// Nothing, unless `text` is a save of format 1 that can be read.
pub fn upgrade_save(text: &str) -> Option<Upgrade> {
    #[derive(Deserialize)]
    struct Recorded<'a> {
        #[serde(borrow)]
        state: &'a RawValue,
    }

    let document = (version_of(text) == Ok(VERSION)).then(|| read_save(text))?.ok()?;
    // The record went by a digest of the state's text.
    let recorded_as = digest(serde_json::from_str::<Recorded>(text).ok()?.state.get().as_bytes());
    let is_over = document.save.state.pending().is_none() || document.table["is_over"] == true;
    let renamed = is_over.then(|| [recorded_as, document.save.identity()]);
    Some(Upgrade { text: document.to_json(), renamed })
}

pub(crate) fn read_save(text: &str) -> Result<Document, SaveError> {
    let mut file: Value = serde_json::from_str(text).map_err(|error| damage(text, &error))?;
    history::join_actions_and_remarks(&mut file);
    for name in ["start", "state"] {
        file.edit(name, game::upgrade);
    }
    let mission = file["table"]["mission"].as_str().map(String::from);
    file.edit("players", |players| players::give_temperaments(players, mission.as_deref()));
    file.edit("table", |table| table.edit("bookmark", |mark| mark.rename("frame", "snapshot")));
    file.set("last_move", json!(Document::last_move_in(text)));
    let mut document =
        Document::from_present_format(&file.to_string()).map_err(|error| match error {
            SaveError::Damaged(damage) => SaveError::Damaged(damage.without_line()),
            other => other,
        })?;
    history::fit_to_todays_rules(&mut document);
    Ok(document)
}

/// The fields of a settings file, or those of the settings in an export of everything.
pub fn upgrade_settings(settings: &mut Map<String, Value>) {
    settings.get_mut("presets").into_iter().flat_map(each).for_each(game::complete_setup);
    if let Some(last) = settings.get_mut("last_set_up") {
        game::complete_setup(last);
        last.edit("players", |players| players::give_temperaments(players, None));
    }
}
