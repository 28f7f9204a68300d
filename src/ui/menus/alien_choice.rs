//! Giving a seat its alien before the game.

use bevy::prelude::{App, DetectChanges, Local, MessageWriter, Res, State};
use warpfall_rules::{Alien, Seat, Setup, SetupError};

use super::draft::{Draft, EditDraft};
use crate::base::theme::size;
use crate::text::{self, Names, menus};
use crate::ui::dialogs::{Dialog, Navigate, add_dialog};
use crate::ui::gui::Surface;
use crate::ui::widgets::{
    Browsing, Button, Exhibit, Gallery, back_button, beside_back, dialog_with_footer,
    footer_buttons,
};

pub fn plugin(app: &mut App) {
    add_dialog(app, |dialog| matches!(dialog, Dialog::AlienFor(_)), assign_alien);
}

/// The aliens that exist in this game.
pub(super) fn by_name(setup: &Setup) -> Vec<Alien> {
    let mut aliens = Vec::from(setup.roster.aliens());
    aliens.sort_by_key(|alien| alien.name());
    aliens
}

/// Why no seat can have this alien in such a game.
pub(super) fn own_trouble(setup: &Setup, alien: Alien) -> Option<String> {
    trouble_at(&Setup { assigned: Default::default(), ..*setup }, Seat::ALL[0], alien)
}

/// Why this seat can't have it. The rules tell only a set-up's first trouble, and look at the seats'
/// aliens before the options, so the trial leaves out every other alien that a seat has.
fn trouble_at(setup: &Setup, seat: Seat, alien: Alien) -> Option<String> {
    let mut assigned = setup.assigned.map(|given| given.filter(|&given| given == alien));
    assigned[seat] = Some(alien);
    match (Setup { assigned, ..*setup }).validate().err()? {
        // Options that are at odds with each other are not the alien's fault.
        SetupError::Players(_)
        | SetupError::Novas(_)
        | SetupError::Needs { .. }
        | SetupError::HouseRule { .. } => None,
        error => Some(menus::refusal(&error)),
    }
}

#[derive(Default)]
struct AlienChoice {
    browsing: Browsing,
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
    let AlienChoice { browsing, selected } = &mut *choice;
    let exhibit = |alien| Exhibit {
        barred: trouble_at(&draft.setup, seat, alien).map(text::sentence),
        ..Exhibit::of(alien)
    };
    let exhibits = Vec::from_iter(by_name(&draft.setup).into_iter().map(exhibit));
    surface.show("alien", |gui| {
        let gallery = Gallery {
            exhibits: &exhibits,
            selected: *selected,
            browsing,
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
