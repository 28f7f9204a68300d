//! Brings a stored game to the table.

use bevy::prelude::*;
use warpfall_rules::Level;

use super::claim::{Claim, Keeping};
use super::file::SaveFile;
use super::upgrade::upgrade_if_unfinished;
use crate::base::Notice;
use crate::base::store::{Slot, Store};
use crate::play::go::Go;

/// No person plays the game that the flags name, so people's games are left alone.
#[derive(Resource, Clone, Copy)]
pub struct Unattended {
    /// The AI that takes the people's seats.
    pub stand_in: Option<Level>,
}

impl Unattended {
    /// Plays a copy, which is not saved.
    pub fn play(self, mut file: SaveFile) -> Go {
        if let Some(level) = self.stand_in {
            file.save.players.iter_mut().for_each(|player| _ = player.ai.get_or_insert(level));
            file.notes = default();
        }
        file.resume(Keeping::Nowhere)
    }
}

pub(super) async fn open(store: &Store, slot: &Slot) -> Result<Go, Notice> {
    let is_played_in_place = matches!(slot, Slot::Game(_)) && !slot.is_named_save();
    let is_written_over = is_played_in_place || *slot == Slot::Lesson;
    let is_still_old = is_written_over && upgrade_if_unfinished(store, slot).await.is_err();
    let keeping = if is_played_in_place {
        let claim = Claim::take(store, slot).await;
        let claim = claim.map_err(|error| Notice::CannotOpen(error.to_string()))?;
        Keeping::InPlace(claim.ok_or_else(|| Notice::OpenElsewhere(slot.clone()))?)
    } else {
        Keeping::OnceChanged
    };
    // Read only now, so that it has all that the last window to hold it wrote.
    let file = SaveFile::load(store, slot).await.map_err(Notice::CannotOpen)?;
    Ok(match keeping {
        _ if slot.is_named_save() => file.played_on().resume(keeping),
        // What can't be read whole, or has no checked copy, is not written over.
        _ if !file.unread.is_empty() || is_still_old => file.resume(Keeping::OnceChanged),
        _ => file.resume(keeping),
    })
}
