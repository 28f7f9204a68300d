//! The end of a mission: what was earned, and the ways on.

use bevy::prelude::*;
use bevy_egui::egui::{Vec2, vec2};
use warpfall_campaign::{Ending, Mission};

use crate::base::theme::{color, size, style};
use crate::base::{Progress, ProgressChange};
use crate::play::{Go, Sight};
use crate::text::{self, CAMPAIGN, campaign, coach, ending};
use crate::ui::dialogs::Dialog;
use crate::ui::draw::paragraph;
use crate::ui::exits::{Exit, Exits};
use crate::ui::gui::{Gui, Surface};
use crate::ui::widgets::{Button, Scroll, aims, chosen_in, dialog_with_footer};

const DIALOG: Vec2 = vec2(720.0, 420.0);

enum WayOn {
    /// To the next mission. One that is not won is skipped.
    Onward,
    Again,
    Review,
    BackToTheList,
    To(Vec<Dialog>),
}

pub(super) fn draw_ending(
    mut surface: Surface,
    sight: Sight,
    mut exits: Exits,
    (progress, mut changes): (Res<Progress>, MessageWriter<ProgressChange>),
) {
    let ending = sight.summary().and_then(|summary| summary.mission_ending);
    let Some((mission, earned)) = sight.mission().zip(ending) else { return };
    let has_won = earned.is_won || progress.has_won(&mission.id);
    let title = campaign::verdict(mission, earned.is_won);
    surface.show("mission's end", |gui| {
        let (footer, ()) = dialog_with_footer(gui, title, DIALOG, |gui| {
            Scroll::new("Earned").of_text().show(gui, |gui| tell(gui, mission, earned, &sight))
        });
        let ways = ways_on(mission, earned, has_won, sight.lapse().is_some());
        let cells = gui.grid(footer, ways.len(), 1);
        match chosen_in(gui, cells, ways) {
            Some(WayOn::Onward) => {
                changes.write_batch((!has_won).then(|| ProgressChange::skip(mission)));
                exits.leave_for([Dialog::StarMap].into_iter().chain(next_stop(mission, &progress)));
            }
            Some(WayOn::Again) if mission.is_from_a_game() => exits.take(Exit::Go(Go::StartAgain)),
            Some(WayOn::Again) => exits.take(Exit::Go(Go::Mission(mission))),
            Some(WayOn::Review) => exits.take(Exit::Open(Dialog::Review)),
            Some(WayOn::BackToTheList) => exits.back_to_the_list(),
            Some(WayOn::To(dialogs)) => exits.leave_for(dialogs),
            None => {}
        }
    });
}

fn ways_on(
    mission: &Mission,
    earned: Ending,
    has_won: bool,
    is_from_a_review: bool,
) -> Vec<(Button, WayOn)> {
    let onward = match mission.is_from_a_game() {
        true => (campaign::MISSED_WINS, WayOn::To(vec![Dialog::StarMap, Dialog::MissedWins])),
        false => (if has_won { "Go on" } else { "Skip it" }, WayOn::Onward),
    };
    let review = match is_from_a_review {
        true => (Button::new(coach::BACK_TO_THE_LIST), WayOn::BackToTheList),
        false => (Button::new(coach::REVIEW), WayOn::Review),
    };
    vec![
        (Button::new(onward.0).main_if(earned.is_won), onward.1),
        (Button::new("Try again").main_if(!earned.is_won), WayOn::Again),
        review,
        (Button::new("Star map"), WayOn::To(vec![Dialog::StarMap])),
    ]
}

/// The first mission after this one that is still to be won. A new chapter begins with its story.
fn next_stop(mission: &Mission, progress: &Progress) -> Option<Dialog> {
    let is_ahead = |other: &&Mission| {
        let is_opened_now = CAMPAIGN.roads_to(&other.id).contains(&mission.id);
        progress.is_ahead(&other.id, &CAMPAIGN) || (is_opened_now && !progress.is_behind(&other.id))
    };
    let next = CAMPAIGN.missions.iter().skip(CAMPAIGN.place_of(&mission.id)? + 1).find(is_ahead)?;
    let chapter = CAMPAIGN.chapter_of(&next.id)?;
    let is_new = Some(chapter) != CAMPAIGN.chapter_of(&mission.id)
        && !progress.has_begun(&CAMPAIGN.chapters[chapter]);
    if is_new {
        Some(Dialog::Chapter(chapter))
    } else {
        CAMPAIGN.place_of(&next.id).map(Dialog::Brief)
    }
}

fn tell(gui: &mut Gui, mission: &Mission, earned: Ending, sight: &Sight) {
    paragraph(gui, &how_it_ended(sight), style::LARGE_BOLD);
    if !mission.is_from_a_game() {
        paragraph(gui, &ending::length(sight.scene().challenges()), style::BODY);
    }
    gui.ui.add_space(size::GAP);
    aims(gui, mission, earned);
    gui.ui.add_space(size::GAP);
    paragraph(gui, &campaign::afterword(mission, earned.is_won), style::BODY.color(color::GOLD));
}

fn how_it_ended(sight: &Sight) -> String {
    let (winners, names) = (sight.scene().winners(), sight.names());
    let is_from_a_game = sight.mission().is_some_and(Mission::is_from_a_game);
    match sight.summary().and_then(|summary| summary.mission_defeat) {
        Some(_) if is_from_a_game && winners.is_empty() => campaign::WIN_MISSED_AGAIN.into(),
        Some(defeat) => {
            text::defeat(defeat, sight.scene(), (winners & sight.people()).any(), names)
        }
        None if winners.any() => ending::verdict(winners, names),
        None => String::new(),
    }
}
