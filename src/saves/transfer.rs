//! Export and import, through the system's file dialogs or a file dropped on the window.

use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use bevy::tasks::IoTaskPool;
use warpfall_rules::Save;

use crate::gui::Notices;
use crate::screens::Nav;
use crate::store::{self, Store};

pub fn plugin(app: &mut App) {
    app.init_resource::<Transfers>().add_systems(Update, finish);
}

enum Done {
    Imported(std::io::Result<Vec<u8>>),
    Exported(std::io::Result<()>),
    Cancelled,
}

#[derive(Resource, Default, Clone)]
pub struct Transfers(Arc<Mutex<Vec<Done>>>);

impl Transfers {
    fn report(&self, done: Done) {
        self.0.lock().into_iter().zip([done]).for_each(|(mut list, done)| list.push(done));
    }

    pub fn export(&self, save: &Save) {
        let (transfers, text) = (self.clone(), save.to_json());
        let task = async move {
            transfers.report(
                match rfd::AsyncFileDialog::new()
                    .set_file_name("warpfall-save.json")
                    .save_file()
                    .await
                {
                    Some(file) => Done::Exported(file.write(text.as_bytes()).await),
                    None => Done::Cancelled,
                },
            );
        };
        IoTaskPool::get().spawn(task).detach();
    }

    pub fn import(&self) {
        let transfers = self.clone();
        let task = async move {
            transfers.report(match rfd::AsyncFileDialog::new().pick_file().await {
                #[cfg(not(target_arch = "wasm32"))]
                Some(file) => Done::Imported(store::read_file(file.path())),
                #[cfg(target_arch = "wasm32")]
                Some(file) if file.inner().size() > Save::MAX_BYTES as f64 => {
                    Done::Imported(Err(std::io::Error::other(warpfall_rules::SaveError::TooLarge)))
                }
                #[cfg(target_arch = "wasm32")]
                Some(file) => Done::Imported(Ok(file.read().await)),
                None => Done::Cancelled,
            });
        };
        IoTaskPool::get().spawn(task).detach();
    }
}

fn finish(
    transfers: Res<Transfers>,
    mut drops: MessageReader<FileDragAndDrop>,
    store: Res<Store>,
    mut notices: ResMut<Notices>,
    mut nav: ResMut<Nav>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            transfers.report(Done::Imported(store::read_file(path_buf)));
        }
    }
    for done in transfers.0.lock().map(|mut list| std::mem::take(&mut *list)).unwrap_or_default() {
        match done {
            Done::Exported(Ok(())) => notices.tell("The game was exported."),
            Done::Exported(Err(error)) => {
                notices.warn(format!("The game could not be exported: {error}."))
            }
            // A dialog that could not open looks the same as one that was closed.
            Done::Cancelled if cfg!(target_os = "linux") => notices.tell(
                "No file was chosen. If no dialog appeared, install zenity or a desktop portal.",
            ),
            Done::Cancelled => notices.tell("No file was chosen."),
            Done::Imported(bytes) => match bytes
                .map_err(|error| error.to_string())
                .and_then(|bytes| Save::from_json(&bytes).map_err(|error| error.to_string()))
            {
                Ok(save) => {
                    if let Err(error) = store.write(store.free_slot(), &save.to_json(), None) {
                        notices.warn(format!(
                            "The game is open, but could not be added to your saves: {error}."
                        ));
                    }
                    nav.open(save);
                }
                Err(cause) => notices.warn(format!("That can't be opened: {cause}.")),
            },
        }
    }
}
