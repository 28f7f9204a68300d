//! The shelf of saved games.

use bevy::prelude::{App, MessageWriter, OnEnter, Res};
use bevy_egui::egui::Rect;

use crate::base::platform;
use crate::base::theme::{color, size, style};
use crate::play::{Page, SavedGame, Shelf, ShelfEntry, ShelfIntent};
use crate::text::{self, Names, menus};
use crate::ui::dialogs::{Dialog, Doubt, Navigate, add_dialog};
use crate::ui::draw::{paragraph, plate, write, write_elided};
use crate::ui::gui::{DOWNWARD, Gui, LEFTWARD, Surface, UPWARD};
use crate::ui::widgets::{
    Button, Scroll, back_button, beside_back, dialog_with_footer, footer_buttons,
};

pub const LONGEST_TITLE: usize = 40;
/// Of a row's upper line.
const HEADING_SHARE: f32 = 0.6;
const ROW: f32 = 68.0;
const HANDHELD_ROW: f32 = 160.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Dialog::Library), |mut shelf: MessageWriter<ShelfIntent>| {
        _ = shelf.write(ShelfIntent::ListAgain)
    });
    add_dialog(app, |dialog| *dialog == Dialog::Library, draw_library);
}

enum OnPress {
    Do(ShelfIntent),
    Ask(Doubt),
}

fn draw_library(
    mut surface: Surface,
    shelf: Res<Shelf>,
    mut intents: MessageWriter<ShelfIntent>,
    mut navigate: MessageWriter<Navigate>,
) {
    surface.show("library", |gui| {
        let (footer, chosen) = dialog_with_footer(gui, "Saved games", size::LARGE_DIALOG, |gui| {
            games(gui, shelf.page.as_ref()?)
        });
        match chosen {
            Some(OnPress::Do(intent)) => _ = intents.write(intent),
            Some(OnPress::Ask(doubt)) => _ = navigate.write(Navigate::Open(Dialog::Confirm(doubt))),
            None => {}
        }
        let buttons = [Button::new("Import a file"), Button::new("Export everything")];
        let [imports, exports] = footer_buttons(gui, beside_back(gui, footer), buttons);
        intents.write_batch(imports.then_some(ShelfIntent::Import));
        intents.write_batch(exports.then_some(ShelfIntent::ExportEverything));
        if back_button(gui, footer) {
            navigate.write(Navigate::Close);
        }
    });
}

/// Returns the page that is asked for.
fn page_turners(gui: &mut Gui, &Page { number, pages, .. }: &Page) -> Option<usize> {
    let (older, newer) = (Some(number + 1).filter(|&next| next < pages), number.checked_sub(1));
    let button = |label, to: Option<usize>| {
        Button::new(label).in_series("page").barred(to.is_none().then_some(menus::NO_MORE_GAMES))
    };
    let row = gui.take(size::FINGER);
    let (words, room) = row.split_left_right_at_x(row.left() + size::BUTTON);
    write(gui, words, &format!("Page {} of {pages}", number + 1), style::SMALL);
    match footer_buttons(gui, room, [button("Older", older), button("Newer", newer)]) {
        [true, _] => older,
        [_, true] => newer,
        _ => None,
    }
}

fn games(gui: &mut Gui, page: &Page) -> Option<OnPress> {
    let turned = (page.pages > 1).then(|| page_turners(gui, page)).flatten();
    let mut chosen = turned.map(ShelfIntent::List).map(OnPress::Do);
    Scroll::new(&format!("Saves {}", page.number)).show(gui, |gui| {
        if platform::IS_WEB {
            paragraph(gui, text::shelf::BROWSERS_FORGET, style::SMALL);
        }
        if platform::takes_dropped_files() {
            paragraph(gui, text::shelf::DROP_A_FILE, style::SMALL);
        } else if !platform::IS_WEB {
            paragraph(gui, text::shelf::WAYLAND_TAKES_NO_DROP, style::SMALL);
        }
        if page.entries.is_empty() {
            paragraph(gui, menus::NO_SAVES, style::BODY.color(color::MUTED));
        }
        for (place, entry) in (1..).zip(&page.entries) {
            let rect = gui.take(if gui.is_handheld() { HANDHELD_ROW } else { ROW });
            chosen = row(gui, rect, place, entry).or(chosen.take());
        }
    });
    chosen
}

