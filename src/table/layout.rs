//! Where everything is, in points from the top left.

use bevy::prelude::{App, DetectChangesMut, IntoScheduleConfigs, Res, ResMut, Resource, Update};
use bevy_egui::egui::{Pos2, Rect, Vec2, pos2, vec2};
use warpfall_rules::{Seat, Setup, Side, View, Warp, Zone};

use crate::Step;
use crate::gui::{Canvas, Cut};
use crate::session::Session;

pub fn plugin(app: &mut App) {
    app.insert_resource(Layout::new(vec2(1280.0, 720.0), Setup::default().players, Warp::Classic));
    app.add_systems(Update, refresh.after(Step::Ask).before(Step::Layout));
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Disc {
    pub center: Pos2,
    pub radius: f32,
}

impl Disc {
    pub fn rect(self) -> Rect {
        Rect::from_center_size(self.center, Vec2::splat(2.0 * self.radius))
    }
}

#[derive(Resource, Debug, Clone, PartialEq)]
pub struct Layout {
    pub screen: Rect,
    pub table: Rect,
    pub side: Rect,
    pub prompt: Rect,
    pub hand: Rect,
    pub tools: Rect,
    players: u8,
    warp: Warp,
    /// The size of the middle of the table against its smallest.
    pub scale: f32,
}

const SYSTEM: Vec2 = vec2(300.0, 182.0);
const MIDDLE: Vec2 = vec2(384.0, 546.0);
const PLAQUE: f32 = 46.0;

/// The defense's allies are on the cone for the rules, and on the shield for the eye.
pub fn is_on_shield(view: View, seat: Seat, zone: Zone) -> bool {
    zone == Zone::Cone && view.side_of(seat) == Some(Side::Defense)
}

fn refresh(canvas: Res<Canvas>, session: Option<Res<Session>>, mut layout: ResMut<Layout>) {
    let (players, warp) = session.map_or((layout.players, layout.warp), |session| {
        (session.game().setup().players, session.view().warp())
    });
    let size = vec2(canvas.0.x, canvas.0.y);
    if (size, players, warp) != (layout.screen.size(), layout.players, layout.warp) {
        layout.set_if_neq(Layout::new(size, players, warp));
    }
}

impl Layout {
    /// The height of the moons' orbit against its width.
    pub const ORBIT_TILT: f32 = 0.14;

    fn new(size: Vec2, players: u8, warp: Warp) -> Self {
        let screen = Rect::from_min_size(Pos2::ZERO, size);
        let mut table = screen.shrink(4.0);
        let mut hand = table.cut_bottom(98.0 + ((size.y - 720.0) * 0.08).min(30.0));
        let tools = hand.cut_right(280.0);
        let prompt = table.cut_bottom(56.0);
        let side = table.cut_right(280.0);
        let scale = (table.size() / vec2(MIDDLE.x + 2.0 * SYSTEM.x, MIDDLE.y)).min_elem();
        Self { screen, table, side, prompt, hand, tools, players, warp, scale }
    }

    fn middle(&self, x: f32, y: f32, radius: f32) -> Disc {
        let stretch = (self.table.height() / MIDDLE.y).min(self.scale * 1.2);
        Disc {
            center: self.table.center() + vec2(x * self.scale, (y - MIDDLE.y / 2.0) * stretch),
            radius: radius * self.scale,
        }
    }

    /// Seats go clockwise: up the left side and down the right.
    fn system(&self, seat: Seat) -> Rect {
        let (players, index) = (usize::from(self.players), seat.index());
        let left = players.div_ceil(2);
        let (rows, row) =
            if index < left { (left, left - 1 - index) } else { (players - left, index - left) };
        let (column, cell) =
            ((self.table.width() - MIDDLE.x * self.scale) / 2.0, self.table.height() / rows as f32);
        let x = if index < left {
            self.table.left() + column / 2.0
        } else {
            self.table.right() - column / 2.0
        };
        let size = vec2(column.min(380.0), (self.table.height() / left as f32).min(235.0));
        Rect::from_center_size(pos2(x, self.table.top() + cell * (row as f32 + 0.5)), size)
    }

    pub fn plaque(&self, seat: Seat) -> Rect {
        let system = self.system(seat).shrink2(vec2(4.0, 0.0));
        system.with_max_y(system.top() + PLAQUE)
    }

    /// The planets of a system zigzag under its plaque, with the moons in the gaps.
    pub fn orbit(&self, seat: Seat) -> Rect {
        let system = self.system(seat);
        system.with_min_y(system.top() + PLAQUE + 2.0).with_max_y(system.bottom() - 6.0)
    }

    fn body(&self, seat: Seat, column: usize, high: bool, size: f32) -> Disc {
        let orbit = self.orbit(seat);
        let radius = (orbit.height() * 0.265).min(orbit.width() * 0.128);
        let margin = 4.0 + radius * size;
        let x = orbit.left() + margin + (orbit.width() - 2.0 * margin) * column as f32 / 4.0;
        let y =
            if high { orbit.top() + radius * size + 4.0 } else { orbit.bottom() - radius - 2.0 };
        Disc { center: pos2(x, y), radius: radius * size }
    }

    pub fn sun(&self, seat: Seat) -> Disc {
        let moon = self.body(seat, 0, true, 0.52);
        Disc { center: pos2(self.orbit(seat).center().x, moon.center.y), radius: moon.radius * 0.8 }
    }

    /// The foot of a seat's pile of Lucre.
    pub fn treasury(&self, seat: Seat) -> Pos2 {
        pos2(self.body(seat, 3, false, 1.0).center.x, self.orbit(seat).bottom() - 4.0)
    }

    /// The cards of the challenge, and their sums.
    pub fn duel(&self) -> Rect {
        self.side.with_max_y(self.side.top() + 232.0)
    }

    /// The same, large and over the Warp.
    pub fn showdown(&self) -> Rect {
        Rect::from_center_size(self.middle(0.0, 152.0, 0.0).center, vec2(376.0, 292.0) * self.scale)
    }

    /// Clockwise from straight up.
    pub fn fan_angle(&self, section: Seat) -> f32 {
        (section.index() as f32 - (f32::from(self.players) - 1.0) / 2.0)
            * if self.players > 4 { 0.57 } else { 0.7 }
    }

    pub fn disc(&self, zone: Zone) -> Disc {
        match zone {
            Zone::Planet(planet) => {
                self.body(planet.system(), planet.number(), planet.number() % 2 == 1, 1.0)
            }
            Zone::Moon(moon) => self.body(moon.system(), moon.number() * 4, true, 0.52),
            Zone::Fan(section) => {
                let angle = self.fan_angle(section);
                Disc {
                    center: self.disc(Zone::Warp).center
                        + vec2(angle.sin(), -angle.cos()) * 146.0 * self.scale,
                    radius: 37.0 * self.scale,
                }
            }
            Zone::Cone => self.middle(-42.0, 484.0, 42.0),
            Zone::Praw => self.middle(0.0, 320.0, 88.0),
            _ if self.warp.has_praw() => self.middle(0.0, 110.0, 88.0),
            _ if self.warp.has_fan() => self.middle(0.0, 252.0, 94.0),
            _ => self.middle(0.0, 205.0, 140.0),
        }
    }

    /// Where the defense's allies stand.
    pub fn shield(&self) -> Disc {
        self.middle(60.0, 484.0, 36.0)
    }

    pub fn destiny(&self) -> Rect {
        Rect::from_center_size(
            self.middle(-148.0, 478.0, 0.0).center,
            vec2(74.0, 94.0) * self.scale,
        )
    }

    pub fn discards(&self) -> Rect {
        Rect::from_center_size(self.middle(148.0, 478.0, 0.0).center, vec2(74.0, 94.0) * self.scale)
    }

    /// The great Warp behind the menus.
    pub fn emblem(&self) -> Disc {
        Disc { center: pos2(self.screen.width() * 0.68, self.screen.center().y), radius: 280.0 }
    }
}
