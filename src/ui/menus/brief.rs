//! A mission's brief: from the star map, or from the pause menu while it is played.

use bevy::prelude::*;
use warpfall_campaign::{Ending, Mission};
use warpfall_rules::Seat;

use crate::base::progress::MissionProgress;
use crate::base::theme::{color, size, style};
use crate::base::{Progress, ProgressChange};
use crate::play::{Go, Screen};
use crate::text::{MISSIONS, campaign};
use crate::ui::dialogs::{Dialog, Navigate, add_dialog};
use crate::ui::draw::{emblem, label_rest, paragraph, token};
use crate::ui::gui::{Gui, RIGHTWARD, Surface};
use crate::ui::widgets::{
    Button, Scroll, aims, back_button, beside_back, dialog_with_footer, footer_buttons,
};

const PICTURE: f32 = 120.0;

pub fn plugin(app: &mut App) {
    add_dialog(app, |dialog| matches!(dialog, Dialog::Brief(_)), draw_brief);
}

fn draw_brief(
    mut surface: Surface,
    (progress, dialog, screen): (Res<Progress>, Res<State<Dialog>>, Res<State<Screen>>),
    (mut go, mut navigate): (MessageWriter<Go>, MessageWriter<Navigate>),
    mut changes: MessageWriter<ProgressChange>,
) {
    let Dialog::Brief(place) = *dialog.get() else { return };
    let Some(mission) = MISSIONS.get(place) else { return };
    let (so_far, is_in_play) = (progress.in_mission(mission), *screen == Screen::Table);
    let can_be_skipped = so_far.is_some() && place == progress.frontier(&MISSIONS) && !is_in_play;
    surface.show("brief", |gui| {
        let (footer, ()) = dialog_with_footer(gui, &mission.title, size::MEDIUM_DIALOG, |gui| {
            let earned = so_far.unwrap_or_default().earned;
            Scroll::new(&mission.id).of_text().show(gui, |gui| describe(gui, mission, earned))
        });
        let room = beside_back(gui, footer);
        let begin =
            Button::new(if is_in_play { "Start again" } else { "Begin" }).main_if(!is_in_play);
        let [begins, skips] = if can_be_skipped {
            footer_buttons(gui, room, [begin, Button::new("Skip it")])
        } else {
            [footer_buttons(gui, room, [begin]) == [true], false]
        };
        go.write_batch(begins.then_some(Go::Mission(mission)));
        let skipped = MissionProgress { is_skipped: true, ..default() };
        changes
            .write_batch(skips.then(|| ProgressChange::MissionPlayed(mission.id.clone(), skipped)));
        if back_button(gui, footer) || skips {
            navigate.write(Navigate::Close);
        }
    });
}

fn describe(gui: &mut Gui, mission: &Mission, earned: Ending) {
    let picture = gui.take(if gui.look.form.is_cramped() { size::PORTRAIT } else { PICTURE });
    emblem(gui, picture, &mission.picture);
    paragraph(gui, &mission.brief, if gui.is_handheld() { style::BODY } else { style::LARGE });
    gui.ui.add_space(size::GAP);
    aims(gui, mission, earned);
    gui.ui.add_space(size::GAP);
    for (seat, opponent) in
        Seat::ALL.into_iter().filter_map(|seat| Some((seat, mission.opponent(seat)?)))
    {
        gui.strip(size::TOKEN, RIGHTWARD(), |gui| {
            let sign = gui.take(size::TOKEN + size::TIGHT);
            token(gui, seat, sign.center(), size::PADDING);
            label_rest(gui, &campaign::opponent(opponent), style::BODY.color(color::of_seat(seat)));
        });
    }
    paragraph(gui, &campaign::kind(mission), style::SMALL);
}
