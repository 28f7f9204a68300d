//! Small signs, drawn as shapes so that they are sharp at any size.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, Pos2, Shape, Stroke, Vec2};
use warpfall_rules::Seat;

use crate::base::theme::{color, size};
use crate::ui::gui::Gui;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Icon {
    Up,
    Down,
    Star,
    Cards,
    Coin,
    Home,
    Bolt,
    Cross,
    Tick,
    Undo,
    Hint,
    Skip,
    Book,
    Menu,
    Talk,
    /// The shape of a colour's ships.
    Ship(Seat),
}

/// A part of an icon, in a square from −1 to 1.
enum Figure {
    /// With this many sides, and turned by this part of a turn.
    Regular(u8, f32),
    Filled(&'static [(f32, f32)]),
    Line(&'static [(f32, f32)]),
}

#[rustfmt::skip]
fn figures(icon: Icon) -> &'static [Figure] {
    use Figure::*;
    match icon {
        
        Icon::Down => &[Regular(3, 0.25)],
        Icon::Up => &[Regular(3, 0.75)],
        Icon::Coin | Icon::Ship(Seat::Blue) => &[Regular(20, 0.0)],
        Icon::Ship(Seat::Red) => &[Filled(&[(0.0, -1.0), (1.0, 0.85), (-1.0, 0.85)])],
        Icon::Ship(Seat::Yellow) => &[Regular(4, 0.0)],
        Icon::Ship(Seat::Cyan) => &[Regular(6, 0.0)],
        Icon::Ship(Seat::Purple) => &[
            Filled(&[(-0.85, -0.85), (0.85, -0.85), (0.85, 0.85), (-0.85, 0.85)]),
        ],
        Icon::Ship(Seat::Orange) => &[
            Filled(&[(-1.0, -0.38), (1.0, -0.38), (1.0, 0.38), (-1.0, 0.38)]),
            Filled(&[(-0.38, -1.0), (0.38, -1.0), (0.38, 1.0), (-0.38, 1.0)]),
        ],
        Icon::Star => &[
            Filled(&[(1.2, 0.0), (0.0, 0.32), (-1.2, 0.0), (0.0, -0.32)]),
            Filled(&[(0.32, 0.0), (0.0, 1.2), (-0.32, 0.0), (0.0, -1.2)]),
        ],
        Icon::Home => &[Filled(&[(0.0, -1.0), (0.9, -0.1), (0.9, 0.9), (-0.9, 0.9), (-0.9, -0.1)])],
        Icon::Bolt => &[
            Filled(&[(0.3, -1.1), (0.1, 0.2), (-0.7, 0.2)]),
            Filled(&[(-0.3, 1.1), (-0.1, -0.2), (0.7, -0.2)]),
        ],
        Icon::Cards => &[
            Line(&[(-0.8, 0.6), (-0.8, -1.0), (0.4, -1.0)]),
            Filled(&[(-0.4, -0.6), (0.9, -0.6), (0.9, 1.05), (-0.4, 1.05)]),
        ],
        Icon::Cross => &[Line(&[(-0.7, -0.7), (0.7, 0.7)]), Line(&[(-0.7, 0.7), (0.7, -0.7)])],
        Icon::Tick => &[Line(&[(-0.8, 0.0), (-0.25, 0.6), (0.85, -0.7)])],
        Icon::Undo => &[
            Filled(&[(-1.1, -0.4), (-0.25, -1.05), (-0.25, 0.25)]),
            Line(&[(-0.3, -0.4), (0.5, -0.4), (0.9, 0.0), (0.9, 0.45), (0.5, 0.85), (-0.4, 0.85)]),
        ],
        Icon::Hint => &[
            Filled(&[
                (-0.35, -1.05), (0.35, -1.05), (0.75, -0.65), (0.75, -0.15),
                (0.3, 0.5), (-0.3, 0.5), (-0.75, -0.15), (-0.75, -0.65),
            ]),
            Line(&[(-0.3, 0.85), (0.3, 0.85)]),
        ],
        Icon::Skip => &[
            Filled(&[(-1.0, -0.8), (0.05, 0.0), (-1.0, 0.8)]),
            Filled(&[(0.05, -0.8), (1.1, 0.0), (0.05, 0.8)]),
        ],
        Icon::Book => &[
            Filled(&[(-1.1, -0.85), (-0.1, -0.55), (-0.1, 0.9), (-1.1, 0.6)]),
            Filled(&[(0.1, -0.55), (1.1, -0.85), (1.1, 0.6), (0.1, 0.9)]),
        ],
        Icon::Talk => &[
            Filled(&[
                (-0.8, -0.85), (0.8, -0.85), (1.1, -0.55), (1.1, 0.15),
                (0.8, 0.45), (-0.8, 0.45), (-1.1, 0.15), (-1.1, -0.55),
            ]),
            Filled(&[(-0.55, 0.3), (0.15, 0.3), (-0.65, 1.1)]),
        ],
        Icon::Menu => &[
            Line(&[(-0.9, -0.65), (0.9, -0.65)]),
            Line(&[(-0.9, 0.0), (0.9, 0.0)]),
            Line(&[(-0.9, 0.65), (0.9, 0.65)]),
        ],
    }
}

pub fn icon(gui: &Gui, icon: Icon, center: Pos2, radius: f32, color: Color32) {
    let place = |points: &[(f32, f32)]| {
        points.iter().map(|&point| center + Vec2::from(point) * radius).collect()
    };
    for figure in figures(icon) {
        gui.painter().add(match *figure {
            Figure::Regular(sides, turn) => {
                let corner = |index| {
                    center
                        + Vec2::angled(TAU * (turn + f32::from(index) / f32::from(sides))) * radius
                };
                Shape::convex_polygon((0..sides).map(corner).collect(), color, Stroke::NONE)
            }
            Figure::Filled(points) => Shape::convex_polygon(place(points), color, Stroke::NONE),
            Figure::Line(points) => Shape::line(place(points), (size::LINE, color)),
        });
    }
}

/// A token's shape alone, which stays clear when small.
pub fn ship(gui: &Gui, seat: Seat, center: Pos2, radius: f32) {
    icon(gui, Icon::Ship(seat), center, radius, color::of_seat(seat));
}
