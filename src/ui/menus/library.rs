//! The shelf of saved games.

use bevy::prelude::{App, MessageWriter, OnEnter, Res};
use bevy_egui::egui::Rect;

use crate::base::platform;
use crate::base::theme::{color, size, style};
use crate::play::{Page, SavedGame, Shelf, ShelfEntry, ShelfIntent};
use crate::text::{self, Names, menus};
use crate::ui::dialogs::{Dialog, Doubt, Navigate, add_dialog};
use crate::ui::draw::{label, label_rest, plate, write};
use crate::ui::gui::{Gui, LEFTWARD, Surface};
use crate::ui::widgets::{Button, Scroll, back_button, dialog_with_footer};

pub const LONGEST_TITLE: usize = 40;
const ROW: f32 = 68.0;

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
            if platform::IS_WEB {
                label(gui, size::TEXT_ROW, text::shelf::BROWSERS_FORGET, style::SMALL);
            }
            games(gui, shelf.page.as_ref()?)
        });
        match chosen {
            Some(OnPress::Do(intent)) => _ = intents.write(intent),
            Some(OnPress::Ask(doubt)) => _ = navigate.write(Navigate::Open(Dialog::Confirm(doubt))),
            None => {}
        }
        gui.within(footer, LEFTWARD(), |gui| {
            for (button, intent) in footer_buttons(shelf.page.as_ref()) {
                intents.write_batch(button.show(gui, size::WIDE_BUTTON).then_some(intent));
            }
        });
        if back_button(gui, footer) {
            navigate.write(Navigate::Close);
        }
    });
}

fn footer_buttons(page: Option<&Page>) -> Vec<(Button, ShelfIntent)> {
    let mut buttons = vec![
        (Button::new("Import a file"), ShelfIntent::Import),
        (Button::new("Export everything"), ShelfIntent::ExportEverything),
    ];
    if let Some(&Page { number, pages, .. }) = page.filter(|page| page.pages > 1) {
        let turn = |label: &str, to: Option<usize>| {
            let button = Button::new(label).in_series("page");
            let button = button.barred(to.is_none().then_some(menus::NO_MORE_GAMES));
            (button, ShelfIntent::List(to.unwrap_or(number)))
        };
        buttons.push(turn("Older", Some(number + 1).filter(|&next| next < pages)));
        buttons.push(turn("Newer", number.checked_sub(1)));
    }
    buttons
}

fn games(gui: &mut Gui, page: &Page) -> Option<OnPress> {
    if page.entries.is_empty() {
        label_rest(gui, menus::NO_SAVES, style::BODY.color(color::MUTED).center());
    }
    let mut chosen = None;
    Scroll::new(&format!("Saves {}", page.number)).show(gui, |gui| {
        for (place, entry) in (1..).zip(&page.entries) {
            let rect = gui.take(ROW);
            chosen = row(gui, rect, place, entry).or(chosen.take());
        }
    });
    chosen
}

fn heading(entry: &ShelfEntry) -> String {
    let title = entry.game.as_ref().map(|game| text::clipped(&game.title, LONGEST_TITLE));
    let date = text::shelf::date(entry.date);
    title
        .ok()
        .filter(|title| !title.is_empty())
        .map_or(date.clone(), |title| format!("{title}, {date}"))
}

fn state(game: &SavedGame) -> String {
    let winners = game.winners.any().then(|| Names(&game.players).all(game.winners));
    format!("{}, {}", text::warp(game.warp), text::shelf::progress(game.challenges, winners))
}

fn scores(game: &SavedGame) -> String {
    let names = Names(&game.players);
    let scores = game
        .scores
        .iter()
        .map(|score| text::shelf::score(&names.of(score.seat), score.alien, score.foreign_bases));
    scores.collect::<Vec<_>>().join(" · ")
}

/// Its buttons are named by its `place` on the page.
fn row(gui: &mut Gui, rect: Rect, place: usize, entry: &ShelfEntry) -> Option<OnPress> {
    plate(gui, rect, color::INK, color::EDGE);
    let ([delete, export, replay, open], words) =
        gui.within(rect.shrink(size::PADDING), LEFTWARD(), |gui| {
            (std::array::from_fn(|_| gui.take(size::NARROW_BUTTON)), gui.rest())
        });
    let (title, line) = words.split_top_bottom_at_fraction(0.5);
    let (heading, slot) = (heading(entry), || entry.slot.clone());
    let taken = write(gui, title, &heading, style::BOLD);
    let button = |label: &str| Button::new(label).named(format!("{label} {place}"));
    let mut buttons = Vec::new();
    match &entry.game {
        Ok(game) => {
            write(gui, title.with_min_x(taken.right() + size::PADDING), &state(game), style::SMALL);
            write(gui, line, &scores(game), style::SMALL.color(color::TEXT));
            let no_replay = game.winners.is_empty().then_some(menus::REPLAY_NEEDS_AN_END);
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
