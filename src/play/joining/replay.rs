//! A game that is over goes onto the shelf and into the record, as its own seat played it.

use bevy::prelude::*;
use warpfall_files::Decoded;
use warpfall_host::Host;
use warpfall_protocol::{Replay, Reply, Request};

use super::carrier::Heard;
use super::connection::Connection;
use super::visit::Visit;
use crate::base::{Notice, ProgressChange};
use crate::play::record::entry_for;
use crate::play::saving::{KeptFromTable, SaveFile, ShelfIntent, read_save};
use crate::text;

fn own_copy(Replay { seat, save }: &Replay) -> Result<SaveFile, String> {
    let mut file = read_save(Decoded::from_bytes(save.as_bytes()))?;
    file.notes.own_seat = Some(*seat);
    Ok(file)
}

impl Visit {
    pub fn has_own_copy(&self) -> bool {
        self.replay().is_some()
    }

    /// Of the game that has just ended here.
    pub fn own_copy(&self) -> Option<Box<SaveFile>> {
        own_copy(self.replay()?).ok().map(Box::new)
    }
}

pub fn keep_replay(
    mut heard: MessageReader<Heard>,
    mut shelf: MessageWriter<ShelfIntent>,
    mut progress: MessageWriter<ProgressChange>,
    mut notices: MessageWriter<Notice>,
) {
    for Heard(reply) in heard.read() {
        let Reply::Replay(replay) = reply else { continue };
        match own_copy(replay) {
            Ok(file) => {
                let result = Host::open(file.clone().into_match(), text::library()).result();
                progress.write_batch(result.map(entry_for));
                shelf.write(ShelfIntent::KeepFromTable(Box::new(file)));
            }
            Err(cause) => _ = notices.write(Notice::NotSaved(cause)),
        }
    }
}

/// Until then, the server sends the replay with every connection.
pub fn say_it_is_shelved(
    mut kept: MessageReader<KeptFromTable>,
    mut connection: ResMut<Connection>,
) {
    if kept.read().count() > 0 {
        connection.ask(Request::Shelved);
    }
}
