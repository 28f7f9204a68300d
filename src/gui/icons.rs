//! Small signs, drawn as shapes so that they are sharp at any size.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};
use warpfall_rules::Seat;

use super::Gui;
use crate::art::ship_picture;
use crate::theme::{self, INK};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Icon {
    Up,
    Down,
    Left,
    Right,
    Star,
    Cards,
    Coin,
    Home,
    Bolt,
    Cross,
    /// The shape of a colour's ships.
    Ship(Seat),
}

impl Gui {
    pub(crate) fn icon(&self, icon: Icon, center: Pos2, radius: f32, color: Color32) {
        let fill = |points: &[Vec2]| {
            self.painter.add(Shape::convex_polygon(
                points.iter().map(|&point| center + point * radius).collect(),
                color,
                Stroke::NONE,
            ));
        };
        let regular = |sides: usize, turn: f32| {
            fill(
                &(0..sides)
                    .map(|corner| Vec2::angled(TAU * (turn + corner as f32 / sides as f32)))
                    .collect::<Vec<_>>(),
            )
        };
        let block = |size: Vec2| {
            _ = self.painter.rect_filled(Rect::from_center_size(center, size * radius), 1.0, color)
        };
        match icon {
            Icon::Right => regular(3, 0.0),
            Icon::Down => regular(3, 0.25),
            Icon::Left => regular(3, 0.5),
            Icon::Up => regular(3, 0.75),
            Icon::Ship(Seat::Red) => fill(&[vec2(0.0, -1.0), vec2(1.0, 0.85), vec2(-1.0, 0.85)]),
            Icon::Ship(Seat::Blue) => regular(20, 0.0),
            Icon::Ship(Seat::Yellow) => regular(4, 0.0),
            Icon::Ship(Seat::Purple) => block(vec2(1.7, 1.7)),
            Icon::Ship(Seat::Cyan) => regular(6, 0.0),
            Icon::Ship(Seat::Orange) => {
                [vec2(2.0, 0.75), vec2(0.75, 2.0)].into_iter().for_each(block)
            }
            Icon::Star => [vec2(1.2, 0.32), vec2(0.32, 1.2)].into_iter().for_each(|reach| {
                fill(&[Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].map(|way| way * reach))
            }),
            Icon::Home => fill(&[
                vec2(0.0, -1.0),
                vec2(0.9, -0.1),
                vec2(0.9, 0.9),
                vec2(-0.9, 0.9),
                vec2(-0.9, -0.1),
            ]),
            Icon::Bolt => [1.0, -1.0].into_iter().for_each(|way| {
                fill(&[vec2(0.3, -1.1), vec2(0.1, 0.2), vec2(-0.7, 0.2)].map(|point| point * way))
            }),
            Icon::Cards => {
                for shift in [vec2(-0.25, -0.15), vec2(0.25, 0.15)] {
                    let card =
                        Rect::from_center_size(center + shift * radius, vec2(1.3, 1.8) * radius);
                    self.painter.rect(card, 2.0, color, (1.0, INK), StrokeKind::Outside);
                }
            }
            Icon::Coin => {
                self.painter.circle_filled(center, radius, color);
                self.painter.circle_stroke(
                    center,
                    radius * 0.55,
                    (1.0, theme::mix(color, INK, 0.6)),
                );
            }
            Icon::Cross => [vec2(0.7, 0.7), vec2(0.7, -0.7)].into_iter().for_each(|way| {
                _ = self
                    .painter
                    .line_segment([center - way * radius, center + way * radius], (2.0, color))
            }),
        }
    }

    /// A token as the table draws it.
    pub(crate) fn token(&self, seat: Seat, center: Pos2, radius: f32) {
        let rect = Rect::from_center_size(center, Vec2::splat(2.0 * radius));
        self.picture(rect, &ship_picture(seat), 0.0, theme::seat(seat));
    }

    /// Its shape alone, which stays clear when small.
    pub(crate) fn ship(&self, seat: Seat, center: Pos2, radius: f32) {
        self.icon(Icon::Ship(seat), center, radius, theme::seat(seat));
    }
}
