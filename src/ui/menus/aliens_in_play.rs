//! Ticking the aliens that can be dealt, and so make up the Novas' pool.

use bevy::prelude::{App, DetectChanges, Local, MessageWriter, Res, State};
use bevy_egui::egui::vec2;
use warpfall_rules::{Alien, AlienSet, Setup};

use super::alien_choice::{by_name, own_trouble};
use super::draft::{Draft, EditDraft};
use crate::base::Form;
use crate::base::theme::{color, size, style};
use crate::text::alien_groups::{self, Filter};
use crate::ui::dialogs::{Dialog, Navigate, add_dialog};
use crate::ui::draw::{label, paragraph};
use crate::ui::gui::{DOWNWARD, Gui, RIGHTWARD, Surface, UPWARD};
use crate::ui::widgets::{
    Browsing, Button, Exhibit, Gallery, back_button, beside_back, chosen_in, dialog_with_footer,
    footer_choice,
};

const NARROWEST_SET: f32 = 96.0;

pub fn plugin(app: &mut App) {
    add_dialog(app, |dialog| *dialog == Dialog::AliensInPlay, tick_aliens);
}

fn exhibit(setup: &Setup, alien: Alien) -> Exhibit {
    // It can be ticked all the same, and is dealt once the options allow it.
    let trouble = own_trouble(setup, alien);
    Exhibit {
        is_ticked: Some(setup.aliens.contains(alien)),
        prospect: trouble.map(|trouble| alien_groups::not_dealt(&trouble)),
        ..Exhibit::of(alien)
    }
}

fn tick_aliens(
    mut surface: Surface,
    (draft, dialog): (Res<Draft>, Res<State<Dialog>>),
    mut edits: MessageWriter<EditDraft>,
    mut navigate: MessageWriter<Navigate>,
    mut browsing: Local<Browsing>,
) {
    if dialog.is_changed() {
        *browsing = Browsing::default();
    }
    let (ticked, all) = (draft.setup.aliens, draft.setup.roster.aliens());
    let title = alien_groups::ticked_of_all(ticked, all);
    surface.show("aliens in play", |gui| {
        let (footer, changed) = dialog_with_footer(gui, &title, size::LARGE_DIALOG, |gui| {
            let started = sets_to_start_from(gui, &draft.setup);
            let toggled = gui.fill(UPWARD(), |gui| {
                let refusal = draft.refusal().unwrap_or_default();
                paragraph(gui, &refusal, style::SMALL_BOLD.color(color::DANGER));
                gui.fill(DOWNWARD(), |gui| gallery(gui, &draft.setup, &mut browsing))
            });
            started.or(toggled)
        });
        let listed = browsing.found() & all;
        let buttons = vec![
            (Button::new("Drop these").explained(alien_groups::DROPS_THE_LISTED), ticked - listed),
            (Button::new("Add these").explained(alien_groups::ADDS_THE_LISTED), ticked | listed),
        ];
        if let Some(aliens) = footer_choice(gui, beside_back(gui, footer), buttons).or(changed) {
            draft.edit(&mut edits, |draft| draft.setup.aliens = aliens);
        }
        if back_button(gui, footer) {
            navigate.write(Navigate::Close);
        }
    });
}

/// Returns the aliens of the set that was pressed.
fn sets_to_start_from(gui: &mut Gui, setup: &Setup) -> Option<AlienSet> {
    let all = setup.roster.aliens();
    let sets = Filter::Set.groups().iter().map(|set| (set.name(), set.aliens() & all));
    let button = |(name, aliens): (&str, AlienSet)| {
        (Button::new(name).named(format!("Start from {name}")).on(aliens == setup.aliens), aliens)
    };
    let buttons: Vec<_> =
        sets.chain([("All", all), ("None", AlienSet::EMPTY)]).map(button).collect();
    let (caption, style) = ("Start from", style::BOLD.color(color::MUTED));
    let cells = if gui.look.form == Form::Upright {
        paragraph(gui, caption, style);
        gui.tiles(buttons.len(), vec2(NARROWEST_SET, size::FINGER))
    } else {
        gui.strip(gui.target(size::SMALL_CONTROL), RIGHTWARD(), |gui| {
            label(gui, size::NARROW_BUTTON, caption, style);
            gui.share_out(buttons.len())
        })
    };
    gui.ui.add_space(size::TIGHT);
    chosen_in(gui, cells, buttons)
}

/// Returns the ticked aliens, if a press has changed them.
fn gallery(gui: &mut Gui, setup: &Setup, browsing: &mut Browsing) -> Option<AlienSet> {
    let exhibits = Vec::from_iter(by_name(setup).into_iter().map(|alien| exhibit(setup, alien)));
    let gallery =
        Gallery { exhibits: &exhibits, selected: None, browsing, shows_flares: setup.flares };
    let (alien, _) = gallery.show(gui).filter(|(_, touch)| touch.is_chosen)?;
    let ticked = setup.aliens;
    Some(if ticked.contains(alien) { ticked.without(alien) } else { ticked.with(alien) })
}
