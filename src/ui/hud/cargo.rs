//! Cards and coins on their way across the table. Cards fly face down, so they show nothing.

use bevy::prelude::{
    App, Commands, Component, Curve, DespawnOnExit, EaseFunction, Entity, IntoScheduleConfigs,
    MessageReader, Query, Res, Update,
};
use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};
use warpfall_rules::{Event, Pile, Seat};

use super::{Part, add_part};
use crate::base::theme::{color, seconds, size};
use crate::base::{Pace, Stage};
use crate::play::{Screen, Shown, Sight};
use crate::table::{Layout, Viewport};
use crate::ui::draw::{card_back, coin};
use crate::ui::gui::Surface;

const MOST_AT_ONCE: usize = 8;
const FLYING_CARD: Vec2 = vec2(26.0, 35.0);
/// How high it is lifted halfway, where it is also twice as large.
const LIFT: f32 = 26.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (send_cargo.in_set(Stage::React), move_cargo.in_set(Stage::Animate)));
    add_part(app, Part::Overlays, draw_cargo);
}

#[derive(Component, Clone, Copy)]
enum Cargo {
    Card { from: Pile, to: Pile },
    Coin { seat: Seat, is_gained: bool },
}

/// Seconds since it set off; below 0 while it waits for its turn.
#[derive(Component)]
struct Underway(f32);

fn send_cargo(mut commands: Commands, mut shown: MessageReader<Shown>, pace: Res<Pace>) {
    for Shown { event, .. } in shown.read().filter(|_| !pace.is_instant()) {
        let (cargo, count) = match *event {
            Event::CardsMoved { from, to, count, .. } => (Cargo::Card { from, to }, count.into()),
            Event::CardPlayed { seat, .. } => {
                (Cargo::Card { from: Pile::Hand(seat), to: Pile::FaceDown(seat) }, 1)
            }
            Event::LucreChanged { seat, change } => {
                (Cargo::Coin { seat, is_gained: change > 0 }, change.unsigned_abs().into())
            }
            _ => continue,
        };
        for place in 0..MOST_AT_ONCE.min(count) {
            commands.spawn((
                cargo,
                Underway(-seconds::STAGGER * place as f32),
                DespawnOnExit(Screen::Table),
            ));
        }
    }
}

fn move_cargo(
    mut commands: Commands,
    mut cargoes: Query<(Entity, &mut Underway)>,
    pace: Res<Pace>,
) {
    for (entity, mut underway) in &mut cargoes {
        underway.0 += pace.flourish_step();
        if underway.0 >= seconds::CARD_FLIGHT {
            commands.entity(entity).despawn();
        }
    }
}

fn draw_cargo(
    mut surface: Surface,
    cargoes: Query<(&Cargo, &Underway)>,
    sight: Sight,
    layout: Res<Layout>,
    viewport: Res<Viewport>,
) {
    let bank = viewport.point(
        layout.piles().map_or(layout.foot().right_center(), |[_, discards]| discards.center()),
    );
    let place = |pile: Pile| match (pile, pile.owner()) {
        (Pile::Table | Pile::FaceDown(_), _) => {
            viewport.point(layout.duel().aliens[0].right_bottom())
        }
        (_, Some(seat)) if sight.viewer() == Some(seat) => {
            layout.panes.hand.unwrap_or(layout.panes.tools).center()
        }
        (_, Some(seat)) => viewport.point(layout.plaque(seat).center()),
        (_, None) => bank,
    };
    surface.show("cargo", |gui| {
        for (&cargo, &Underway(age)) in cargoes.iter().filter(|(_, underway)| underway.0 > 0.0) {
            let part = age / seconds::CARD_FLIGHT;
            let height = (part * std::f32::consts::PI).sin();
            let along = |from: Pos2, to| {
                from.lerp(to, EaseFunction::SmoothStep.sample_clamped(part))
                    - vec2(0.0, LIFT * height)
            };
            match cargo {
                Cargo::Card { from, to } if place(from) == place(to) => {}
                Cargo::Card { from, to } => {
                    let tint = to.owner().or(from.owner()).map_or(color::WARP, color::of_seat);
                    card_back(
                        gui,
                        Rect::from_center_size(
                            along(place(from), place(to)),
                            FLYING_CARD * (1.0 + height),
                        ),
                        tint,
                    );
                }
                Cargo::Coin { seat, is_gained } => {
                    let own = viewport.point(layout.treasury(seat));
                    coin(
                        gui,
                        if is_gained { along(bank, own) } else { along(own, bank) },
                        size::SMALL_ICON * (1.0 + height),
                    );
                }
            }
        }
    });
}
