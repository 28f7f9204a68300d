//! The settings dialog.

use bevy::prelude::{App, MessageWriter, Res};

use crate::base::theme::size;
use crate::base::{Settings, SettingsChange as Change, platform};
use crate::text::menus;
use crate::ui::dialogs::{Dialog, Navigate, add_dialog};
use crate::ui::gui::{Gui, Surface};
use crate::ui::widgets::{
    Button, back_button, beside_back, captioned, column, dialog_with_footer, footer_buttons,
    setting, slider,
};

pub const SPEEDS: [(f32, &str); 5] =
    [(0.6, "Slow"), (1.0, "Normal"), (2.0, "Fast"), (4.0, "Very fast"), (0.0, "None")];
const REACTION_TIMES: [(f32, &str); 4] =
    [(0.5, "Half a second"), (1.0, "1 second"), (2.0, "2 seconds"), (4.0, "4 seconds")];
const TEXT_SCALES: [(f32, &str); 3] = [(1.0, "Normal"), (1.15, "Large"), (1.3, "Larger")];
const OFFERS: [(bool, &str); 2] =
    [(false, "When they look useful"), (true, "Whenever they can be played")];
const MOTIONS: [(bool, &str); 2] = [(false, "Full"), (true, "Reduced")];
const SCREENS: [(bool, &str); 2] = [(false, "Window"), (true, "Full screen")];
pub const SWITCH: [(bool, &str); 2] = [(true, "On"), (false, "Off")];
const VOLUME_STEP: f32 = 0.1;

pub fn plugin(app: &mut App) {
    add_dialog(app, |dialog| *dialog == Dialog::Settings, draw_settings);
}

fn draw_settings(
    mut surface: Surface,
    settings: Res<Settings>,
    mut changes: MessageWriter<Change>,
    mut navigate: MessageWriter<Navigate>,
) {
    surface.show("settings", |gui| {
        let (footer, chosen) = dialog_with_footer(gui, "Settings", size::MEDIUM_DIALOG, |gui| {
            column(gui, "Settings", |gui| rows(gui, &settings))
        });
        changes.write_batch(chosen);
        let ask_again = Button::new("Ask about everything again")
            .barred(settings.asks.is_empty().then_some(menus::NO_QUESTION_IS_OFF));
        let [shows_keys, asks_again] =
            footer_buttons(gui, beside_back(gui, footer), [Button::new("Keys"), ask_again]);
        navigate.write_batch(shows_keys.then_some(Navigate::Open(Dialog::Keys)));
        changes.write_batch(asks_again.then_some(Change::AskAboutEverything));
        if back_button(gui, footer) {
            navigate.write(Navigate::Close);
        }
    });
}

fn rows(gui: &mut Gui, settings: &Settings) -> Option<Change> {
    let volume = |gui: &mut Gui, name, level| {
        captioned(gui, name, |gui| slider(gui, name, level, VOLUME_STEP))
    };
    let changes = [
        setting(gui, "Animation", settings.speed, &SPEEDS).map(Change::Speed),
        setting(gui, "Motion", settings.reduced_motion, &MOTIONS).map(Change::ReducedMotion),
        setting(gui, "Text size", settings.text_scale, &TEXT_SCALES).map(Change::TextScale),
        platform::is_full_screen(settings.full_screen)
            .and_then(|is_full| setting(gui, "Screen", is_full, &SCREENS))
            .map(Change::FullScreen),
        setting(gui, "Offer my cards", settings.ask_for_all, &OFFERS).map(Change::AskForAll),
        setting(gui, "Time to break in", settings.reaction_time, &REACTION_TIMES)
            .map(Change::ReactionTime),
        setting(gui, "First-time tips", settings.first_meeting_tips, &SWITCH)
            .map(Change::FirstMeetingTips),
        volume(gui, "Music", settings.music).map(Change::Music),
        volume(gui, "Effects", settings.effects).map(Change::Effects),
    ];
    changes.into_iter().flatten().next()
}
