//! A mission's brief: from the star map, or from the pause menu while it is played.

use bevy::prelude::*;
use bevy_egui::egui::{Vec2, vec2};
use warpfall_campaign::Mission;
use warpfall_rules::Seat;

use crate::base::theme::style::Style;
use crate::base::theme::{color, size, style};
use crate::base::{Progress, ProgressChange};
use crate::play::{Go, Screen, ShelfIntent, Tries, TryAt};
use crate::text::{CAMPAIGN, campaign};
use crate::ui::dialogs::{Dialog, Navigate, add_dialog};
use crate::ui::draw::{emblem, label_rest, paragraph, token};
use crate::ui::gui::{Gui, RIGHTWARD, Surface};
use crate::ui::widgets::{
    Button, Scroll, aims, back_button, beside_back, dialog_with_footer, footer_choice,
};

const DIALOG: Vec2 = vec2(size::MEDIUM_DIALOG.x, size::LARGE_DIALOG.y);
const PICTURE: f32 = 96.0;

pub fn plugin(app: &mut App) {
    add_dialog(app, |dialog| matches!(dialog, Dialog::Brief(_)), draw_brief);
}

enum WayOn {
    Begin,
    GoOn(ShelfIntent),
    Skip,
}

fn draw_brief(
    mut surface: Surface,
    (progress, dialog, screen): (Res<Progress>, Res<State<Dialog>>, Res<State<Screen>>),
    mut tries: Tries,
    (mut go, mut navigate): (MessageWriter<Go>, MessageWriter<Navigate>),
    mut changes: MessageWriter<ProgressChange>,
) {
    let Dialog::Brief(place) = *dialog.get() else { return };
    let Some(mission) = CAMPAIGN.missions.get(place) else { return };
    let (id, is_in_play) = (&mission.id, *screen == Screen::Table);
    let unfinished = tries.unfinished(&TryAt::Mission(id.clone())).filter(|_| !is_in_play);
    let is_under_way = is_in_play || unfinished.is_some();
    let begin = Button::new(if is_under_way { "Start again" } else { "Begin" });
    let can_be_skipped = progress.has_played(id) && !progress.is_behind(id) && !is_in_play;
    let ways = [
        unfinished.map(|opening| (Button::new("Go on").main_if(true), WayOn::GoOn(opening))),
        Some((begin.main_if(!is_under_way), WayOn::Begin)),
        can_be_skipped.then(|| (Button::new("Skip it"), WayOn::Skip)),
    ];
    surface.show("brief", |gui| {
        let (footer, ()) = dialog_with_footer(gui, &mission.title, DIALOG, |gui| {
            Scroll::new(id).of_text().show(gui, |gui| describe(gui, mission, &progress))
        });
        match footer_choice(gui, beside_back(gui, footer), ways.into_iter().flatten().collect()) {
            Some(WayOn::Begin) => _ = go.write(Go::Mission(mission)),
            Some(WayOn::GoOn(opening)) => tries.go_on(opening),
            Some(WayOn::Skip) => {
                changes.write(ProgressChange::skip(mission));
                navigate.write(Navigate::Close);
            }
            None => {}
        }
        if back_button(gui, footer) {
            navigate.write(Navigate::Close);
        }
    });
}

pub(super) fn picture_height(gui: &Gui) -> f32 {
    if gui.look.form.is_cramped() { size::PORTRAIT } else { PICTURE }
}

pub(super) fn story_style(gui: &Gui) -> Style {
    if gui.is_handheld() { style::BODY } else { style::LARGE }
}

fn describe(gui: &mut Gui, mission: &Mission, progress: &Progress) {
    let picture = gui.take(picture_height(gui));
    emblem(gui, picture, &mission.picture);
    paragraph(gui, &mission.brief, story_style(gui));
    gui.ui.add_space(size::TIGHT);
    aims(gui, mission, progress.earned_in(mission));
    gui.ui.add_space(size::TIGHT);
    for term in CAMPAIGN.new_terms(mission, |other| progress.has_won(&other.id)) {
        paragraph(gui, &campaign::term(term), style::SMALL.color(color::GLOW));
    }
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
