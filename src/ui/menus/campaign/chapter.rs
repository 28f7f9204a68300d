//! A chapter's opening: its story, and the way to its lesson.

use bevy::prelude::{App, Res, State};

use bevy_egui::egui::{Vec2, vec2};

use crate::base::Progress;
use crate::base::theme::{color, size, style};
use crate::play::Go;
use crate::text::{self, CAMPAIGN, campaign};
use crate::ui::dialogs::{Dialog, add_dialog};
use crate::ui::draw::{emblem, paragraph};
use crate::ui::exits::{Exit, Exits};
use crate::ui::gui::Surface;
use crate::ui::widgets::{
    Button, Scroll, back_button, beside_back, dialog_with_footer, footer_buttons,
};

const DIALOG: Vec2 = vec2(820.0, 520.0);

pub fn plugin(app: &mut App) {
    add_dialog(app, |dialog| matches!(dialog, Dialog::Chapter(_)), draw_chapter);
}

fn draw_chapter(
    mut surface: Surface,
    (progress, dialog): (Res<Progress>, Res<State<Dialog>>),
    mut exits: Exits,
) {
    let Dialog::Chapter(number) = *dialog.get() else { return };
    let Some(chapter) = CAMPAIGN.chapters.get(number) else { return };
    let Some(lesson) = text::library().lesson(Some(&chapter.lesson)) else { return };
    let has_learned = progress.finished_lessons.contains(&lesson.title);
    let ahead = chapter.mission_ids().find(|id| progress.is_ahead(id, &CAMPAIGN));
    let is_reached = progress.has_reached(chapter, &CAMPAIGN);
    surface.show("chapter", |gui| {
        let (footer, ()) = dialog_with_footer(gui, &chapter.place, DIALOG, |gui| {
            Scroll::new(&chapter.place).of_text().show(gui, |gui| {
                let picture = gui.take(super::brief::picture_height(gui));
                emblem(gui, picture, &lesson.picture);
                paragraph(gui, &campaign::topic(number, chapter), style::BOLD.color(color::GOLD));
                paragraph(gui, &chapter.story, super::brief::story_style(gui));
                if progress.has_won(&chapter.finale) {
                    paragraph(gui, &chapter.ending, super::brief::story_style(gui));
                }
                gui.ui.add_space(size::GAP);
                paragraph(gui, &campaign::rival(chapter), style::SMALL);
                paragraph(gui, &campaign::lesson(lesson, has_learned), style::SMALL);
            })
        });
        let buttons = [
            Button::new("Take the lesson").main_if(!has_learned),
            Button::new("To the missions")
                .main_if(has_learned)
                .barred((!is_reached).then_some(campaign::LOCKED)),
        ];
        let [learns, goes_on] = footer_buttons(gui, beside_back(gui, footer), buttons);
        exits.take_if(learns, Exit::Go(Go::Lesson(lesson)));
        let is_left = back_button(gui, footer) || goes_on;
        exits.take_if(is_left, Exit::Close);
        if let Some(place) = ahead.and_then(|id| CAMPAIGN.place_of(id)) {
            exits.take_if(goes_on, Exit::Open(Dialog::Brief(place)));
        }
    });
}
