//! The saved games.

use bevy::prelude::{App, MessageWriter, OnEnter, Res};
use bevy_egui::egui::Rect;

use crate::base::store::Slot;
use crate::base::theme::{color, size, style};
use crate::play::{SavedGame, Shelf, ShelfIntent};
use crate::text::{self, Names, menus};
use crate::ui::dialogs::{Deletion, Dialog, Navigate, add_dialog};
use crate::ui::draw::{label_rest, plate, write};
use crate::ui::gui::{Gui, LEFTWARD, Surface};
use crate::ui::widgets::{Button, Scroll, back_button, dialog_with_footer};

pub const LONGEST_TITLE: usize = 40;
const ROW: f32 = 68.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Dialog::Library), |mut shelf: MessageWriter<ShelfIntent>| {
        _ = shelf.write(ShelfIntent::List)
    });
    add_dialog(app, |dialog| *dialog == Dialog::Library, draw_library);
}

fn heading(slot: Slot, game: Option<&SavedGame>) -> String {
    let title = game
        .map(|game| text::clipped(&game.title, LONGEST_TITLE))
        .filter(|title| !title.is_empty());
    match slot {
        Slot::Numbered(number) => title.unwrap_or_else(|| format!("Save {number}")),
        Slot::SetAside => "The unfinished game before".into(),
        _ => "Autosave".into(),
    }
}

fn summary(game: &SavedGame) -> String {
    let names = Names(&game.players);
    let state = if game.winners.any() {
        format!("won by {}", names.all(game.winners))
    } else {
        format!("challenge {}", game.challenges)
    };
    format!("{}; {}; {state}", names.all(game.seats), text::warp(game.warp))
}

fn draw_library(
    mut surface: Surface,
    shelf: Res<Shelf>,
    mut intents: MessageWriter<ShelfIntent>,
    mut navigate: MessageWriter<Navigate>,
) {
    surface.show("library", |gui| {
        let (footer, ()) = dialog_with_footer(gui, "Saved games", size::LARGE_DIALOG, |gui| {
            if shelf.games.is_empty() {
                label_rest(gui, menus::NO_SAVES, style::BODY.color(color::MUTED).center());
            }
            Scroll::new("Saves").show(gui, |gui| {
                for (index, (slot, game)) in shelf.games.iter().enumerate() {
                    let rect = gui.take(ROW);
                    row(gui, rect, *slot, game, index == 0, &mut intents, &mut navigate);
                }
            });
        });
        if gui.within(footer, LEFTWARD(), |gui| {
            Button::new("Import a file").show(gui, size::WIDE_BUTTON)
        }) {
            intents.write(ShelfIntent::Import);
        }
        if back_button(gui, footer) {
            navigate.write(Navigate::Close);
        }
    });
}

fn row(
    gui: &mut Gui,
    rect: Rect,
    slot: Slot,
    game: &Result<SavedGame, String>,
    is_first: bool,
    intents: &mut MessageWriter<ShelfIntent>,
    navigate: &mut MessageWriter<Navigate>,
) {
    plate(gui, rect, color::INK, color::EDGE);
    let ([delete, export, replay, open], words) =
        gui.within(rect.shrink(size::PADDING), LEFTWARD(), |gui| {
            (std::array::from_fn(|_| gui.take(size::NARROW_BUTTON)), gui.rest())
        });
    let (title, line) = words.split_top_bottom_at_fraction(0.5);
    let heading = heading(slot, game.as_ref().ok());
    write(gui, title, &heading, style::BOLD);
    let button = |label: &str| Button::new(label).named(format!("{label} {slot:?}"));
    match game {
        Ok(game) => {
            write(gui, line, &summary(game), style::SMALL);
            let buttons = [
                (open, button("Open").main_if(is_first), ShelfIntent::Open(slot)),
                (
                    replay,
                    button("Replay")
                        .barred(game.winners.is_empty().then_some(menus::REPLAY_NEEDS_AN_END)),
                    ShelfIntent::Replay(slot),
                ),
                (export, button("Export"), ShelfIntent::Export(slot)),
            ];
            for (cell, button, intent) in buttons {
                intents.write_batch(button.put(gui, cell).is_chosen.then_some(intent));
            }
        }
        Err(cause) => {
            _ = write(
                gui,
                line.with_max_x(export.right()),
                &menus::cannot_open(cause),
                style::SMALL.color(color::DANGER),
            )
        }
    }
    if slot != Slot::Autosave && button("Delete").put(gui, delete).is_chosen {
        navigate.write(Navigate::Open(Dialog::Confirm(Deletion::Save(slot, heading))));
    }
}
