//! The pause menu, saving under a name, and choosing who breaks in.

use bevy::prelude::{App, IntoScheduleConfigs, Local, MessageWriter, Res, in_state};
use bevy_egui::egui::{Vec2, vec2};
use warpfall_host::Wish;

use super::library::LONGEST_TITLE;
use crate::base::input::Control;
use crate::base::platform;
use crate::base::theme::{color, size, style};
use crate::play::{Autosave, Go, HostFacts, Intent, Screen, ShelfIntent, Sight};
use crate::text::{CAMPAIGN, coach, friends, hud, menus};
use crate::ui::clipboard::CopyText;
use crate::ui::dialogs::{CardPage, Dialog, Navigate, add_dialog};
use crate::ui::draw::{Icon, paragraph};
use crate::ui::exits::{Exit, Exits};
use crate::ui::gui::{Gui, Surface};
use crate::ui::widgets::{
    Button, TextField, back_button, beside_back, column, dialog, dialog_with_footer,
    footer_buttons, selectable_text,
};

const PAUSE_MENU: Vec2 = vec2(380.0, 444.0);
const SAVE_DIALOG: Vec2 = vec2(620.0, 330.0);
const BREAK_IN_DIALOG: Vec2 = vec2(620.0, 330.0);
const SEAT_COLUMNS: usize = 3;

pub fn plugin(app: &mut App) {
    let at_table = in_state(Screen::Table);
    add_dialog(app, |dialog| *dialog == Dialog::Pause, draw_pause.run_if(at_table.clone()));
    add_dialog(app, |dialog| *dialog == Dialog::SaveAs, draw_save_as.run_if(at_table.clone()));
    add_dialog(app, |dialog| *dialog == Dialog::BreakIn, draw_break_in.run_if(at_table));
}

fn draw_pause(mut surface: Surface, sight: Sight, autosave: Res<Autosave>, mut exits: Exits) {
    let is_game = sight.lesson().is_none() && sight.replay().is_none();
    surface.show("pause", |gui| {
        let mission = sight.mission().and_then(|mission| CAMPAIGN.place_of(&mission.id));
        let extra_rows = f32::from(mission.is_some()) + f32::from(sight.lapse().is_some());
        let extra_row = size::ONLY_DOWN * extra_rows * (size::LARGE_CONTROL + size::GAP);
        let title = if sight.is_apart() { "Menu" } else { "Paused" };
        let about_the_game = match sight.visit() {
            Some(_) => (Button::new("The table"), Exit::Open(Dialog::Lobby)),
            None => (
                Button::new("Save or export")
                    .barred((!is_game).then_some(menus::ONLY_GAMES_ARE_SAVED)),
                Exit::Open(Dialog::SaveAs),
            ),
        };
        dialog(gui, title, PAUSE_MENU + extra_row, |gui| {
            column(gui, "Pause", |gui| {
                let buttons = [
                    (
                        Button::new("Resume")
                            .main_if(true)
                            .shortcut(Control::Menu)
                            .shortcut(Control::Back),
                        Exit::Close,
                    ),
                    about_the_game,
                    (Button::new("Count the cards"), Exit::Open(Dialog::Cards(CardPage::Discards))),
                    (Button::new("Manual"), Exit::Open(Dialog::Manual)),
                    (Button::new("Settings"), Exit::Open(Dialog::Settings)),
                ];
                let brief = mission
                    .map(|place| (Button::new("The mission"), Exit::Open(Dialog::Brief(place))));
                for (button, exit) in buttons.into_iter().chain(brief) {
                    exits.take_if(button.show(gui, size::LARGE_CONTROL), exit);
                }
                let back = Button::new(coach::BACK_TO_THE_LIST);
                if sight.lapse().is_some() && back.show(gui, size::LARGE_CONTROL) {
                    exits.back_to_the_list();
                }
                let leaves = Button::new("Leave the game").show(gui, size::LARGE_CONTROL);
                exits.take_if(leaves, Exit::Go(Go::ToMenu));
                if sight.is_apart() {
                    paragraph(gui, friends::GAME_GOES_ON, style::SMALL.center());
                } else if autosave.is_failing() {
                    paragraph(gui, menus::NOT_SAVED, style::SMALL.color(color::DANGER).center());
                } else if is_game && autosave.is_keeping() {
                    let way_back = if autosave.has_latest_game() {
                        menus::CONTINUE_BRINGS_YOU_BACK
                    } else {
                        menus::IS_ON_THE_SHELF
                    };
                    paragraph(gui, way_back, style::SMALL.center());
                }
            })
        });
    });
}

fn draw_save_as(
    mut surface: Surface,
    mut shelf: MessageWriter<ShelfIntent>,
    mut navigate: MessageWriter<Navigate>,
    facts: HostFacts,
    mut copies: MessageWriter<CopyText>,
    mut title: Local<String>,
) {
    surface.show("save as", |gui| {
        let field = TextField::new("A name for it, if you like", &mut title, LONGEST_TITLE);
        let (footer, _) = dialog_with_footer(gui, "Save this game", SAVE_DIALOG, |gui| {
            field.show(gui, size::CONTROL);
            copies.write_batch(deal_to_share(gui, &facts));
        });
        let buttons = [Button::new("Save").main_if(true), Button::new("Export as a file")];
        let [is_saved, is_exported] = footer_buttons(gui, beside_back(gui, footer), buttons);
        shelf.write_batch(is_saved.then(|| ShelfIntent::SaveAs(title.clone())));
        shelf.write_batch(is_exported.then(|| ShelfIntent::ExportAs(title.clone())));
        if back_button(gui, footer) || is_saved {
            navigate.write(Navigate::Close);
        }
    });
}

/// Shows the deal's code, or in a browser its link. Returns it, if it is to be copied.
fn deal_to_share(gui: &mut Gui, facts: &HostFacts) -> Option<CopyText> {
    let (label, name, prefix) = match platform::page_address() {
        Some(address) => ("Copy a link to this deal", "The link", format!("{address}?code=")),
        None => ("Copy this deal's code", "The code", String::new()),
    };
    let text = facts.recipe().map(|recipe| format!("{prefix}{recipe}"));
    let copy = Button::new(label).barred(text.is_none().then_some(menus::HAS_NO_CODE));
    let (is_chosen, text) = (copy.show(gui, size::CONTROL), text?);
    selectable_text(gui, name, &text);
    is_chosen.then_some(CopyText(text))
}

fn draw_break_in(
    mut surface: Surface,
    sight: Sight,
    mut intents: MessageWriter<Intent>,
    mut navigate: MessageWriter<Navigate>,
) {
    surface.show("break in", |gui| {
        let (footer, ()) = dialog_with_footer(gui, menus::WHO_BREAKS_IN, BREAK_IN_DIALOG, |gui| {
            paragraph(
                gui,
                if sight.keeps_secrets() { hud::BREAK_IN_SHARED } else { hud::BREAK_IN },
                style::BODY,
            );
            for (cell, seat) in
                gui.grid(gui.rest(), SEAT_COLUMNS, 2).into_iter().zip(sight.people())
            {
                let button = Button::new(sight.names().of(seat))
                    .named(seat.name())
                    .icon(Icon::Ship(seat))
                    .tint(color::of_seat(seat));
                if button
                    .main_if(true)
                    .on(sight.wish(seat) == Some(Wish::Anything))
                    .put(gui, cell)
                    .is_chosen
                {
                    intents.write(Intent::Wish(seat, Wish::Anything));
                    navigate.write(Navigate::Close);
                }
            }
        });
        if back_button(gui, footer) {
            navigate.write(Navigate::Close);
        }
    });
}
