//! The coach's review of a finished game.

use bevy::prelude::{App, IntoScheduleConfigs, in_state};
use warpfall_host::{Findings, Lapse, Outlook, ReviewStatus};

use crate::base::theme::{color, size, style};
use crate::play::{Go, Intent, Screen, Sight};
use crate::text::{campaign, coach};
use crate::ui::dialogs::{Dialog, add_dialog};
use crate::ui::draw::{paragraph, square, write_caption};
use crate::ui::exits::{Exit, Exits};
use crate::ui::gui::{Gui, RIGHTWARD, Surface};
use crate::ui::widgets::{
    Button, Chart, Scroll, back_button, beside_back, dialog_with_footer, footer_buttons,
};

const CHART_HEIGHT: f32 = 190.0;
const PERCENT: u8 = 100;

pub fn plugin(app: &mut App) {
    add_dialog(
        app,
        |dialog| *dialog == Dialog::Review,
        draw_review.run_if(in_state(Screen::Table)),
    );
}

fn draw_review(mut surface: Surface, sight: Sight, mut exits: Exits) {
    let Some(summary) = sight.summary() else { return };
    surface.show("review", |gui| {
        let (footer, ()) = dialog_with_footer(gui, coach::REVIEW, size::LARGE_DIALOG, |gui| {
            Scroll::new("Review").show(gui, |gui| match &summary.review {
                ReviewStatus::Unasked => exits.take(Exit::Intent(Intent::Review)),
                ReviewStatus::Thinking(share) => {
                    paragraph(gui, &coach::reviewing(*share), style::BODY)
                }
                ReviewStatus::Ready(findings) => show(gui, findings, &sight, &mut exits),
            });
        });
        let buttons = [Button::new(campaign::MISSED_WINS), Button::new("Watch the replay")];
        let [wants_puzzles, watches] = footer_buttons(gui, beside_back(gui, footer), buttons);
        exits.take_if(watches, Exit::Go(Go::ReplayThis));
        exits.take_if(wants_puzzles, Exit::Open(Dialog::MissedWins));
        let is_left = back_button(gui, footer);
        exits.take_if(is_left, Exit::Close);
    });
}

fn show(gui: &mut Gui, findings: &Findings, sight: &Sight, exits: &mut Exits) {
    plot(gui, findings, sight);
    if findings.lapses.is_empty() {
        paragraph(gui, coach::NO_LAPSES, style::BODY);
    }
    for (place, lapse) in (1..).zip(&findings.lapses) {
        let is_wanted = entry(gui, place, lapse, sight);
        exits.take_if(is_wanted, Exit::Go(Go::ReplayThisFrom(lapse.decision)));
    }
    paragraph(gui, coach::ABOUT_REVIEW, style::SMALL);
    if sight.mission().is_some_and(|mission| !mission.feats.is_empty()) {
        paragraph(gui, coach::FEATS_ARE_LEFT_OUT, style::SMALL);
    }
}

/// Each costly decision has its number where its challenge began.
fn plot(gui: &mut Gui, Findings { lapses, outlooks }: &Findings, sight: &Sight) {
    let Some(Outlook { chances, .. }) = outlooks.first() else { return };
    let line = |(place, &(seat, _)): (usize, &(_, f32))| {
        let chances = outlooks.iter().filter_map(|outlook| outlook.chances.get(place));
        (seat, chances.map(|(_, chance)| chance * f32::from(PERCENT)).collect())
    };
    let title = coach::chart_title(sight.mission().is_some());
    let chart =
        Chart { title, top: PERCENT, lines: chances.iter().enumerate().map(line).collect() };
    let rect = gui.take(CHART_HEIGHT);
    gui.announce("chart", title);
    let lines = chart.show(gui, rect);
    paragraph(gui, &coach::under_the_chart(sight.scene().challenges()), style::SMALL);
    for (number, lapse) in (1..).zip(lapses) {
        let line = chances.iter().position(|&(seat, _)| seat == lapse.prompt.seat);
        let point = outlooks.iter().rposition(|it| it.challenges_over < lapse.scene.challenges());
        if let Some(&center) = line.zip(point).and_then(|(line, point)| lines.get(line)?.get(point))
        {
            gui.painter().circle_filled(center, size::PADDING, color::GOLD);
            let style = style::SMALL_BOLD.color(color::INK).center();
            write_caption(gui, square(center, size::PADDING), &format!("{number}"), style);
        }
    }
}

/// Returns whether the player wants to see it.
fn entry(gui: &mut Gui, place: usize, lapse: &Lapse, sight: &Sight) -> bool {
    let voice = sight.coach_voice(&lapse.prompt, &lapse.scene);
    let heading = format!("{place}. {}", voice.cost(&lapse.better));
    paragraph(gui, &heading, style::BOLD.color(color::of_seat(lapse.prompt.seat)));
    paragraph(gui, &voice.lapse(&lapse.given, &lapse.better), style::BODY);
    let button = Button::new("See it at the table").named(format!("See decision {place}"));
    gui.strip(gui.target(size::CONTROL), RIGHTWARD(), |gui| button.show(gui, size::FIELD))
}
