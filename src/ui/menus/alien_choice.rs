//! Giving a seat its alien before the game.

use bevy::prelude::{App, DetectChanges, Local, MessageWriter, Res, State};
use warpfall_rules::{Alien, Seat, Setup};

use super::draft::{Draft, EditDraft};
use crate::base::theme::size;
use crate::text::{self, Names, menus};
use crate::ui::dialogs::{Dialog, Navigate, add_dialog};
use crate::ui::gui::Surface;
use crate::ui::widgets::{
    Button, Exhibit, Gallery, back_button, beside_back, dialog_with_footer, footer_buttons,
};

pub fn plugin(app: &mut App) {
    add_dialog(app, |dialog| matches!(dialog, Dialog::AlienFor(_)), assign_alien);
}

fn exhibit(setup: &Setup, seat: Seat, alien: Alien) -> Exhibit {
    // Other options may be at odds too; only this alien's own trouble is told here.
    let mut trial = Setup {
        novas: setup.novas,
        reinforcements: setup.reinforcements,
        players: setup.players,
        assigned: setup.assigned,
        ..Setup::default()
    };
    trial.assigned[seat] = Some(alien);
    Exhibit {
        barred: trial.validate().err().map(|error| text::sentence(menus::refusal(&error))),
        ..Exhibit::of(alien)
    }
}

#[derive(Default)]
struct AlienChoice {
    search: String,
    selected: Option<Alien>,
}

fn assign_alien(
    mut surface: Surface,
    (draft, dialog): (Res<Draft>, Res<State<Dialog>>),
    mut edits: MessageWriter<EditDraft>,
    mut navigate: MessageWriter<Navigate>,
    mut choice: Local<AlienChoice>,
) {
    let Dialog::AlienFor(seat) = *dialog.get() else { return };
    if dialog.is_changed() {
        *choice = AlienChoice::default();
    }
    let AlienChoice { search, selected } = &mut *choice;
    let mut exhibits = Vec::from_iter(
        draft.setup.roster.aliens().iter().map(|alien| exhibit(&draft.setup, seat, alien)),
    );
    exhibits.sort_by_key(|exhibit| exhibit.alien.name());
    surface.show("alien", |gui| {
        let gallery = Gallery {
            exhibits: &exhibits,
            selected: *selected,
            search,
            shows_flares: draft.setup.flares,
        };
        let title = format!("An alien for {}", Names(&draft.players).of(seat));
        let (footer, pointed) =
            dialog_with_footer(gui, &title, size::LARGE_DIALOG, |gui| gallery.show(gui));
        let is_picked_again = pointed.is_some_and(|(alien, touch)| {
            touch.is_chosen && selected.replace(alien) == Some(alien)
        });
        let take = Button::new("Take this alien")
            .barred(selected.is_none().then_some(menus::PICK_AN_ALIEN));
        let [is_taken, is_dealt] =
            footer_buttons(gui, beside_back(gui, footer), [take, Button::new("Deal it as usual")]);
        let is_taken = is_taken || is_picked_again;
        if is_taken || is_dealt {
            draft.edit(&mut edits, |draft| {
                draft.setup.assigned[seat] = selected.filter(|_| is_taken)
            });
        }
        if back_button(gui, footer) || is_taken || is_dealt {
            navigate.write(Navigate::Close);
        }
    });
}
