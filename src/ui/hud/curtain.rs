//! The curtain, and the frame that says whose the screen is.

use bevy::prelude::{App, MessageWriter, Res};
use bevy_egui::egui::StrokeKind;

use super::{Part, add_part};
use crate::base::input::Control;
use crate::base::theme::{color, size, style};
use crate::play::{Intent, Sight};
use crate::table::Layout;
use crate::text::hud;
use crate::ui::dialogs::{Dialog, Navigate};
use crate::ui::draw::{label, label_rest, token};
use crate::ui::gui::{LEFTWARD, Surface};
use crate::ui::widgets::{Button, dialog_with_footer};

pub fn plugin(app: &mut App) {
    add_part(app, Part::Covers, (draw_curtain, draw_private_frame));
}

fn draw_curtain(
    mut surface: Surface,
    sight: Sight,
    mut intents: MessageWriter<Intent>,
    mut navigate: MessageWriter<Navigate>,
) {
    let Some(seat) = sight.curtain() else { return };
    let name = sight.names().of(seat);
    surface.show("curtain", |gui| {
        let (footer, ()) = dialog_with_footer(
            gui,
            &format!("Pass the screen to {name}"),
            size::SMALL_DIALOG,
            |gui| {
                let picture = gui.take(size::PORTRAIT);
                token(gui, seat, picture.center(), size::PORTRAIT / 2.0);
                label(gui, size::SMALL_CONTROL, hud::LOOK_AWAY, style::LARGE.center());
                label_rest(
                    gui,
                    &hud::how_to_peek(gui.look.control_name(Control::Peek)),
                    style::SMALL.center(),
                );
            },
        );
        gui.within(footer, LEFTWARD(), |gui| {
            if Button::new("Menu").shortcut(Control::Menu).show(gui, size::BUTTON) {
                navigate.write(Navigate::Open(Dialog::Pause));
            }
            let lift = Button::new(format!("I am {name}"))
                .named("Lift the curtain")
                .tint(color::of_seat(seat))
                .main_if(true);
            if lift.put(gui, gui.rest()).is_chosen {
                intents.write(Intent::TakeScreen(seat));
            }
        });
    });
}

fn draw_private_frame(mut surface: Surface, sight: Sight, layout: Res<Layout>) {
    let Some(seat) = sight.viewer().filter(|_| sight.is_private()) else { return };
    let tint = color::of_seat(seat);
    surface.show("private frame", |gui| {
        gui.painter().rect_stroke(layout.screen, 0.0, (size::HEAVY_LINE, tint), StrokeKind::Inside);
    });
}
