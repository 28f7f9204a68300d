//! Covers the screen while it may not be true: the table can't be reached, or stands still.

use bevy::prelude::{App, If, IntoScheduleConfigs, Res};
use bevy_egui::EguiPrimaryContextPass;
use warpfall_protocol::Farewell;

use crate::base::platform;
use crate::base::theme::{size, style};
use crate::play::{Go, Reach, Sight, Visit};
use crate::text::friends;
use crate::ui::Layer;
use crate::ui::draw::label_rest;
use crate::ui::exits::{Exit, Exits};
use crate::ui::gui::Surface;
use crate::ui::widgets::{Button, dialog_with_footer, footer_choice};

pub fn plugin(app: &mut App) {
    // This device's own copy of a game needs no server.
    let needs_the_server = |sight: Option<Sight>| sight.is_none_or(|sight| sight.is_apart());
    app.add_systems(
        EguiPrimaryContextPass,
        draw_trouble.in_set(Layer::Marks).run_if(needs_the_server),
    );
}

enum WayOn {
    Go(Go),
    Reload,
}

/// Its title and its words.
fn trouble(visit: &Visit) -> Option<(&'static str, String)> {
    Some(match (visit.reach(), visit.lobby()) {
        (Reach::Connected, _) if visit.is_stopped() => {
            ("The table waits", friends::TABLE_IS_STOPPED.into())
        }
        (Reach::Connected, _) => return None,
        (Reach::Connecting, _) => ("Connecting", friends::connecting(visit.site())),
        (Reach::Lost(cause), None) => {
            ("Still trying", friends::unreachable(visit.site(), cause.as_deref()))
        }
        (Reach::Lost(cause), Some(lobby)) => {
            ("Reconnecting", friends::lost(cause.as_deref(), lobby.own_seat.is_some()))
        }
        (&Reach::TurnedAway(farewell), _) => ("Not connected", friends::turned_away(farewell)),
    })
}

fn remedy(visit: &Visit) -> Option<(Button, WayOn)> {
    let (label, way_on) = match visit.reach() {
        Reach::TurnedAway(Farewell::OtherVersion) if platform::IS_WEB => ("Reload", WayOn::Reload),
        Reach::TurnedAway(_) => ("Try again", WayOn::Go(Go::Join(visit.way_back()?))),
        _ => return None,
    };
    Some((Button::new(label).main_if(true), way_on))
}

fn draw_trouble(mut surface: Surface, visit: If<Res<Visit>>, mut exits: Exits) {
    let Some((title, words)) = trouble(&visit) else { return };
    surface.show("trouble", |gui| {
        gui.announce("trouble", &words);
        let (footer, _) = dialog_with_footer(gui, title, size::SMALL_DIALOG, |gui| {
            label_rest(gui, &words, style::LARGE.center())
        });
        // It is no main button, so that a key which was meant for the game does not press it.
        let leave = (Button::new("Main menu"), WayOn::Go(Go::ToMenu));
        match footer_choice(gui, footer, remedy(&visit).into_iter().chain([leave]).collect()) {
            Some(WayOn::Go(destination)) => exits.take(Exit::Go(destination)),
            Some(WayOn::Reload) => platform::reload_as_newest(),
            None => {}
        }
    });
}
