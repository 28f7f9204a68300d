//! Export and import, through the system's file dialogs or a file dropped on the window.

use std::io;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{IoTaskPool, Task};
use rfd::{AsyncFileDialog, FileHandle};

use super::file::{SaveFile, read_save};
use crate::base::store::{self, Store};
use crate::base::{Notice, Stage};
use crate::play::Go;

pub fn plugin(app: &mut App) {
    app.init_resource::<Transfers>().add_systems(Update, finish_transfers.in_set(Stage::Save));
}

enum Outcome {
    Imported(io::Result<Vec<u8>>),
    Exported(io::Result<()>),
    Cancelled,
}

/// The file dialogs that are open.
#[derive(Resource, Default)]
pub(super) struct Transfers(Vec<Task<Outcome>>);

impl Transfers {
    pub fn export(&mut self, file: &SaveFile) {
        let json = file.to_json();
        self.0.push(IoTaskPool::get().spawn(async move {
            match AsyncFileDialog::new().set_file_name("warpfall-save.json").save_file().await {
                Some(chosen) => Outcome::Exported(chosen.write(json.as_bytes()).await),
                None => Outcome::Cancelled,
            }
        }));
    }

    pub fn import(&mut self) {
        self.0.push(IoTaskPool::get().spawn(async {
            match AsyncFileDialog::new().pick_file().await {
                Some(chosen) => Outcome::Imported(read(chosen).await),
                None => Outcome::Cancelled,
            }
        }));
    }
}

#[cfg(not(target_arch = "wasm32"))]
async fn read(file: FileHandle) -> io::Result<Vec<u8>> {
    store::read_file(file.path())
}

#[cfg(target_arch = "wasm32")]
async fn read(file: FileHandle) -> io::Result<Vec<u8>> {
    if file.inner().size() > warpfall_rules::Save::MAX_BYTES as f64 {
        return Err(io::Error::other(warpfall_rules::SaveError::TooLarge));
    }
    Ok(file.read().await)
}

fn finish_transfers(
    mut transfers: ResMut<Transfers>,
    mut drops: MessageReader<FileDragAndDrop>,
    store: Res<Store>,
    mut go: MessageWriter<Go>,
    mut notices: MessageWriter<Notice>,
) {
    let mut outcomes = Vec::new();
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            outcomes.push(Outcome::Imported(store::read_file(path_buf)));
        }
    }
    transfers
        .0
        .retain_mut(|task| check_ready(task).map(|outcome| outcomes.push(outcome)).is_none());
    for outcome in outcomes {
        let notice = match outcome {
            Outcome::Exported(Ok(())) => Some(Notice::Exported),
            Outcome::Exported(Err(error)) => Some(Notice::NotExported(error.to_string())),
            Outcome::Cancelled => Some(Notice::NoFileChosen),
            Outcome::Imported(bytes) => {
                match bytes.map_err(|error| error.to_string()).and_then(|bytes| read_save(&bytes)) {
                    Ok(file) => {
                        let kept = store.write(store.free_slot(), &file.to_json(), None);
                        go.write(file.resume());
                        kept.err().map(|error| Notice::ImportNotKept(error.to_string()))
                    }
                    Err(cause) => Some(Notice::CannotOpen(cause)),
                }
            }
        };
        notices.write_batch(notice);
    }
}
