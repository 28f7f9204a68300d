//! All that is known about one player.

use bevy::prelude::{App, IntoScheduleConfigs, MessageWriter, Res, State, in_state};
use warpfall_rules::Expansion;

use crate::base::theme::{size, style};
use crate::play::{Intent, Screen, Sight};
use crate::text::{self, menus};
use crate::ui::dialogs::{Dialog, Navigate, add_dialog};
use crate::ui::draw::paragraph;
use crate::ui::gui::{DOWNWARD, Surface};
use crate::ui::widgets::{
    Button, Scroll, alien_entry, alien_page, back_button, beside_back, dialog_with_footer,
    footer_buttons,
};

pub fn plugin(app: &mut App) {
    add_dialog(
        app,
        |dialog| matches!(dialog, Dialog::Seat(_)),
        draw_seat.run_if(in_state(Screen::Table)),
    );
}

fn draw_seat(
    mut surface: Surface,
    sight: Sight,
    dialog: Res<State<Dialog>>,
    mut intents: MessageWriter<Intent>,
    mut navigate: MessageWriter<Navigate>,
) {
    let Dialog::Seat(seat) = *dialog.get() else { return };
    let (scene, name) = (sight.scene(), sight.names().of(seat));
    surface.show("seat", |gui| {
        let (footer, ()) = dialog_with_footer(gui, &name, size::MEDIUM_DIALOG, |gui| {
            let player = sight.player(seat);
            let level = player.and_then(|it| Some(menus::character(it.ai?, it.temperament)));
            let about = player.and_then(|player| player.character).map(menus::about_rival);
            let facts: Vec<_> = level
                .into_iter()
                .chain(menus::facts(seat, scene, sight.names()))
                .chain(about)
                .collect();
            let (aliens, has_flares) =
                (text::known_aliens(seat, scene), scene.has(Expansion::Flares));
            let on_a_page = aliens.first().filter(|_| aliens.len() == 1 && !gui.is_handheld());
            let mut room = gui.rest();
            if let Some(alien) = on_a_page {
                let (page, rest) = room.split_left_right_at_fraction(0.5);
                alien_page(gui, page.shrink(size::GAP), alien, has_flares);
                room = rest.shrink(size::PADDING);
            }
            gui.within(room, DOWNWARD(), |gui| {
                Scroll::new("Facts").of_text().show(gui, |gui| {
                    for alien in aliens.filter(|alien| Some(alien) != on_a_page) {
                        alien_entry(gui, alien, has_flares);
                    }
                    facts.iter().for_each(|fact| paragraph(gui, fact, style::BODY));
                })
            });
        });
        let label = if sight.keeps_secrets() {
            format!("I am {name}: show my cards")
        } else {
            format!("Show {name}'s cards")
        };
        let has_other_hand = sight.people().contains(seat)
            && sight.people().len() > 1
            && sight.viewer() != Some(seat);
        let button = Button::new(label).named("Show these cards");
        let takes_screen =
            has_other_hand && footer_buttons(gui, beside_back(gui, footer), [button]) == [true];
        intents.write_batch(takes_screen.then_some(Intent::TakeScreen(seat)));
        if back_button(gui, footer) || takes_screen {
            navigate.write(Navigate::Close);
        }
    });
}