/// The rooms for the heading, the state and the scores, and for the buttons from the right.
fn rooms(gui: &mut Gui, rect: Rect) -> ([Rect; 3], [Rect; 4]) {
    if gui.is_handheld() {
        return gui.within(rect.shrink(size::GAP), UPWARD(), |gui| {
            let cells = gui.strip(size::FINGER, LEFTWARD(), |gui| gui.share_out(4));
            let words = gui.fill(DOWNWARD(), |gui| {
                gui.ui.spacing_mut().item_spacing.y = 0.0;
                [gui.take(size::TEXT_ROW), gui.take(size::TEXT_ROW), gui.rest()]
            });
            (words, std::array::from_fn(|index| cells[index]))
        });
    }
    gui.within(rect.shrink(size::PADDING), LEFTWARD(), |gui| {
        let buttons = std::array::from_fn(|_| gui.take(size::NARROW_BUTTON));
        let (upper, scores) = gui.rest().split_top_bottom_at_fraction(0.5);
        let (heading, state) = upper.split_left_right_at_fraction(HEADING_SHARE);
        ([heading, state, scores], buttons)
    })
}

fn heading(entry: &ShelfEntry) -> String {
    let date = text::shelf::date(entry.date);
    let Ok(game) = &entry.game else { return date };
    let title = text::clipped(&game.title, LONGEST_TITLE);
    let name = match &game.played_on_from {
        _ if entry.slot.is_named_save() => text::shelf::saved_copy(&title),
        Some(copy) => text::shelf::played_on_from(&text::clipped(copy, LONGEST_TITLE)),
        None => title,
    };
    if name.is_empty() { date } else { format!("{date}: {name}") }
}

fn state(game: &SavedGame) -> String {
    let winners = game.winners.any().then(|| Names(&game.players).all(game.winners));
    let progress = match game.mission_ending {
        Some(ending) => text::shelf::mission_result(ending.is_won, game.challenges),
        None => text::shelf::progress(game.challenges, winners),
    };
    format!("{}, {progress}", text::warp(game.warp))
}

fn scores(game: &SavedGame) -> String {
    let names = Names(&game.players);
    let scores = game
        .scores
        .iter()
        .map(|score| text::shelf::score(&names.of(score.seat), score.aliens, score.foreign_bases));
    scores.collect::<Vec<_>>().join(" · ")
}

/// Its buttons are named by its `place` on the page.
fn row(gui: &mut Gui, rect: Rect, place: usize, entry: &ShelfEntry) -> Option<OnPress> {
    plate(gui, rect, color::INK, color::EDGE);
    let ([title, beside, line], [delete, export, replay, open]) = rooms(gui, rect);
    let (heading, slot) = (heading(entry), || entry.slot.clone());
    write_elided(gui, title, &heading, style::BOLD);
    let button = |label: &str| Button::new(label).named(format!("{label} {place}"));
    let mut buttons = Vec::new();
    match &entry.game {
        Ok(game) => {
            write_elided(gui, beside, &state(game), style::SMALL);
            write_elided(gui, line, &scores(game), style::SMALL.color(color::TEXT));
            let no_replay = (!game.is_over()).then_some(menus::REPLAY_NEEDS_AN_END);
            buttons.extend([
                (open, button("Open").main_if(place == 1), OnPress::Do(ShelfIntent::Open(slot()))),
                (
                    replay,
                    button("Replay").barred(no_replay),
                    OnPress::Do(ShelfIntent::Replay(slot())),
                ),
            ]);
        }
        Err(cause) => {
            _ = write(gui, line, &menus::cannot_open(cause), style::SMALL.color(color::DANGER))
        }
    }
    buttons.extend([
        (export, button("Export"), OnPress::Do(ShelfIntent::Export(slot()))),
        (delete, button("Delete"), OnPress::Ask(Doubt::DeleteGame(slot(), heading))),
    ]);
    let chosen = |(cell, button, on_press): (Rect, Button, OnPress)| {
        button.put(gui, cell).is_chosen.then_some(on_press)
    };
    buttons.into_iter().filter_map(chosen).last()
}
