//! The end of a mission: what was earned, and the ways on.

use bevy::prelude::*;
use bevy_egui::egui::{Vec2, vec2};
use warpfall_campaign::PLAYER;

use crate::base::progress::MissionProgress;
use crate::base::theme::{size, style};
use crate::base::{Progress, ProgressChange};
use crate::play::{Go, Sight};
use crate::text::{self, MISSIONS, ending};
use crate::ui::dialogs::{Dialog, Navigate};
use crate::ui::draw::paragraph;
use crate::ui::gui::Surface;
use crate::ui::widgets::{Button, Scroll, aims, dialog_with_footer};

const DIALOG: Vec2 = vec2(680.0, 360.0);

pub(super) fn draw_ending(
    mut surface: Surface,
    sight: Sight,
    (mut go, mut navigate): (MessageWriter<Go>, MessageWriter<Navigate>),
    (progress, mut changes): (Res<Progress>, MessageWriter<ProgressChange>),
) {
    let ending = sight.summary().and_then(|summary| summary.mission_ending);
    let Some((mission, earned)) = sight.mission().zip(ending) else { return };
    let next = MISSIONS.iter().position(|other| other.id == mission.id).map(|place| place + 1);
    let is_behind =
        earned.is_won || progress.in_mission(mission).is_some_and(|so_far| so_far.earned.is_won);
    let title = if earned.is_won { "Mission won" } else { "Mission lost" };
    surface.show("mission's end", |gui| {
        let (footer, ()) = dialog_with_footer(gui, title, DIALOG, |gui| {
            Scroll::new("Earned").of_text().show(gui, |gui| {
                paragraph(gui, &how_it_ended(&sight), style::LARGE_BOLD);
                paragraph(gui, &ending::length(sight.scene().challenges()), style::BODY);
                gui.ui.add_space(size::GAP);
                aims(gui, mission, earned);
            })
        });
        let buttons = [
            Button::new(if is_behind { "Go on" } else { "Skip it" }).main_if(earned.is_won),
            Button::new("Try again").main_if(!earned.is_won),
            // The coach plays for the whole game, which says little about a puzzle.
            Button::new(if mission.is_puzzle() { "Watch the replay" } else { ending::REVIEW }),
            Button::new("Star map"),
        ];
        let mut cells = gui.grid(footer, buttons.len(), 1).into_iter();
        let [goes_on, retries, reviews, leaves] =
            buttons.map(|button| cells.next().is_some_and(|cell| button.put(gui, cell).is_chosen));
        if goes_on && !is_behind {
            let skipped = MissionProgress { is_skipped: true, ..default() };
            changes.write(ProgressChange::MissionPlayed(mission.id.clone(), skipped));
        }
        if goes_on || leaves {
            go.write(Go::ToMenu);
            let brief = next.filter(|&next| goes_on && next < MISSIONS.len()).map(Dialog::Brief);
            navigate.write_batch([Dialog::StarMap].into_iter().chain(brief).map(Navigate::Open));
        }
        go.write_batch(retries.then_some(Go::Mission(mission)));
        if reviews && mission.is_puzzle() {
            go.write(Go::ReplayThis);
        } else if reviews {
            navigate.write(Navigate::Open(Dialog::Review));
        }
    });
}

fn how_it_ended(sight: &Sight) -> String {
    let (winners, names) = (sight.scene().winners(), sight.names());
    match sight.summary().and_then(|summary| summary.mission_defeat) {
        Some(defeat) => text::defeat(defeat, sight.scene(), winners.contains(PLAYER), names),
        None if winners.any() => ending::verdict(winners, names),
        None => String::new(),
    }
}
