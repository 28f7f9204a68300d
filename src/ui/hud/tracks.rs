//! The race track, which shows who is close to winning, and the phase track, which shows how far
//! the challenge is.

use bevy::prelude::{App, Res};
use bevy_egui::egui::{Rect, pos2};
use warpfall_host::Scene;
use warpfall_rules::{CardSight, Question, Side};

use super::{Part, add_part};
use crate::base::theme::{color, size, style};
use crate::play::Sight;
use crate::table::Layout;
use crate::text::{self, Note};
use crate::ui::draw::{Icon, icon, plate, ship, write};
use crate::ui::focus::{Role, Spot};
use crate::ui::gui::{Gui, RIGHTWARD, Surface};
use crate::ui::widgets::spot;

/// Ships on one step of the race stand in rows of this many.
const SHIPS_IN_A_ROW: usize = 3;
const SHIP_STEP: f32 = 13.0;

pub fn plugin(app: &mut App) {
    add_part(app, Part::TopBar, draw_tracks);
}

#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
enum Phase {
    Retrieve,
    Destiny,
    Aim,
    Launch,
    Allies,
    Cards,
    Reveal,
    Outcome,
}

impl Phase {
    const ALL: [Phase; 8] = {
        use Phase::*;
        [Retrieve, Destiny, Aim, Launch, Allies, Cards, Reveal, Outcome]
    };

    fn of(scene: &Scene, question: Option<Question>) -> Option<Self> {
        scene.challenge_number()?;
        let has_invited = Side::ALL.iter().any(|&side| scene.invited(side).any());
        Some(match question {
            _ if scene.outcome().is_some() => Phase::Outcome,
            _ if Side::ALL.iter().all(|&side| matches!(scene.card(side), CardSight::Open(_))) => {
                Phase::Reveal
            }
            _ if scene.alliances_are_made() => Phase::Cards,
            Some(Question::Invite(_)) => Phase::Allies,
            _ if has_invited => Phase::Allies,
            _ if scene.target().is_some() => Phase::Launch,
            Some(Question::Aim) => Phase::Aim,
            Some(Question::NameDefense) => Phase::Destiny,
            _ if scene.destiny().is_some() => Phase::Destiny,
            _ => Phase::Retrieve,
        })
    }
}

fn draw_tracks(mut surface: Surface, sight: Sight, layout: Res<Layout>) {
    let (Some(phases), scene) = (layout.panes.phases, sight.scene()) else { return };
    surface.show("tracks", |gui| {
        race(gui, layout.panes.standings, scene);
        let asked = sight.questioning().or(sight.overheard());
        let now = Phase::of(scene, asked.map(|asked| asked.prompt.question));
        let steps = gui.within(phases, RIGHTWARD(), |gui| {
            gui.ui.spacing_mut().item_spacing.x = if gui.is_handheld() { 0.0 } else { size::BAND };
            gui.share_out(Phase::ALL.len())
        });
        for (step, phase) in steps.into_iter().zip(Phase::ALL) {
            let (fill, ink) = match now {
                Some(now) if phase == now => (color::GOLD, color::INK),
                Some(now) if phase < now => (color::RAISED, color::TEXT),
                _ => (color::INK, color::MUTED),
            };
            gui.painter().rect_filled(step, size::ROUNDING, fill);
            let style = style::SMALL_BOLD.size(style::TINY.size).color(ink).center();
            write(gui, step.expand2(size::ONLY_ACROSS * size::LINE), &format!("{phase:?}"), style);
        }
    });
}

fn race(gui: &mut Gui, rect: Rect, scene: &Scene) {
    if spot(gui, Spot::new("Race", rect, Role::Label)).is_hot {
        gui.tooltip.show(rect, Note::new("Foreign bases", text::hud::race(scene)));
    }
    let goal = scene.house_rules().bases_to_win();
    let steps = gui.within(rect, RIGHTWARD(), |gui| {
        gui.ui.spacing_mut().item_spacing.x = size::LINE;
        gui.share_out(goal + 1)
    });
    for (bases, step) in steps.into_iter().enumerate() {
        let here = scene.seats().filter(|seat| scene.foreign_bases(seat).min(goal) == bases);
        let is_close = bases + 1 >= goal && here.any();
        let fill =
            if is_close { color::mix(color::INK, color::DANGER, color::SOFT) } else { color::INK };
        plate(gui, step, fill, if is_close { color::DANGER } else { color::RAISED });
        let (number, ships) = step.split_top_bottom_at_y(step.top() + size::TEXT_ROW);
        if bases == goal && !scene.has_a_secret_goal() {
            icon(gui, Icon::Star, number.center(), size::SMALL_ICON, color::GOLD);
        } else {
            write(
                gui,
                number,
                &format!("{bases}{}", if bases == goal { "+" } else { "" }),
                style::SUBHEADING.size(style::SMALL.size).color(color::MUTED).center(),
            );
        }
        let seats: Vec<_> = here.into();
        for (row, seats) in seats.chunks(SHIPS_IN_A_ROW).enumerate() {
            for (column, &seat) in seats.iter().enumerate() {
                let across = column as f32 - (seats.len() - 1) as f32 / 2.0;
                ship(
                    gui,
                    seat,
                    pos2(
                        ships.center().x + SHIP_STEP * across,
                        ships.top() + size::GAP + SHIP_STEP * row as f32,
                    ),
                    size::SMALL_ICON,
                );
            }
        }
    }
}
