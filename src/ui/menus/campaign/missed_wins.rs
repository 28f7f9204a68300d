//! The wins that the player let go in finished games, each to be found again as a puzzle.

use bevy::prelude::*;

use crate::base::Progress;
use crate::base::theme::{color, size, style};
use crate::play::{FoundPuzzle, Go, MissedWins};
use crate::text::campaign;
use crate::ui::dialogs::{Dialog, Navigate, add_dialog};
use crate::ui::draw::paragraph;
use crate::ui::gui::{Gui, RIGHTWARD, Surface};
use crate::ui::widgets::{Button, Scroll, back_button, dialog_with_footer};

pub fn plugin(app: &mut App) {
    add_dialog(app, |dialog| *dialog == Dialog::MissedWins, draw_missed_wins);
    app.add_systems(OnEnter(Dialog::MissedWins), |mut search: ResMut<MissedWins>| search.begin());
    app.add_systems(OnExit(Dialog::MissedWins), |mut search: ResMut<MissedWins>| search.stop());
}

fn draw_missed_wins(
    mut surface: Surface,
    (search, progress): (Res<MissedWins>, Res<Progress>),
    (mut go, mut navigate): (MessageWriter<Go>, MessageWriter<Navigate>),
) {
    surface.show("missed wins", |gui| {
        let title = campaign::MISSED_WINS;
        let (footer, ()) = dialog_with_footer(gui, title, size::MEDIUM_DIALOG, |gui| {
            Scroll::new(title).show(gui, |gui| {
                paragraph(gui, campaign::ABOUT_MISSED_WINS, style::SMALL);
                for (number, found) in (1..).zip(search.found()) {
                    let is_solved = progress.solved_puzzles.contains(&found.name);
                    if entry(gui, number, found, is_solved) {
                        go.write(Go::Puzzle(Box::new(found.missed.puzzle.clone())));
                    }
                }
                if search.goes_on() {
                    paragraph(gui, campaign::LOOKING_FOR_MISSED_WINS, style::BODY);
                } else if search.found().is_empty() {
                    paragraph(gui, campaign::NO_MISSED_WINS, style::BODY);
                }
            })
        });
        if back_button(gui, footer) {
            navigate.write(Navigate::Close);
        }
    });
}

/// Returns whether the player wants to try it.
fn entry(gui: &mut Gui, number: usize, found: &FoundPuzzle, is_solved: bool) -> bool {
    gui.ui.add_space(size::GAP);
    let tint = if is_solved { color::GOLD } else { color::TEXT };
    paragraph(
        gui,
        &campaign::missed_win(&found.missed, found.day, is_solved),
        style::BODY.color(tint),
    );
    let button = Button::new("Find the win").named(format!("Puzzle {number}")).main_if(!is_solved);
    gui.strip(gui.target(size::CONTROL), RIGHTWARD(), |gui| button.show(gui, size::WIDE_BUTTON))
}
