//! The saved games.

use bevy::prelude::{App, Local, Res, ResMut};
use warpfall_rules::Save;

use super::{Nav, Overlay, overlay};
use crate::gui::{Button, Cut, Gui, Notices, grid};
use crate::saves::{self, Transfers};
use crate::store::{Slot, Store};
use crate::theme::{BODY, BOLD, DANGER, EDGE, INK, MUTED, SMALL};
use crate::words;

const ROWS: usize = 6;

pub fn plugin(app: &mut App) {
    overlay(app, |top| top == Overlay::Library, draw);
}

fn heading(slot: Slot, save: Option<&Save>) -> String {
    let title = save.map(|save| words::clipped(&save.title, 40)).filter(|title| !title.is_empty());
    match slot {
        Slot::Numbered(number) => title.unwrap_or_else(|| format!("Save {number}")),
        Slot::SetAside => "The unfinished game before".into(),
        _ => "Autosave".into(),
    }
}

fn summary(save: &Save) -> String {
    let (names, game) = (words::Names(&save.players), &save.state);
    let state = if game.pending().is_some() {
        format!("challenge {}", game.challenges())
    } else {
        format!("won by {}", names.all(game.winners()))
    };
    format!("{}; {}; {state}", names.all(game.setup().seats()), words::warp(game.setup().warp))
}

fn draw(
    mut gui: ResMut<Gui>,
    mut nav: ResMut<Nav>,
    store: Res<Store>,
    transfers: Res<Transfers>,
    mut notices: ResMut<Notices>,
    mut shelf: Local<Vec<(Slot, Result<Save, String>)>>,
    mut doomed: Local<Option<Slot>>,
) {
    if nav.fresh {
        let slots = [Slot::Autosave, Slot::SetAside].into_iter().chain(store.numbered());
        (*shelf, *doomed) =
            (slots.filter_map(|slot| Some((slot, saves::load(&store, slot)?))).collect(), None);
    }
    let mut room = gui.dialog("Saved games", 1060.0, 600.0);
    let mut foot = room.cut_bottom(46.0);
    if shelf.is_empty() {
        gui.text(room, "There are no saved games yet.", BODY.color(MUTED).center());
    }
    let page =
        gui.pages("Saves", foot.shrink2(bevy_egui::egui::vec2(380.0, 4.0)), shelf.len(), ROWS);
    let mut deleted = None;
    for (row, (slot, save)) in grid(room, 1, ROWS).zip(&shelf[page]) {
        gui.plate(row, INK, EDGE);
        let mut row = row.shrink(10.0);
        let named = |label: &str| Button::from(label).named(format!("{label} {slot:?}"));
        let (delete, export, replay, open) =
            (row.cut_right(100.0), row.cut_right(90.0), row.cut_right(90.0), row.cut_right(90.0));
        let (title, line) = row.split_top_bottom_at_fraction(0.5);
        gui.text(title, &heading(*slot, save.as_ref().ok()), BOLD);
        match save {
            Ok(save) => {
                gui.text(line, &summary(save), SMALL);
                if gui.button(
                    open,
                    Button {
                        main: Some(slot) == shelf.first().map(|entry| &entry.0),
                        ..named("Open")
                    },
                ) {
                    nav.open(save.clone());
                }
                if gui.button(
                    replay,
                    named("Replay").unless(
                        save.state.pending().is_some(),
                        "A replay shows every hand, so the game must be over.",
                    ),
                ) {
                    nav.watch(save.clone(), &mut notices);
                }
                if gui.button(export, named("Export")) {
                    transfers.export(save);
                }
            }
            Err(cause) => {
                _ = gui.text(
                    line.with_max_x(export.right()),
                    &format!("It can't be opened: {cause}."),
                    SMALL.color(DANGER),
                )
            }
        }
        let label = if *doomed == Some(*slot) { "Really?" } else { "Delete" };
        if *slot != Slot::Autosave
            && gui.button(delete, Button { label: label.into(), ..named("Delete") })
            && doomed.replace(*slot) == Some(*slot)
        {
            deleted = Some(*slot);
        }
    }
    match deleted.map(|slot| store.remove(slot)) {
        Some(Ok(())) => shelf.retain(|entry| Some(entry.0) != deleted),
        Some(Err(error)) => notices.warn(format!("It could not be deleted: {error}.")),
        None => {}
    }
    if gui.button(foot.cut_right(190.0), "Import a file") {
        transfers.import();
    }
    if gui.back(foot.cut_left(140.0)) {
        nav.pop();
    }
}
