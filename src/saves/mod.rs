//! The autosave and named saves.

mod transfer;

use bevy::prelude::*;
use warpfall_rules::Save;

use crate::gui::Notices;
use crate::session::{Mode, Session, Stamp};
use crate::store::{Slot, Store};
pub use transfer::Transfers;

pub fn plugin(app: &mut App) {
    app.add_plugins(transfer::plugin)
        .add_systems(Last, autosave.run_if(resource_exists::<Session>));
}

/// The save in a slot, or why it can't be read; nothing if the slot is empty.
pub fn load(store: &Store, slot: Slot) -> Option<Result<Save, String>> {
    let bytes = store.read(slot).map_err(|error| error.to_string()).transpose()?;
    Some(bytes.and_then(|bytes| Save::from_json(&bytes).map_err(|error| error.to_string())))
}

/// The game to continue: the autosave, or the one before it if that is missing or damaged.
pub fn latest(store: &Store, notices: &mut Notices) -> Option<Save> {
    let cause = match load(store, Slot::Autosave) {
        Some(Ok(save)) => return Some(save),
        other => other.and_then(Result::err),
    };
    let previous = load(store, Slot::Previous).and_then(Result::ok);
    if let Some(cause) = cause {
        let fallback = if previous.is_some() { " Continue opens the one before it." } else { "" };
        notices.warn(format!("The autosave can't be opened: {cause}.{fallback}"));
    }
    previous
}

/// Before a game's first autosave, moves out of its way what must not be lost.
fn make_room(store: &Store, new: &Save) -> std::io::Result<()> {
    match load(store, Slot::Autosave) {
        Some(Err(_)) => store.rename(Slot::Autosave, store.free_slot()),
        Some(Ok(old))
            if old.state.pending().is_some()
                && old.players.iter().any(|player| player.ai.is_none()) =>
        {
            let goes_on = old.start == new.start && new.actions.starts_with(&old.actions);
            if goes_on { Ok(()) } else { store.write(Slot::SetAside, &old.to_json(), None) }
        }
        _ => Ok(()),
    }
}

fn autosave(
    mut session: ResMut<Session>,
    store: Res<Store>,
    mut notices: ResMut<Notices>,
    mut saved: Local<Stamp>,
    mut warned: Local<Stamp>,
) {
    if !std::mem::take(&mut session.unsaved) || !matches!(session.mode, Mode::Live) {
        return;
    }
    let room = if *saved == session.id { Ok(()) } else { make_room(&store, &session.save) };
    match room
        .and_then(|()| store.write(Slot::Autosave, &session.save.to_json(), Some(Slot::Previous)))
    {
        Ok(()) => *saved = session.id,
        Err(error) if std::mem::replace(&mut *warned, session.id) != session.id => {
            notices.warn(format!(
                "The game can't be saved: {error}. You can play on, and export it from the menu."
            ));
        }
        Err(_) => {}
    }
}

#[cfg(test)]
mod tests {
    use warpfall_rules::{Action, Game, Player, Setup};

    use super::*;

    fn save(seed: u64) -> Save {
        let player = Player { name: "../../<b>名前</b>".into(), ai: None };
        crate::session::new_save(Game::new(Setup { seed, ..default() }).unwrap(), vec![player; 4])
    }

    fn store() -> (tempfile::TempDir, Store) {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(Some(folder.path().into()));
        (folder, store)
    }

    #[test]
    fn a_cut_off_autosave_falls_back_on_the_previous_one_and_is_kept() {
        let (_folder, store) = store();
        store.write(Slot::Autosave, &save(1).to_json(), Some(Slot::Previous)).unwrap();
        let cut = &save(2).to_json()[..900];
        store.write(Slot::Autosave, cut, Some(Slot::Previous)).unwrap();
        assert_eq!(latest(&store, &mut default()), Some(save(1)));
        make_room(&store, &save(1)).unwrap();
        assert_eq!(store.read(Slot::Numbered(1)).unwrap().unwrap(), cut.as_bytes());
    }

    #[test]
    fn a_new_game_sets_an_unfinished_one_aside() {
        let (_folder, store) = store();
        store.write(Slot::Autosave, &save(1).to_json(), None).unwrap();
        make_room(&store, &Save { actions: vec![Action::Done], ..save(1) }).unwrap();
        assert_eq!(load(&store, Slot::SetAside), None);
        make_room(&store, &save(2)).unwrap();
        assert_eq!(load(&store, Slot::SetAside), Some(Ok(save(1))));
    }

    #[test]
    fn a_version_1_save_opens_whole() {
        let text = include_str!("../../tests/fixtures/save-1.json");
        let save = Save::from_json(text.as_bytes()).unwrap();
        let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
        assert_eq!(json(&save.to_json()), json(text));
        assert!(save.state.pending().is_some() && save.state.challenges() > 3);
    }
}
