//! The coach's review of a finished game.

use bevy::prelude::{App, IntoScheduleConfigs, MessageWriter, in_state};
use warpfall_host::{Lapse, ReviewStatus};

use crate::base::theme::{color, size, style};
use crate::play::{Go, Intent, Screen, Sight};
use crate::text::ending;
use crate::ui::dialogs::{Dialog, Navigate, add_dialog};
use crate::ui::draw::paragraph;
use crate::ui::gui::{Gui, RIGHTWARD, Surface};
use crate::ui::widgets::{Button, Scroll, back_button, dialog_with_footer};

pub fn plugin(app: &mut App) {
    add_dialog(
        app,
        |dialog| *dialog == Dialog::Review,
        draw_review.run_if(in_state(Screen::Table)),
    );
}

fn draw_review(
    mut surface: Surface,
    sight: Sight,
    mut intents: MessageWriter<Intent>,
    mut go: MessageWriter<Go>,
    mut navigate: MessageWriter<Navigate>,
) {
    let Some(summary) = sight.summary() else { return };
    surface.show("review", |gui| {
        let (footer, ()) = dialog_with_footer(gui, ending::REVIEW, size::MEDIUM_DIALOG, |gui| {
            if sight.mission().is_some() {
                paragraph(gui, ending::REVIEW_OF_A_MISSION, style::SMALL);
            }
            Scroll::new("Review").show(gui, |gui| match &summary.review {
                ReviewStatus::Unasked => _ = intents.write(Intent::Review),
                ReviewStatus::Thinking(share) => {
                    paragraph(gui, &ending::reviewing(*share), style::BODY)
                }
                ReviewStatus::Ready(lapses) if lapses.is_empty() => {
                    paragraph(gui, ending::NO_LAPSES, style::BODY)
                }
                ReviewStatus::Ready(lapses) => {
                    paragraph(gui, ending::ABOUT_REVIEW, style::SMALL);
                    for (place, lapse) in (1..).zip(lapses) {
                        if entry(gui, place, lapse, &sight) {
                            go.write(Go::ReplayThisFrom(lapse.decision));
                        }
                    }
                }
            });
        });
        if back_button(gui, footer) {
            navigate.write(Navigate::Close);
        }
    });
}

/// Returns whether the player wants to see it.
fn entry(gui: &mut Gui, place: usize, lapse: &Lapse, sight: &Sight) -> bool {
    let (seat, names) = (lapse.prompt.seat, sight.names());
    let heading = ending::cost(lapse.scene.challenges(), &names.of(seat), lapse.cost);
    gui.ui.add_space(size::GAP);
    paragraph(gui, &heading, style::BOLD.color(color::of_seat(seat)));
    paragraph(gui, &ending::lapse(lapse, names), style::BODY);
    let button = Button::new("See it in the replay").named(format!("See decision {place}"));
    gui.strip(gui.target(size::CONTROL), RIGHTWARD(), |gui| button.show(gui, size::FIELD))
}
