//! The settings dialog.

use bevy::prelude::{App, MessageWriter, Res};

use crate::base::theme::size;
use crate::base::{Settings, SettingsChange as Change};
use crate::text::menus;
use crate::ui::dialogs::{Dialog, Navigate, add_dialog};
use crate::ui::gui::{LEFTWARD, Surface};
use crate::ui::widgets::{Button, back_button, captioned, dialog_with_footer, setting, slider};

const SPEEDS: [(f32, &str); 5] =
    [(0.6, "Slow"), (1.0, "Normal"), (2.0, "Fast"), (4.0, "Very fast"), (0.0, "None")];
const REACTION_TIMES: [(f32, &str); 4] =
    [(0.5, "Half a second"), (1.0, "1 second"), (2.0, "2 seconds"), (4.0, "4 seconds")];
const TEXT_SCALES: [(f32, &str); 3] = [(1.0, "Normal"), (1.15, "Large"), (1.3, "Larger")];
const OFFERS: [(bool, &str); 2] =
    [(false, "When they look useful"), (true, "Whenever they can be played")];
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
            [
                setting(gui, "Animation", settings.speed, &SPEEDS).map(Change::Speed),
                setting(
                    gui,
                    "Motion",
                    settings.reduced_motion,
                    &[(false, "Full"), (true, "Reduced")],
                )
                .map(Change::ReducedMotion),
                setting(gui, "Text size", settings.text_scale, &TEXT_SCALES).map(Change::TextScale),
                setting(
                    gui,
                    "Screen",
                    settings.full_screen,
                    &[(false, "Window"), (true, "Full screen")],
                )
                .map(Change::FullScreen),
                setting(gui, "Offer my cards", settings.ask_for_all, &OFFERS)
                    .map(Change::AskForAll),
                setting(gui, "Time to break in", settings.reaction_time, &REACTION_TIMES)
                    .map(Change::ReactionTime),
                setting(
                    gui,
                    "First-time tips",
                    settings.first_meeting_tips,
                    &[(true, "On"), (false, "Off")],
                )
                .map(Change::FirstMeetingTips),
                captioned(gui, "Music", |gui| slider(gui, "Music", settings.music, VOLUME_STEP))
                    .map(Change::Music),
                captioned(gui, "Effects", |gui| {
                    slider(gui, "Effects", settings.effects, VOLUME_STEP)
                })
                .map(Change::Effects),
            ]
        });
        changes.write_batch(chosen.into_iter().flatten());
        gui.within(footer, LEFTWARD(), |gui| {
            if Button::new("Keys").show(gui, size::BUTTON) {
                navigate.write(Navigate::Open(Dialog::Keys));
            }
            let ask_again = Button::new("Ask about everything again")
                .barred(settings.asks.is_empty().then_some(menus::NO_QUESTION_IS_OFF));
            if ask_again.show(gui, size::SIDEBAR) {
                changes.write(Change::AskAboutEverything);
            }
        });
        if back_button(gui, footer) {
            navigate.write(Navigate::Close);
        }
    });
}
